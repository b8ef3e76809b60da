#include "render/image/lines.h"

#include "render/theme.h"

enum { TRAIL_SHADES = 10 };

typedef struct {
    Color color;
    double opacity, width;
} LineLook;

static LineLook look_of(const Viewport *viewport, const Shape *shape, bool flat)
{
    const ImageSurface *surface = viewport->surface;
    const Color fill = theme_fill(surface->spec.theme, shape->color);
    const double strength = ceil(shape->line.strength * TRAIL_SHADES) / TRAIL_SHADES;
    if (shape->role == ROLE_TRAIL)
        return flat ? (LineLook){fill, 0.5, 1.5}
                    : (LineLook){fill, 0.7 * strength, 1 + 1.5 * strength};
    if (shape->role == ROLE_CHAIN)
        return (LineLook){fill, 1,
                          shape->line.strength *
                              clamp(shape->line.width * viewport->scale / surface->unit, 1.5, 8)};
    if (shape->role == ROLE_PATH)
        return (LineLook){fill, 0.5, 1};
    return (LineLook){surface_ink(surface, shape->color), 1, 1.5};
}

const Shape *lines_draw(const Viewport *viewport, const Shape *first, const Shape *end, bool flat)
{
    const LineLook look = look_of(viewport, first, flat);
    const Shape *shape = first;
    for (; shape < end && shape->kind == SHAPE_LINE && shape->role == first->role &&
           shape->color == first->color && look_of(viewport, shape, flat).width == look.width;
         shape++) {
        if (shape > first &&
            vec2_length(vec2_sub(shape->line.from, shape[-1].line.to)) * viewport->scale > 0.01)
            cairo_new_sub_path(viewport->surface->cairo);
        viewport_trace_line(viewport, shape->line.from, shape->line.to);
    }
    cairo_set_line_cap(viewport->surface->cairo,
                       first->role == ROLE_CHAIN ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    viewport_stroke(viewport, look.color, look.opacity, look.width);
    cairo_set_line_cap(viewport->surface->cairo, CAIRO_LINE_CAP_BUTT);
    return shape - 1;
}
