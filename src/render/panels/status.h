/* The status bar and the line of hints. They shed their least useful parts as the window narrows.
 */
#ifndef CAROM_RENDER_PANELS_STATUS_H
#define CAROM_RENDER_PANELS_STATUS_H

#include "physics/model/totals.h"
#include "render/canvas.h"
#include "render/picture.h"

/* The rows that they take at the bottom of a screen this tall. */
int status_rows(int screen_rows);

void status_draw(Canvas *canvas, const Picture *picture, const Totals *totals);

typedef struct {
    double temperature; /* J */
    double pressure;    /* N/m; NaN before there is any to go by */
    double area;        /* m² */
    double energy;      /* J */
} GasState;

/* Over the line of masses, in a status bar that has been drawn. */
void status_draw_gas(Canvas *canvas, const World *world, const GasState *gas);

#endif
