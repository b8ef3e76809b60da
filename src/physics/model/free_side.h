/* A side that is a free piston: hits and contacts move it, its push presses it inwards, and it has
 * weight. Between changes it is on a parabola, which its Drive holds. */
#ifndef CAROM_PHYSICS_MODEL_FREE_SIDE_H
#define CAROM_PHYSICS_MODEL_FREE_SIDE_H

#include "physics/model/world.h"

/* m/s² inwards, by its push and its weight. */
double free_side_field(const World *world, Side side);

/* Whether it stands at an end of its travel, so that what moves it at this speed inwards cannot. */
bool free_side_is_stopped(const World *world, Side side, double time, double inwards);

/* For a hit, which drives it outwards; 0 for any other fixture. */
double free_side_inverse_mass(const World *world, Fixture fixture, double time);

/* J, that its push has done since its parabola began, and that is not yet in the ledger. */
double free_side_pending_work(const World *world, Side side, double time);

/* Begins a new parabola now, with this much less speed inwards, and enters the work of the last. */
void free_side_kick(World *world, Side side, double change, double time);

/* It has reached an end of its travel, and stops dead. That is lost. */
void free_side_stop(World *world, Side side);

/* For a solver that starts: begins a new parabola for each. The ledger must be up to date. */
void free_sides_start(World *world);

typedef struct {
    double kinetic, potential; /* J */
} SideEnergy;

SideEnergy free_sides_energy(const World *world);

#endif
