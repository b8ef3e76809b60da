#include "render/dots.h"

#include "base/scalar.h"

enum { BRAILLE = 0x2800, MOST_RING_POINTS = 6000 };

void dots_point(const Stylus *stylus, Vec2 place)
{
    static const wchar_t bits[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (!area_holds(stylus->clip, place.x, place.y))
        return;
    const int across = (int)(place.x * DOTS_ACROSS);
    const int down = (int)(place.y * DOTS_DOWN);
    Cell *cell = canvas_cell(stylus->canvas, across / DOTS_ACROSS, down / DOTS_DOWN);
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

void dots_line(const Stylus *stylus, Vec2 from, Vec2 to)
{
    const Area clip = stylus->clip;
    const Vec2 change = vec2_sub(to, from);
    double enter = 0;
    double leave = 1;
    clip_between(from.x, change.x, clip.left, clip.left + clip.columns, &enter, &leave);
    clip_between(from.y, change.y, clip.top, clip.top + clip.rows, &enter, &leave);
    if (!(enter <= leave))
        return;
    const bool fine = stylus->canvas->look.glyphs == GLYPHS_QUAD && !stylus->marked;
    const double length =
        greater(fabs(change.x) * (fine ? DOTS_ACROSS : 1), fabs(change.y) * (fine ? DOTS_DOWN : 1));
    const int steps = (int)clamp(ceil(length * (leave - enter)), 1, DOTS_DOWN * MOST_CANVAS_SIDE);
    for (int step = 0; step <= steps; step++)
        dots_point(stylus, vec2_add_scaled(from, change, enter + (leave - enter) * step / steps));
}

/* The character that best follows a rim, given the direction from the centre. */
static char rim_mark(Vec2 outwards)
{
    if (fabs(outwards.y) < 0.45)
        return outwards.x < 0 ? '(' : ')';
    if (fabs(outwards.y) > 0.86)
        return '-';
    return (outwards.x < 0) == (outwards.y < 0) ? '/' : '\\';
}

void dots_ring(const Stylus *stylus, Vec2 centre, Vec2 radius)
{
    Stylus rim = *stylus;
    const int quarter = (int)clamp(ceil(radius.x * PI * 1.2), 2, MOST_RING_POINTS / 4.0);
    /* The sides come last, so that in a small ring their marks win. */
    for (int step = quarter; step >= 0; step--) {
        const double angle = step * (PI / 2) / quarter;
        const Vec2 unit = {cos(angle), sin(angle)};
        for (int corner = 0; corner < 4; corner++) {
            const Vec2 outwards = {corner & 1 ? unit.x : -unit.x, corner & 2 ? unit.y : -unit.y};
            rim.mark = rim_mark(outwards);
            dots_point(&rim,
                       (Vec2){centre.x + outwards.x * radius.x, centre.y + outwards.y * radius.y});
        }
    }
}
