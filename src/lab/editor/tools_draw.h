/* How draw mode looks, and the arrows that can be dragged. */
#ifndef CAROM_LAB_EDITOR_TOOLS_DRAW_H
#define CAROM_LAB_EDITOR_TOOLS_DRAW_H

#include "lab/lab.h"
#include "render/shapes/shape.h"

/* Over a screen that has been drawn. */
void tools_add_shapes(Shapes *shapes, const Lab *lab);

/* The words: the bar of tools, and the values of what is being drawn, aimed or swung. */
void tools_draw(const Lab *lab, Canvas *canvas);

#endif
