/* Works out when a ball leaves its cell or hits a wall, and which way. */
#ifndef CAROM_PHYSICS_EXACT_EXIT_H
#define CAROM_PHYSICS_EXACT_EXIT_H

#include "physics/collide/approach.h"
#include "physics/exact/state.h"
#include "physics/lanes.h"

/* The time until a ball under gravity comes down to `drop` below where it is. */
static inline double exit_by_falling(double drop, double rise_speed, double gravity)
{
    if (isinf(drop))
        return drop;
    if (rise_speed > 0)
        return (rise_speed + sqrt(greater(rise_speed * rise_speed + 2 * gravity * drop, 0))) /
               gravity;
    return drop > 0 ? approach_time_to_cover(drop, -rise_speed, gravity) : 0;
}

/* Replaces the times to two opposite faces with those under a gravity that pulls towards `down`. A
 * ball that has just dropped into its cell may not rise out again, or it could cross the edge for
 * ever at the top of its flight. */
INLINE Lanes exit_on_parabola(Lanes times, Lanes distances, Lanes speeds, Face down, double gravity,
                              double flown, Face entered)
{
    const Face up = down ^ 1;
    const double rise_speed = speeds[up];
    times[up] = entered != down && rise_speed > gravity * flown
                    ? approach_time_to_cover(greater(distances[up], 0), rise_speed, -gravity)
                    : HUGE_VAL;
    times[down] =
        isinf(times[up]) ? exit_by_falling(distances[down], rise_speed, gravity) : HUGE_VAL;
    return times;
}

__attribute__((noinline)) static Lanes exit_under_tilt(Lanes times, Lanes distances, Lanes speeds,
                                                       Vec2 gravity, double flown, Face entered)
{
    if (gravity.x != 0)
        times = exit_on_parabola(times, distances, speeds, gravity.x < 0 ? FACE_WEST : FACE_EAST,
                                 fabs(gravity.x), flown, entered);
    if (gravity.y != 0)
        times = exit_on_parabola(times, distances, speeds, gravity.y < 0 ? FACE_SOUTH : FACE_NORTH,
                                 fabs(gravity.y), flown, entered);
    return times;
}

INLINE Lanes exit_edges_of_cell(const CellBounds *bounds, GridCell at)
{
    const Lanes cell = {at.x, at.x, at.y, at.y};
    return lanes_choose(cell == bounds->outermost, lanes_all(HUGE_VAL),
                        bounds->first_edges + cell * bounds->pitches);
}

INLINE Lanes exit_edges_of_cage(Vec2 anchor, double reach)
{
    return (Lanes){-anchor.x, anchor.x, -anchor.y, anchor.y} + reach;
}

/* Returns how long after its own time a body passes one of the `edges` or hits a wall. Each lane is
 * one Face. */
INLINE double exit_delay(const ExactSolver *exact, double gravity, const Body *body, Plan *plan,
                         Lanes edges, Face entered)
{
    const Lanes outwards = {-1, 1, -1, 1};
    Ball seen = body->ball;
    const Ball *ball = &seen;
    if (gravity > 0 && exact->grid_falls) {
        seen = body_in_falling_grid(exact, *body, gravity).ball;
        gravity = 0;
    }
    const CellBounds *bounds = &exact->bounds;
    const Lanes walls = bounds->walls - ball->radius;
    const Lanes distances =
        lanes_lesser(edges, walls) -
        outwards * (Lanes){ball->position.x, ball->position.x, ball->position.y, ball->position.y};
    const Lanes speeds =
        outwards * (Lanes){ball->velocity.x, ball->velocity.x, ball->velocity.y, ball->velocity.y};
    Lanes times = lanes_choose(speeds > 0, distances / speeds, lanes_all(HUGE_VAL));
    if (gravity > 0)
        times = exact->gravity.y == -gravity && exact->gravity.x == 0
                    ? exit_on_parabola(times, distances, speeds, FACE_SOUTH, gravity,
                                       exact->now - body->time, entered)
                    : exit_under_tilt(times, distances, speeds, exact->gravity,
                                      exact->now - body->time, entered);
    const Least first = lanes_least_of_four(times);
    plan->exit = (uint8_t)first.lane;
    plan->exit_is_wall = lanes_bits(walls <= edges) >> first.lane & 1;
    return first.value;
}

#endif
