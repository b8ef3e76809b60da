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

static inline void stage_line_to(const Stage *stage, Vec2 point)
{
    const Vec2 place = stage_place(stage, point);
    cairo_line_to(stage->sheet->cairo, place.x, place.y);
}

/* Adds to the path a rectangle in pixels, widened by `margin` on each side. */
static inline void stage_rectangle(const Stage *stage, Bounds box, double margin)
{
    cairo_rectangle(stage->sheet->cairo, box.low.x - margin, box.low.y - margin,
                    box.high.x - box.low.x + 2 * margin, box.high.y - box.low.y + 2 * margin);
}

/* Strokes the path. `width` is in the sheet's units. */
static inline void stage_stroke(const Stage *stage, Color color, double opacity, double width)
{
    sheet_set_color(stage->sheet, color, opacity);
    cairo_set_line_width(stage->sheet->cairo, width * stage->sheet->unit);
    cairo_stroke(stage->sheet->cairo);
}

static inline void stage_stroke_dashed(const Stage *stage, Color color, double width)
{
    const double dash = 5 * stage->sheet->unit;
    cairo_set_dash(stage->sheet->cairo, &dash, 1, 0);
    stage_stroke(stage, color, 1, width);
    cairo_set_dash(stage->sheet->cairo, NULL, 0, 0);
}

#endif
