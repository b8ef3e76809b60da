/* Maps the world to a part of a surface. */
#ifndef CAROM_RENDER_IMAGE_VIEWPORT_H
#define CAROM_RENDER_IMAGE_VIEWPORT_H

#include "physics/model/world.h"
#include "render/image/surface.h"

typedef struct {
    const ImageSurface *surface;
    Bounds view;  /* m */
    Bounds frame; /* pixels; `low` is the top left */
    double scale; /* pixels a metre */
} Viewport;

static inline Vec2 viewport_place(const Viewport *viewport, Vec2 point)
{
    return (Vec2){viewport->frame.low.x + (point.x - viewport->view.low.x) * viewport->scale,
                  viewport->frame.high.y - (point.y - viewport->view.low.y) * viewport->scale};
}

/* The other way. */
static inline Vec2 viewport_point(const Viewport *viewport, Vec2 place)
{
    return (Vec2){viewport->view.low.x + (place.x - viewport->frame.low.x) / viewport->scale,
                  viewport->view.low.y + (viewport->frame.high.y - place.y) / viewport->scale};
}

/* Cairo's coordinates wrap at 2^23 pixels, so nothing is drawn larger or farther off than this. */
#define VIEWPORT_LIMIT 1e6

typedef struct {
    Vec2 centre;
    double radius;
} Disk;

/* In metres: the middle of the view, and a distance from there past which nothing shows. */
Vec2 viewport_centre(const Viewport *viewport);
double viewport_reach(const Viewport *viewport);

/* From metres to pixels. One past the limit becomes a smaller one that covers the same of the view.
 */
Disk viewport_disk(const Viewport *viewport, Vec2 centre, double radius);

/* These add to the path, and take metres. Of a long line they add only the part near the view. */
void viewport_trace_segment(const Viewport *viewport, Vec2 start, Vec2 axis, double length);
void viewport_trace_line(const Viewport *viewport, Vec2 from, Vec2 to);

/* Adds to the path a rectangle in pixels, widened by `margin` on each side. */
void viewport_rectangle(const Viewport *viewport, Bounds box, double margin);

/* These stroke the path. `width` is in the surface's units. */
void viewport_stroke(const Viewport *viewport, Color color, double opacity, double width);
void viewport_stroke_dashed(const Viewport *viewport, Color color, double width);

#endif
