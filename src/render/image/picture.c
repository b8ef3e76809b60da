#include "render/image/picture.h"

#include "render/shapes.h"
#include "render/theme.h"

Bounds picture_bounds(const World *world)
{
    const Bounds box = {{0, 0}, world->rules.size};
    return world->rules.boundary == BOUNDARY_OPEN
               ? shapes_extent(world, bounds_join(box, totals_bounds(world)))
               : box;
}

void picture_draw(const Sheet *sheet, const Picture *picture, const Staging *staging)
{
    const World *world = picture->world;
    const Vec2 size = vec2_sub(staging->view.high, staging->view.low);
    const double scale = lesser(sheet->spec.width / size.x, sheet->spec.height / size.y);
    sheet_clear(sheet);
    for (uint32_t i = 0; i < world->count; i++) {
        const Vec2 place = vec2_scale(vec2_sub(world->balls[i].position, staging->view.low), scale);
        cairo_arc(sheet->cairo, place.x, sheet->spec.height - place.y,
                  world->balls[i].radius * scale, 0, 2 * PI);
        sheet_set_color(sheet, theme_fill(sheet->spec.theme, world->tags[i].color), 1);
        cairo_fill(sheet->cairo);
    }
}
