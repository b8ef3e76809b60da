#include "render/image/samples.h"

/* In the surface's units. */
static const double SAMPLE_REACH = 2.5, PRESENT_REACH = 6, HALO = 2.5;
static const double AHEAD_OPACITY = 0.35;

static void trace_cross(cairo_t *cairo, Vec2 centre, double reach)
{
    for (int way = -1; way <= 1; way += 2) {
        cairo_move_to(cairo, centre.x - reach, centre.y - way * reach);
        cairo_rel_line_to(cairo, 2 * reach, 2 * way * reach);
    }
}

void samples_paint(const Viewport *viewport, const Shape *shape)
{
    const ImageSurface *surface = viewport->surface;
    const Vec2 place = viewport_place(viewport, shape->mark.centre);
    const bool present = shape->role == ROLE_TRACKED;
    const double reach = (present ? PRESENT_REACH : SAMPLE_REACH) * surface->unit;
    const double width = present ? 2 : 1.25;
    if (!bounds_meet(viewport->frame, bounds_around(place, reach)))
        return;
    if (present) {
        trace_cross(surface->cairo, place, reach);
        viewport_stroke(viewport, surface_paper(surface), 1, width + HALO);
    }
    trace_cross(surface->cairo, place, reach);
    viewport_stroke(viewport, surface_ink(surface, shape->color),
                    shape->role == ROLE_SAMPLE_AHEAD ? AHEAD_OPACITY : 1, width);
}
