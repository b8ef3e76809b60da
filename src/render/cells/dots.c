#include "render/cells/dots.h"

#include "base/scalar.h"

enum { BRAILLE = 0x2800 };

static const wchar_t BITS[DOTS_DOWN][DOTS_ACROSS] = {
    {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

bool dots_are_in(const Cell *cell)
{
    return (cell->glyph & ~0xff) == BRAILLE;
}

static void stipple(const DotPen *dot_pen, int column, int row, wchar_t bits)
{
    Cell *cell = canvas_cell(dot_pen->canvas, column, row);
    if (glyph_is_block(cell->glyph) || (cell->ink == INK_DARK && cell->glyph != L' '))
        return;
    if (dot_pen->canvas->look.glyphs != GLYPHS_QUAD || dot_pen->marked)
        cell->glyph = dot_pen->mark;
    else
        cell->glyph = (dots_are_in(cell) ? cell->glyph : BRAILLE) | bits;
    cell->ink = dot_pen->ink;
}

void dots_point(const DotPen *dot_pen, Vec2 place)
{
    if (!area_holds(dot_pen->clip, place.x, place.y))
        return;
    const int across = (int)(place.x * DOTS_ACROSS);
    const int down = (int)(place.y * DOTS_DOWN);
    stipple(dot_pen, across / DOTS_ACROSS, down / DOTS_DOWN,
            BITS[down % DOTS_DOWN][across % DOTS_ACROSS]);
}

/* The dots of a cell that lie in the unit disc, given its corner and its size. */
static wchar_t bits_in_disc(Vec2 corner, Vec2 size)
{
    wchar_t bits = 0;
#pragma GCC unroll 4
    for (int down = 0; down < DOTS_DOWN; down++) {
#pragma GCC unroll 2
        for (int across = 0; across < DOTS_ACROSS; across++) {
            const Vec2 dot = {corner.x + (across + 0.5) / DOTS_ACROSS * size.x,
                              corner.y + (down + 0.5) / DOTS_DOWN * size.y};
            bits |= BITS[down][across] * (vec2_square(dot) <= 1);
        }
    }
    return bits;
}

void dots_disc(const DotPen *dot_pen, Vec2 centre, Vec2 radius)
{
    const Area area = area_around(dot_pen->clip, centre, radius);
    const Vec2 size = {1 / radius.x, 1 / radius.y};
    for (int row = area.top; row < area.top + area.rows; row++) {
        for (int column = area.left; column < area.left + area.columns; column++) {
            const wchar_t bits =
                bits_in_disc((Vec2){(column - centre.x) * size.x, (row - centre.y) * size.y}, size);
            if (bits)
                stipple(dot_pen, column, row, bits);
        }
    }
}

wchar_t dots_stroke(Vec2 direction)
{
    return L"-/|\\"[(lround(atan2(direction.y, direction.x) / (PI / 4)) + 4) % 4];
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

void dots_line(const DotPen *dot_pen, Vec2 from, Vec2 to)
{
    const Area clip = dot_pen->clip;
    const Vec2 change = vec2_sub(to, from);
    double enter = 0;
    double leave = 1;
    clip_between(from.x, change.x, clip.left + CELL_SLACK, clip.left + clip.columns - CELL_SLACK,
                 &enter, &leave);
    clip_between(from.y, change.y, clip.top + CELL_SLACK, clip.top + clip.rows - CELL_SLACK, &enter,
                 &leave);
    if (!(enter <= leave))
        return;
    const bool fine = dot_pen->canvas->look.glyphs == GLYPHS_QUAD && !dot_pen->marked;
    const double length =
        greater(fabs(change.x) * (fine ? DOTS_ACROSS : 1), fabs(change.y) * (fine ? DOTS_DOWN : 1));
    const int steps = (int)clamp(ceil(length * (leave - enter)), 1, DOTS_DOWN * MOST_CANVAS_SIDE);
    for (int step = 0; step <= steps; step++)
        dots_point(dot_pen, vec2_add_scaled(from, change, enter + (leave - enter) * step / steps));
}

void dots_heavy_line(const DotPen *dot_pen, Vec2 from, Vec2 to, Vec2 direction)
{
    const Vec2 aside = fabs(direction.x) > fabs(direction.y) ? (Vec2){0, 0.5 / DOTS_DOWN}
                                                             : (Vec2){0.5 / DOTS_ACROSS, 0};
    dots_line(dot_pen, vec2_add(from, aside), vec2_add(to, aside));
    dots_line(dot_pen, vec2_sub(from, aside), vec2_sub(to, aside));
}
