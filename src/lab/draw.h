/* The whole screen: the world, the open dialog and any notice. */
#ifndef CAROM_LAB_DRAW_H
#define CAROM_LAB_DRAW_H

#include "lab/lab.h"

/* These draw on a blank canvas. The second leaves the world's cells for an image to show in. */
void lab_draw(Lab *lab, Canvas *canvas);
void lab_draw_around_image(Lab *lab, Canvas *canvas);

#endif
