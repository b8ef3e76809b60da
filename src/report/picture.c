#include "report/picture.h"

#include "render/image/picture.h"

void report_picture_end(Report *report)
{
    const Picture picture = {.world = engine_world(&report->engine),
                             .title = scene_title(report->scene),
                             .view = FIRST_VIEW};
    Sheet sheet = sheet_open(report->options.image, report->out);
    picture_draw(&sheet, &picture, &(Staging){.view = picture_bounds(picture.world)});
    sheet_finish(&sheet, &report->failure);
}
