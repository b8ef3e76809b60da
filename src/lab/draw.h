/* The whole screen: the world, the open dialog and any notice. */
#ifndef CAROM_LAB_DRAW_H
#define CAROM_LAB_DRAW_H

#include "lab/lab.h"

/* Draws on a blank canvas. */
void lab_draw(Lab *lab, Canvas *canvas);

#endif
