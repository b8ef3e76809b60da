/* When a point on a parabola meets a line, a circle, a piece or a region. */
#ifndef CAROM_PHYSICS_COLLIDE_FLIGHT_H
#define CAROM_PHYSICS_COLLIDE_FLIGHT_H

#include "physics/model/piece.h"

typedef struct {
    Vec2 position, velocity, acceleration;
} Flight;

static inline Flight flight_of(const Ball *ball, Vec2 gravity)
{
    return (Flight){ball->position, ball->velocity, gravity};
}

static inline Vec2 flight_at(const Flight *flight, double time)
{
    return vec2_add_scaled(flight->position,
                           vec2_add_scaled(flight->velocity, flight->acceleration, time / 2), time);
}

/* Of its path up to a finite time, widened by `reach`. */
Bounds flight_bounds(const Flight *flight, double time, double reach);

/* A time before which it cannot have gone this far. */
double flight_time_to_cover(const Flight *flight, double distance);

/* Each gives the first time up to `limit` that there is no gap and the flight closes in, or
 * infinity. */

/* The plane is `gap` away along `normal`. `size` is that of the ball, to judge round-off by. */
double flight_time_to_plane(const Flight *flight, Vec2 normal, double gap, double size,
                            double limit);

double flight_time_to_disk(const Flight *flight, Vec2 centre, double reach, double limit);

/* From inside a circle. This limit and the next must be finite. */
double flight_time_to_leave(const Flight *flight, Vec2 centre, double radius, double limit);

double flight_time_to_piece(const Flight *flight, double radius, const Piece *piece, double limit);

/* 0 if it is there already, whichever way it goes. */
double flight_time_to_region(const Flight *flight, const Region *region, double limit);

#endif
