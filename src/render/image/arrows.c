#include "render/image/arrows.h"

static const double HEAD_LENGTH = 5.5;  /* times the shaft's width */
static const double HEAD_REACH = 0.38;  /* to each side, of its length */
static const double LONGEST_HEAD = 0.4; /* of the arrow: a short one shrinks, and keeps a shaft */
static const double LEAST_WIDTH = 0.9, HALO = 1.5, OUTLINE = 1.2; /* in the surface's units */

void arrows_draw(const ImageSurface *surface, Vec2 tail, Vec2 way, ArrowStyle style)
{
    cairo_t *cairo = surface->cairo;
    const double length = vec2_length(way);
    const double head = lesser(HEAD_LENGTH * style.width * surface->unit, LONGEST_HEAD * length);
    const double half =
        style.hollow ? 0.16 * head : greater(head / HEAD_LENGTH, LEAST_WIDTH * surface->unit) / 2;
    const double reach = greater(HEAD_REACH * head, 1.5 * half);
    const double neck = length - head;
    const Vec2 corners[] = {{0, half},      {neck, half},  {neck, reach}, {length, 0},
                            {neck, -reach}, {neck, -half}, {0, -half}};
    const Vec2 along = vec2_direction(way);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 corner = vec2_add_scaled(vec2_add_scaled(tail, along, corners[i].x),
                                            vec2_left(along), corners[i].y);
        cairo_line_to(cairo, corner.x, corner.y);
    }
    cairo_close_path(cairo);
    if (style.halo) {
        surface_set_color(surface, surface_paper(surface), 0.7);
        cairo_set_line_width(cairo, (HALO + style.hollow * OUTLINE) * surface->unit);
        cairo_stroke_preserve(cairo);
    }
    surface_set_color(surface, style.color, 1);
    cairo_set_line_width(cairo, OUTLINE * surface->unit);
    if (style.hollow)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
}
