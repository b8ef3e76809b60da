/* Draws the shapes that balls cannot enter: flat and hatched, where a ball is shaded or hollow. */
#ifndef CAROM_RENDER_CELLS_SOLIDS_H
#define CAROM_RENDER_CELLS_SOLIDS_H

#include "render/camera.h"
#include "render/cells/blocks.h"
#include "render/shapes/shape.h"

/* Returns the pixels that they cover, for the caller to free. The sides may also draw on the box's
 * frame, if that is in `field`. */
Blocks solids_draw(Canvas *canvas, Area field, const Camera *camera, const Shapes *shapes);

/* Where to show a ball smaller than a cell, in cells: moved off the solids, on the side that it is
 * on, if there is room nearby. With `whole_cell` it needs a cell to itself, else only a pixel. */
Vec2 solids_clear_place(const Blocks *solids, const Camera *camera, const World *world, Vec2 place,
                        bool whole_cell);

#endif
