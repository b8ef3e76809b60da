#include "render/dots.h"

#include "base/scalar.h"

enum { BRAILLE = 0x2800 };

void dots_point(const Stylus *stylus, Vec2 place)
{
    static const wchar_t bits[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (!area_holds(stylus->clip, place.x, place.y))
        return;
    const int across = (int)(place.x * DOTS_ACROSS);
    const int down = (int)(place.y * DOTS_DOWN);
    Cell *cell = canvas_cell(stylus->canvas, across / DOTS_ACROSS, down / DOTS_DOWN);
    if (glyph_is_block(cell->glyph) || (cell->ink == INK_DARK && cell->glyph != L' '))
        return;
    if (stylus->canvas->look.glyphs != GLYPHS_QUAD || stylus->marked)
        cell->glyph = stylus->mark;
    else
        cell->glyph = ((cell->glyph & ~0xff) == BRAILLE ? cell->glyph : BRAILLE) |
                      bits[down % DOTS_DOWN][across % DOTS_ACROSS];
    cell->ink = stylus->ink;
}

/* Narrows the part of a line, from 0 to 1, to what lies between two edges. */
static void clip_between(double start, double change, double low, double high, double *enter,
                         double *leave)
{
    if (change == 0) {
        *leave = start < low || start > high ? -1 : *leave;
        return;
    }
    *enter = greater(*enter, lesser((low - start) / change, (high - start) / change));
    *leave = lesser(*leave, greater((low - start) / change, (high - start) / change));
}

Vec2 dots_line(const Stylus *stylus, Vec2 from, Vec2 to)
{
    const Area clip = stylus->clip;
    const Vec2 change = vec2_sub(to, from);
    double enter = 0;
    double leave = 1;
    clip_between(from.x, change.x, clip.left + 1e-6, clip.left + clip.columns - 1e-6, &enter,
                 &leave);
    clip_between(from.y, change.y, clip.top + 1e-6, clip.top + clip.rows - 1e-6, &enter, &leave);
    if (!(enter <= leave))
        return to;
    const bool fine = stylus->canvas->look.glyphs == GLYPHS_QUAD && !stylus->marked;
    const double length =
        greater(fabs(change.x) * (fine ? DOTS_ACROSS : 1), fabs(change.y) * (fine ? DOTS_DOWN : 1));
    const int steps = (int)clamp(ceil(length * (leave - enter)), 1, DOTS_DOWN * MOST_CANVAS_SIDE);
    for (int step = 0; step <= steps; step++)
        dots_point(stylus, vec2_add_scaled(from, change, enter + (leave - enter) * step / steps));
    return vec2_add_scaled(from, change, leave);
}
