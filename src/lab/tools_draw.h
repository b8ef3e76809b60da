/* How draw mode looks, and the arrows that can be dragged. */
#ifndef CAROM_LAB_TOOLS_DRAW_H
#define CAROM_LAB_TOOLS_DRAW_H

#include "lab/lab.h"

/* Over a screen that has been drawn. */
void tools_draw(const Lab *lab, Canvas *canvas);

#endif
