#include "render/image/still.h"

#include "render/image/framing.h"
#include "render/image/page.h"

bool still_write(ImageSpec spec, const Picture *picture, FILE *out, Error *error)
{
    const Caption caption = framing_caption(picture, rules_step(&picture->world->rules));
    ImageSurface surface = surface_open(spec, out);
    page_draw(&surface, picture,
              &(Page){.view = framing_view(picture, page_bounds(picture->world)),
                      .caption = caption.text});
    return surface_finish(&surface, error);
}
