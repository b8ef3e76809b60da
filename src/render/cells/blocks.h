/* A picture of four pixels a cell, which becomes block characters of two colours each. */
#ifndef CAROM_RENDER_CELLS_BLOCKS_H
#define CAROM_RENDER_CELLS_BLOCKS_H

#include "base/vec2.h"
#include "render/canvas.h"

typedef struct {
    Canvas *canvas;
    Area clip;
    /* For each cell: top left, top right, bottom left, bottom right. 0 is clear. */
    Color (*pixels)[4];
} Blocks;

Blocks blocks_new(Canvas *canvas, Area clip);

/* A lit ball: a flat body, a darker crescent and a small highlight. Places are in cells. */
void blocks_ball(Blocks *blocks, Vec2 centre, Vec2 radius, Shades shades);

/* A square round that disk, whose base runs along `axis`, a direction of the world. */
void blocks_square(Blocks *blocks, Vec2 centre, Vec2 radius, Vec2 axis, Color color);

/* Colours the one pixel at a place. */
void blocks_point(Blocks *blocks, Vec2 place, Color color);

/* In cells. With coarser glyphs, a pixel is two or all four of those kept for a cell. */
Vec2 blocks_pixel_size(Glyphs glyphs);

/* Whether the pixel at a place has a colour, or with `whole_cell`, any in its cell. */
bool blocks_cover(const Blocks *blocks, Vec2 place, bool whole_cell);

/* Fills out the cells that it has drawn in with what lies beneath, which covers its clip. */
void blocks_underlay(Blocks *blocks, const Blocks *beneath);

/* Puts the picture on the canvas. */
void blocks_flush(const Blocks *blocks);

void blocks_free(Blocks *blocks);

#endif
