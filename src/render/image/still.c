#include "render/image/still.h"

#include "render/image/framing.h"
#include "render/image/picture.h"

bool still_write(ImageSpec spec, const Picture *picture, FILE *out, Error *error)
{
    const Caption caption = framing_caption(picture, rules_step(&picture->world->rules));
    Sheet sheet = sheet_open(spec, out);
    picture_draw(&sheet, picture,
                 &(Staging){.view = framing_view(picture, picture_bounds(picture->world)),
                            .caption = caption.text});
    return sheet_finish(&sheet, error);
}
