/* The momenta of a collision, tip to tail, before and after, on one scale. */
#ifndef CAROM_RENDER_PANELS_MOMENTA_H
#define CAROM_RENDER_PANELS_MOMENTA_H

#include "render/canvas.h"
#include "render/picture.h"

enum { MOMENTA_SIDES = 2, MOMENTA_ARROWS = 3 };

/* Places are in cells. */
typedef struct {
    Vec2 tail, tip;
    Vec2 momentum; /* kg m/s; zero if it is too short to draw */
    Color ink;
} MomentumArrow;

/* Before and after. The sum is the last arrow of each. */
typedef struct {
    struct {
        const char *title; /* for the middle of the area's first row */
        Area area;
        MomentumArrow arrows[MOMENTA_ARROWS];
    } sides[MOMENTA_SIDES];
} Momenta;

Momenta momenta_lay_out(Area area, double cell_aspect, const Impact *impact, Figures figures);
void momenta_draw(Canvas *canvas, Area area, const Impact *impact, Figures figures);

#endif
