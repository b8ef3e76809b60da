/* Maps the world to a part of a sheet. */
#ifndef CAROM_RENDER_IMAGE_STAGE_H
#define CAROM_RENDER_IMAGE_STAGE_H

#include "physics/model/world.h"
#include "render/image/sheet.h"

typedef struct {
    const Sheet *sheet;
    Bounds view;  /* m */
    Bounds frame; /* pixels; `low` is the top left */
    double scale; /* pixels a metre */
} Stage;

static inline Vec2 stage_place(const Stage *stage, Vec2 point)
{
    return (Vec2){stage->frame.low.x + (point.x - stage->view.low.x) * stage->scale,
                  stage->frame.high.y - (point.y - stage->view.low.y) * stage->scale};
}

/* Cairo's coordinates wrap at 2^23 pixels, so nothing is drawn larger or farther off than this. */
#define STAGE_LIMIT 1e6

typedef struct {
    Vec2 centre;
    double radius;
} Disk;

/* In metres: the middle of the view, and a distance from there past which nothing shows. */
Vec2 stage_centre(const Stage *stage);
double stage_reach(const Stage *stage);

/* From metres to pixels. One past the limit becomes a smaller one that covers the same of the view.
 */
Disk stage_disk(const Stage *stage, Vec2 centre, double radius);

/* These add to the path, and take metres. Of a long line they add only the part near the view. */
void stage_trace_segment(const Stage *stage, Vec2 start, Vec2 axis, double length);
void stage_trace_line(const Stage *stage, Vec2 from, Vec2 to);

/* Adds to the path a rectangle in pixels, widened by `margin` on each side. */
void stage_rectangle(const Stage *stage, Bounds box, double margin);

/* These stroke the path. `width` is in the sheet's units. */
void stage_stroke(const Stage *stage, Color color, double opacity, double width);
void stage_stroke_dashed(const Stage *stage, Color color, double width);

#endif
