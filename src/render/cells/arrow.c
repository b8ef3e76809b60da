#include "render/cells/arrow.h"

#include "base/scalar.h"
#include "render/cells/dots.h"

enum { LEAST_BARBED_COLUMNS = 100 }; /* of the view */
static const double BARB_COLUMNS = 3.5;
static const double BARB_ANGLE = 0.5; /* rad */

Arrow arrow_from(const Camera *camera, Vec2 tail, Vec2 direction, double length, Color ink)
{
    const Vec2 start = area_nearest(camera->area, camera_to_screen(camera, tail));
    const Vec2 way = {direction.x * length * camera->scale.x,
                      direction.y * length * camera->scale.y};
    const Vec2 end = vec2_add(start, way);
    const Vec2 held = area_nearest(camera->area, end);
    const double share = lesser(held.x == end.x ? 1 : (held.x - start.x) / way.x,
                                held.y == end.y ? 1 : (held.y - start.y) / way.y);
    return (Arrow){start, area_nearest(camera->area, vec2_add_scaled(start, way, share)), direction,
                   ink};
}

/* Spares the rims and labels of balls, and is dark across their faces. */
static void put_stroke(Canvas *canvas, int column, int row, wchar_t glyph, Color ink)
{
    const Cell *cell = canvas_cell(canvas, column, row);
    const bool bare = look_is_bare(cell->paper);
    if (bare ? !glyph_is_block(cell->glyph) : cell->glyph == L' ')
        canvas_put(canvas, column, row, glyph, bare ? ink : INK_DARK);
}

/* Along one row or one column. */
static void draw_ruled(Canvas *canvas, const Arrow *arrow, wchar_t glyph)
{
    const int left = (int)lesser(arrow->tail.x, arrow->head.x);
    const int top = (int)lesser(arrow->tail.y, arrow->head.y);
    for (int row = top; row <= (int)greater(arrow->tail.y, arrow->head.y); row++)
        for (int column = left; column <= (int)greater(arrow->tail.x, arrow->head.x); column++)
            put_stroke(canvas, column, row, glyph, arrow->ink);
}

/* In a large window, one cell is too small a head. */
static void draw_barbs(const DotPen *dot_pen, const Camera *camera, Vec2 tip, Vec2 direction)
{
    const Vec2 span = camera_span(camera, BARB_COLUMNS / camera->scale.x);
    for (int side = -1; side <= 1; side += 2) {
        const double angle = atan2(direction.y, direction.x) + side * BARB_ANGLE;
        const Vec2 way = {cos(angle), sin(angle)};
        dots_heavy_line(dot_pen, (Vec2){tip.x - way.x * span.x, tip.y + way.y * span.y}, tip, way);
    }
}

void arrow_draw_shaft(Canvas *canvas, const Camera *camera, const Arrow *arrow)
{
    const DotPen dot_pen = {canvas, camera->area, arrow->ink, dots_stroke(arrow->direction), false};
    /* Moved by less than a cell, to meet the middle of its head. */
    const Vec2 tip = {floor(arrow->head.x) + 0.5, floor(arrow->head.y) + 0.5};
    const Vec2 start = vec2_add(arrow->tail, vec2_sub(tip, arrow->head));
    if (canvas->look.glyphs != GLYPHS_QUAD) {
        dots_line(&dot_pen, start, tip);
        return;
    }
    const Vec2 length = vec2_sub(tip, start);
    if (camera->area.columns >= LEAST_BARBED_COLUMNS &&
        hypot(length.x, length.y * canvas->look.cell_aspect) >= 2 * BARB_COLUMNS)
        draw_barbs(&dot_pen, camera, tip, arrow->direction);
    /* On a slant, line glyphs would zigzag. */
    if (dot_pen.mark == '-' && (int)arrow->tail.y == (int)arrow->head.y)
        draw_ruled(canvas, arrow, L'━');
    else if (dot_pen.mark == '|' && (int)arrow->tail.x == (int)arrow->head.x)
        draw_ruled(canvas, arrow, L'┃');
    else
        dots_heavy_line(&dot_pen, start, tip, arrow->direction);
}

wchar_t arrow_head_glyph(Glyphs glyphs, Vec2 way)
{
    const int octant = ((int)lround(atan2(way.y, way.x) / (PI / 4)) + 8) % 8;
    return glyphs == GLYPHS_QUAD       ? L"►◥▲◤◄◣▼◢"[octant]
           : fabs(way.x) > fabs(way.y) ? L"<>"[way.x > 0]
                                       : L"v^"[way.y > 0];
}

void arrow_draw_head(Canvas *canvas, const Arrow *arrow)
{
    const wchar_t glyph = arrow_head_glyph(canvas->look.glyphs, arrow->direction);
    Cell *cell = canvas_cell(canvas, (int)arrow->head.x, (int)arrow->head.y);
    *cell =
        (Cell){glyph, look_is_bare(cell->paper) ? arrow->ink : INK_DARK, cell->paper, STYLE_BOLD};
}
