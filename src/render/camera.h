/* Maps the world to cells. It is worked out afresh for each frame, and never changes the world. */
#ifndef CAROM_RENDER_CAMERA_H
#define CAROM_RENDER_CAMERA_H

#include "physics/model/totals.h"
#include "render/canvas.h"
#include "scene/measurements.h"

typedef struct {
    Area area;   /* what it may draw on */
    Vec2 origin; /* m, the point at the area's top left corner */
    Vec2 scale;  /* cells a metre; y is negative, as rows count downwards */
} Camera;

/* Shows the whole box, or in an open world all the balls, obstacles and `measured` tracks, which
 * may be NULL. With `zoom` above 1, shows that much closer, as near to `centre` as the box allows.
 * A box gets whole cells, with one to spare on each side for its frame. */
Camera camera_fit(const World *world, const Measurements *measured, Area field, double cell_aspect,
                  double zoom, const Vec2 *centre);

/* The same view, free to draw on a larger area. */
Camera camera_widened(const Camera *camera, Area area);

/* Undoes the stretch that gave a box whole cells, which in an image would show. */
void camera_even_scales(Camera *camera, double cell_aspect);

static inline Vec2 camera_to_screen(const Camera *camera, Vec2 point)
{
    return (Vec2){camera->area.left + (point.x - camera->origin.x) * camera->scale.x,
                  camera->area.top + (point.y - camera->origin.y) * camera->scale.y};
}

static inline Vec2 camera_to_world(const Camera *camera, Vec2 place)
{
    return (Vec2){camera->origin.x + (place.x - camera->area.left) / camera->scale.x,
                  camera->origin.y + (place.y - camera->area.top) / camera->scale.y};
}

/* A length as columns and as rows. */
static inline Vec2 camera_span(const Camera *camera, double length)
{
    return (Vec2){length * camera->scale.x, -length * camera->scale.y};
}

/* The part of the world in view. */
Bounds camera_view(const Camera *camera);

static inline Vec2 camera_centre(const Camera *camera)
{
    const Bounds view = camera_view(camera);
    return vec2_scale(vec2_add(view.low, view.high), 0.5);
}

/* The least of 1, 2, 5, 10, 20 and so on that is not under `value`. */
double round_figure(double value);

#define PITCH_SLACK 1e-6 /* of a ruler's pitch: a mark on the very edge counts */

#endif
