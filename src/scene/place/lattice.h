/* Regular arrangements of points, for fills too dense to place at random. */
#ifndef CAROM_SCENE_LATTICE_H
#define CAROM_SCENE_LATTICE_H

#include "physics/model/totals.h"

/* A rectangular grid. Staggered, only every other point of it is a site, as on a chessboard;
 * stretched, that gives the hexagonal packings. */
typedef struct {
    Vec2 origin, pitch;
    size_t columns, sites;
    bool staggered;
    double spacing; /* between the nearest two sites */
} Lattice;

/* The lattice of at least `sites` sites in `room` that keeps them farthest apart. */
Lattice lattice_fit(Bounds room, bool wraps_x, bool wraps_y, size_t sites);

Vec2 lattice_site(const Lattice *lattice, size_t index);

#endif
