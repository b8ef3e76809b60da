#include "render/cells/chains.h"

#include "render/cells/dots.h"

static const double LEAST_MEDIUM = 0.4, LEAST_HEAVY = 0.75; /* strengths */
static const double LEAST_ROOMY = 1;                        /* columns, of a ball's radius */

/* Dots spare the rims of balls, but a chain must cross them. */
static void clear_cells(Canvas *canvas, Area clip, Vec2 from, Vec2 to, Color ink)
{
    const int steps = (int)clamp(4 * vec2_length(vec2_sub(to, from)), 1, MOST_CANVAS_SIDE);
    for (int step = 0; step <= steps; step++) {
        const Vec2 place = vec2_add_scaled(from, vec2_sub(to, from), (double)step / steps);
        if (!area_holds(clip, place.x, place.y))
            continue;
        Cell *cell = canvas_cell(canvas, (int)place.x, (int)place.y);
        if (glyph_is_block(cell->glyph) && cell->ink == PAPER_FIELD)
            *cell = (Cell){L' ', ink, PAPER_FIELD, STYLE_PLAIN};
    }
}

void chains_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    for (const Shape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        if (shape->role != ROLE_CHAIN || shape->kind != SHAPE_LINE)
            continue;
        const Segment *line = &shape->line;
        const Vec2 way = vec2_sub(line->to, line->from);
        const Vec2 from = camera_to_screen(camera, line->from);
        const Vec2 to = camera_to_screen(camera, line->to);
        const bool roomy = line->width * camera->scale.x >= LEAST_ROOMY;
        const bool heavy = line->strength >= LEAST_HEAVY;
        const bool light = line->strength < LEAST_MEDIUM;
        const DotPen dot_pen = {canvas, camera->area, shape->color,
                                heavy   ? L'#'
                                : light ? L'.'
                                        : dots_stroke(way),
                                false};
        /* Among small balls, the light lines would fill every dot. */
        const bool centre_only = light && !roomy;
        clear_cells(canvas, camera->area, from, centre_only ? from : to, shape->color);
        if (centre_only && canvas->look.glyphs == GLYPHS_QUAD && canvas->look.depth != DEPTH_NONE)
            continue;
        if (centre_only)
            dots_point(&dot_pen, (Vec2){floor(from.x) + 0.5, floor(from.y) + 0.5});
        else if (heavy && canvas->look.glyphs == GLYPHS_QUAD)
            dots_heavy_line(&dot_pen, from, to, way);
        else
            dots_line(&dot_pen, from, to);
    }
}
