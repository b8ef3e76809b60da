/* Sums over all the balls. */
#ifndef CAROM_PHYSICS_TOTALS_H
#define CAROM_PHYSICS_TOTALS_H

#include "physics/model/world.h"

enum { FEWEST_IN_CROWD = 20 }; /* balls, for their statistics to be worth showing */

typedef struct {
    double mass;                       /* kg */
    double kinetic, potential, energy; /* J */
    double rotational;                 /* J, the part of `kinetic` that is in spin */
    double of_sides;                   /* J, the part that is in free pistons */
    double angular_momentum;           /* kg m²/s, about the origin; only in a world with spin */
    Vec2 momentum;                     /* kg m/s */
    Vec2 centre;                       /* m, of mass */
} Totals;

typedef struct {
    double lightest, heaviest; /* kg */
} MassRange;

Totals totals_of(const World *world);

/* kT, or NaN if there are too few balls. A drift across periodic edges is not heat. */
double totals_temperature(const World *world, const Totals *totals);

/* The energy that the ledger cannot account for. */
double totals_drift(const World *world, const Totals *totals);

MassRange totals_mass_range(const World *world);

/* Infinity if there are no balls. */
double totals_smallest_radius(const World *world);

/* The area of the balls from index `first` on. */
double totals_area(const World *world, uint32_t first);
/* The least rectangle that holds every ball whole; the box if there are none. */
Bounds totals_bounds(const World *world);

#endif
