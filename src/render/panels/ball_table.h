/* A live table of the balls, with their totals. */
#ifndef CAROM_RENDER_PANELS_BALL_TABLE_H
#define CAROM_RENDER_PANELS_BALL_TABLE_H

#include "physics/model/totals.h"
#include "render/canvas.h"
#include "render/picture.h"

/* Up to half of the field; 0 if that is too little. */
int ball_table_rows(const World *world, Area field);

/* If not all the balls fit, it shows the page with the selected one. */
void ball_table_draw(Canvas *canvas, Area area, const Picture *picture, const Totals *totals);

#endif
