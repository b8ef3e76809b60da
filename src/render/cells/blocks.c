#include "render/cells/blocks.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <stdlib.h>

/* In radii, with the light at the top left. */
static const Vec2 LIT_CENTRE = {-0.17, -0.17};
static const Vec2 HIGHLIGHT_CENTRE = {-0.4, -0.42};
static const double HIGHLIGHT_RADIUS = 0.21;
static const double LEAST_HIGHLIT_ROWS = 1.2; /* of radius, in rows of quadrants */

Blocks blocks_new(Canvas *canvas, Area clip)
{
    return (Blocks){canvas, clip,
                    memory_zeroed((size_t)clip.columns * (size_t)clip.rows, sizeof(Color[4]))};
}

void blocks_free(Blocks *blocks)
{
    free(blocks->pixels);
}

static Color *pixels_at(const Blocks *blocks, int column, int row)
{
    return blocks
        ->pixels[(row - blocks->clip.top) * blocks->clip.columns + column - blocks->clip.left];
}

/* Where in its cell a pixel is sampled. Coarser glyphs make pixels share a sample. */
static Vec2 sample_of(Glyphs glyphs, int pixel)
{
    return (Vec2){glyphs != GLYPHS_QUAD ? 0.5
                  : pixel & 1           ? 0.75
                                        : 0.25,
                  glyphs == GLYPHS_ASCII ? 0.5
                  : pixel & 2            ? 0.75
                                         : 0.25};
}

static Color shade_at(Vec2 point, Shades shades)
{
    if (vec2_square(vec2_sub(point, HIGHLIGHT_CENTRE)) < HIGHLIGHT_RADIUS * HIGHLIGHT_RADIUS)
        return shades.light;
    return vec2_square(vec2_sub(point, LIT_CENTRE)) < 1 ? shades.body : shades.shadow;
}

void blocks_ball(Blocks *blocks, Vec2 centre, Vec2 radius, Shades shades)
{
    const Glyphs glyphs = blocks->canvas->look.glyphs;
    if (radius.y < LEAST_HIGHLIT_ROWS * (glyphs == GLYPHS_ASCII ? 2 : 1))
        shades.light = shades.body;
    const Area cells = area_around(blocks->clip, centre, radius);
    for (int row = cells.top; row < cells.top + cells.rows; row++) {
        for (int column = cells.left; column < cells.left + cells.columns; column++) {
            for (int pixel = 0; pixel < 4; pixel++) {
                const Vec2 sample = sample_of(glyphs, pixel);
                const Vec2 point = {(column + sample.x - centre.x) / radius.x,
                                    (row + sample.y - centre.y) / radius.y};
                if (vec2_square(point) <= 1)
                    pixels_at(blocks, column, row)[pixel] = shade_at(point, shades);
            }
        }
    }
}

void blocks_square(Blocks *blocks, Vec2 centre, Vec2 radius, Vec2 axis, Color color)
{
    const Area cells = area_around(blocks->clip, centre, vec2_scale(radius, sqrt(2)));
    for (int row = cells.top; row < cells.top + cells.rows; row++) {
        for (int column = cells.left; column < cells.left + cells.columns; column++) {
            for (int pixel = 0; pixel < 4; pixel++) {
                const Vec2 sample = sample_of(blocks->canvas->look.glyphs, pixel);
                const Vec2 point = {(column + sample.x - centre.x) / radius.x,
                                    (centre.y - row - sample.y) / radius.y};
                if (fabs(vec2_dot(point, axis)) <= 1 && fabs(vec2_dot(point, vec2_left(axis))) <= 1)
                    pixels_at(blocks, column, row)[pixel] = color;
            }
        }
    }
}

Vec2 blocks_pixel_size(Glyphs glyphs)
{
    return (Vec2){glyphs == GLYPHS_QUAD ? 0.5 : 1, glyphs == GLYPHS_ASCII ? 1 : 0.5};
}

static int pixel_of(Vec2 place)
{
    return (int)(2 * place.x) % 2 + (int)(2 * place.y) % 2 * 2;
}

void blocks_point(Blocks *blocks, Vec2 place, Color color)
{
    if (!area_holds(blocks->clip, place.x, place.y))
        return;
    const Glyphs glyphs = blocks->canvas->look.glyphs;
    const int shared = (glyphs != GLYPHS_QUAD) | (glyphs == GLYPHS_ASCII) << 1;
    const int pixel = pixel_of(place);
    Color *pixels = pixels_at(blocks, (int)place.x, (int)place.y);
    for (int i = 0; i <= shared; i++)
        pixels[pixel ^ i] = color;
}

static bool is_clear(const Color *pixels)
{
    return !(pixels[0] | pixels[1] | pixels[2] | pixels[3]);
}

bool blocks_cover(const Blocks *blocks, Vec2 place, bool whole_cell)
{
    if (!area_holds(blocks->clip, place.x, place.y))
        return false;
    const Color *pixels = pixels_at(blocks, (int)place.x, (int)place.y);
    return whole_cell ? !is_clear(pixels) : pixels[pixel_of(place)] != 0;
}

void blocks_underlay(Blocks *blocks, const Blocks *beneath)
{
    const Area clip = blocks->clip;
    for (int row = clip.top; row < clip.top + clip.rows; row++) {
        for (int column = clip.left; column < clip.left + clip.columns; column++) {
            Color *pixels = pixels_at(blocks, column, row);
            for (int i = 0; i < 4 && !is_clear(pixels); i++)
                pixels[i] = pixels[i] ? pixels[i] : pixels_at(beneath, column, row)[i];
        }
    }
}

/* The colour of the most pixels, clear ones and `except` aside; 0 if there is none. */
static Color commonest(const Color *pixels, Color except)
{
    Color best = 0;
    int most = 0;
    for (int i = 0; i < 4; i++) {
        int count = 0;
        for (int j = 0; j < 4; j++)
            count += pixels[j] == pixels[i];
        if (pixels[i] && pixels[i] != except && count > most) {
            most = count;
            best = pixels[i];
        }
    }
    return best;
}

static void flush_cell(Cell *cell, const Color *pixels)
{
    static const wchar_t quadrants[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";
    const Color main = commonest(pixels, 0);
    if (!main)
        return;
    /* The outline matters most, so a cell with any clear pixel keeps its paper. Inside, the main
     * colour is the paper: a coloured blank leaves no seams. */
    const bool at_edge = !pixels[0] || !pixels[1] || !pixels[2] || !pixels[3];
    const Color ink = at_edge ? main : commonest(pixels, main);
    unsigned inked = 0;
    for (unsigned i = 0; i < 4; i++)
        inked |= (unsigned)(at_edge ? pixels[i] != 0 : pixels[i] != main) << i;
    *cell = (Cell){quadrants[inked], ink, at_edge ? cell->paper : main, STYLE_PLAIN};
}

void blocks_flush(const Blocks *blocks)
{
    const Area clip = blocks->clip;
    for (int row = clip.top; row < clip.top + clip.rows; row++) {
        for (int column = clip.left; column < clip.left + clip.columns; column++) {
            const Color *pixels = pixels_at(blocks, column, row);
            if (!is_clear(pixels))
                flush_cell(canvas_cell(blocks->canvas, column, row), pixels);
        }
    }
}
