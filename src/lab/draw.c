#include "lab/draw.h"

#include "lab/action/actions.h"
#include "lab/action/view.h"
#include "lab/dialog/dialog_draw.h"
#include "lab/editor/tools.h"
#include "lab/editor/tools_draw.h"
#include "physics/model/effort.h"
#include "render/cells/previews.h"
#include "render/panels/panel.h"
#include "render/panels/status.h"
#include "report/gas.h"
#include "report/stalls.h"

static int rows_of(Area area, const char *text)
{
    return canvas_wrap(NULL, area_inset(area, 1, 0), INK_ALERT, text);
}

/* In order, as many as there is room for. */
static void draw_warnings(Canvas *canvas, Area area, const Lab *lab)
{
    const Error *warnings = lab->scene.warnings;
    const size_t count = lab->notice.warnings;
    const char *more = lab->from_menu ? "open it from the command line for more warnings"
                                      : "more warnings are shown when you quit";
    size_t shown = 1;
    int rows = rows_of(area, warnings[0].message) + rows_of(area, more);
    while (shown < count && (rows += rows_of(area, warnings[shown].message)) <= area.rows)
        shown++;
    for (size_t i = shown + (shown < count); i-- > 0 && area.rows > 0;) {
        const char *text = i < shown ? warnings[i].message : more;
        panel_draw_notice(canvas, area, INK_ALERT, text);
        area.rows -= rows_of(area, text);
    }
}

static void draw(Lab *lab, Canvas *canvas, bool as_image)
{
    Picture picture = view_picture(lab);
    picture.as_image = as_image;
    picture.hints = lab->dialog.kind != DIALOG_NONE ? dialog_hints(&lab->dialog)
                    : lab->drawing.on               ? tools_hints(lab)
                                                    : actions_hints(lab);
    lab->layout = screen_draw(canvas, &picture);
    if (gas_is_shown(picture.world) && !picture_hides_results(&picture)) {
        const GasState gas =
            gas_state(picture.world, manometer_read(&lab->manometer, picture.world),
                      lab->view.figures.centre_frame);
        status_draw_gas(canvas, picture.world, &gas);
    }
    Shapes previews = {0};
    if (!as_image)
        tools_add_shapes(&previews, lab);
    previews_draw(canvas, &lab->layout.camera, &previews);
    shapes_free(&previews);
    tools_draw(lab, canvas);
    if (lab->dialog.kind != DIALOG_NONE)
        dialog_draw(lab, canvas);
    const Area above_status = {0, 0, canvas->columns, canvas->rows - status_rows(canvas->rows)};
    if (lab->seeking)
        panel_draw_notice(canvas, above_status, INK_ACCENT, "working; Esc stops");
    else if (*lab->notice.text.message && lab->notice.warnings > 0)
        draw_warnings(canvas, above_status, lab);
    else if (!*lab->notice.text.message && !picture.card && lab->dialog.kind == DIALOG_NONE)
        panel_draw_notice(canvas, above_status, INK_ACCENT,
                          stalls_describe(effort_waiting(picture.world), "must wait").message);
    else
        panel_draw_notice(canvas, above_status,
                          lab->notice.kind == NOTICE_PROBLEM ? INK_ALERT : INK_ACCENT,
                          lab->notice.text.message);
}

void lab_draw(Lab *lab, Canvas *canvas)
{
    draw(lab, canvas, false);
}

void lab_draw_around_image(Lab *lab, Canvas *canvas)
{
    draw(lab, canvas, true);
}
