/* A picture of four pixels a cell, which becomes block characters of two colours each. */
#ifndef CAROM_RENDER_BLOCKS_H
#define CAROM_RENDER_BLOCKS_H

#include "base/vec2.h"
#include "render/canvas.h"

typedef struct {
    Canvas *canvas;
    Area clip;
    Color (
        *pixels)[4]; /* for each cell: top left, top right, bottom left, bottom right; 0 is clear */
} Blocks;

Blocks blocks_new(Canvas *canvas, Area clip);

/* A lit ball: a flat body, a darker crescent and a small highlight. Places are in cells. */
void blocks_ball(Blocks *blocks, Vec2 centre, Vec2 radius, Shades shades);

/* Colours the one pixel at a place. */
void blocks_point(Blocks *blocks, Vec2 place, Color color);

/* Puts the picture on the canvas. */
void blocks_flush(const Blocks *blocks);

void blocks_free(Blocks *blocks);

#endif
