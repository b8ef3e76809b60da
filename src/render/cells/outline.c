#include "render/cells/outline.h"

#include "base/scalar.h"
#include "render/cells/dots.h"

enum { MOST_RING_POINTS = 8000 };

/* The columns of one row whose middles lie in the ellipse; `last` is under `first` if none do. */
typedef struct {
    double first, last;
} Chord;

static Chord chord_at(int row, Vec2 centre, Vec2 radius)
{
    const double height = (row + 0.5 - centre.y) / radius.y;
    if (fabs(height) >= 1)
        return (Chord){1, 0};
    const double half = radius.x * sqrt(1 - height * height);
    return (Chord){ceil(centre.x - half - 0.5), floor(centre.x + half - 0.5)};
}

static bool chord_holds(Chord chord, int column)
{
    return column >= chord.first && column <= chord.last;
}

/* `outer` is the next row away from the centre, and `height` is -1 at the top and 1 at the bottom.
 */
static wchar_t rim_glyph(Chord chord, Chord outer, int column, double height)
{
    const bool left = column == chord.first;
    if (!left && column != chord.last)
        return outer.last < outer.first || column < outer.first - 1 || column > outer.last + 1
                   ? L'-'
                   : L' ';
    if (fabs(height) < 0.3)
        return left ? L'(' : L')';
    if (outer.last < outer.first && fabs(height) > 0.7)
        return height < 0 ? L'.' : L'\'';
    return left == (height < 0) ? L'/' : L'\\';
}

static void draw_in_braille(Canvas *canvas, Area clip, Vec2 centre, Vec2 radius)
{
    const DotPen dot_pen = {canvas, clip, INK, ' ', false};
    const Vec2 rim = {radius.x - 0.5 / DOTS_ACROSS, radius.y - 0.5 / DOTS_DOWN};
    const int points = (int)lesser(ceil(radius.x * 15), MOST_RING_POINTS);
    for (int i = 0; i < points; i++) {
        const double angle = 2 * PI * i / points;
        dots_point(&dot_pen, (Vec2){centre.x + rim.x * cos(angle), centre.y + rim.y * sin(angle)});
    }
}

void outline_draw(Canvas *canvas, Area clip, Vec2 centre, Vec2 radius)
{
    const bool braille = canvas->look.glyphs == GLYPHS_QUAD;
    /* Braille rims share their cells with their neighbours', so only the inside is wiped. */
    const Vec2 filled = braille ? vec2_sub(radius, (Vec2){0.7, 0.45}) : radius;
    const Area cells = area_around(clip, centre, filled);
    for (int row = cells.top; row < cells.top + cells.rows; row++) {
        const double height = (row + 0.5 - centre.y) / filled.y;
        const Chord chord = chord_at(row, centre, filled);
        const Chord outer =
            height == 0 ? chord : chord_at(row + (height < 0 ? -1 : 1), centre, filled);
        for (int column = cells.left; column < cells.left + cells.columns; column++)
            if (chord_holds(chord, column))
                canvas_put(canvas, column, row,
                           braille ? L' ' : rim_glyph(chord, outer, column, height), INK);
    }
    if (braille)
        draw_in_braille(canvas, clip, centre, radius);
}

void outline_draw_square(Canvas *canvas, Area clip, Vec2 centre, Vec2 radius, Vec2 axis)
{
    const Vec2 scale = {radius.x - 0.5 / DOTS_ACROSS, 0.5 / DOTS_DOWN - radius.y};
    for (int side = 0; side < 4; side++) {
        const Vec2 from = vec2_sub(vec2_left(axis), axis);
        const Vec2 to = vec2_add(vec2_left(axis), axis);
        dots_line(&(DotPen){canvas, clip, INK, dots_stroke(axis), false},
                  vec2_add(centre, (Vec2){from.x * scale.x, from.y * scale.y}),
                  vec2_add(centre, (Vec2){to.x * scale.x, to.y * scale.y}));
        axis = vec2_left(axis);
    }
}
