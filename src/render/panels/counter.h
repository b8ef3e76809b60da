/* The count of hits in large figures, for Galperin's billiard, where it spells pi. */
#ifndef CAROM_RENDER_PANELS_COUNTER_H
#define CAROM_RENDER_PANELS_COUNTER_H

#include "render/canvas.h"
#include "render/picture.h"

/* 0 for any other world, or if the field is too small to spare them. */
int counter_rows(const World *world, Area field);

void counter_draw(Canvas *canvas, Area area, const Picture *picture);

#endif
