#include "physics/exact/lookahead.h"

#include "physics/collide/pocket.h"
#include "physics/exact/decelerate.h"

#include <float.h>

enum { LOOK_WORK = 10, PIECE_WORK = 2 };
static const double CELLS_AHEAD = 2; /* of the pieces' grid */

typedef struct {
    const PieceGrid *grid; /* that is being searched */
    NextKind kind;         /* of meeting one of its pieces */
    Flight flight;
    double radius;
    ApparatusPlan first; /* its time is from now */
    Work work;
    bool by_free_side;
} Lookahead;

static void keep_sooner(Lookahead *ahead, double delay, NextKind kind, Fixture fixture)
{
    if (delay < ahead->first.time ||
        (delay == ahead->first.time && ahead->first.kind == NEXT_LOOK && isfinite(delay)))
        ahead->first = (ApparatusPlan){.time = delay, .fixture = fixture, .kind = kind};
}

/* A free piston comes no farther than `deepest`. */
static void look_at_side(Lookahead *ahead, const World *world, Side side, double deepest)
{
    const Drive *drive = &world->apparatus.sides[side].drive;
    const Stroke stroke = drive_stroke(drive, world->time);
    const Vec2 normal = side_normal(side);
    const double clear =
        side_of_box(&world->rules, side) - vec2_dot(ahead->flight.position, normal) - ahead->radius;
    const double stroke_left = stroke.until - world->time;
    /* A ball out of a shaker's range need not look again at each of its strokes. */
    const double to_range = clear - (drive_is_free(drive) ? deepest : drive_deepest(drive));
    const double safe =
        to_range > 0 ? flight_time_to_plane(&ahead->flight, normal, to_range, 0, HUGE_VAL) : 0;
    if (drive_is_free(drive) && to_range > TOUCHING * ahead->radius) {
        keep_sooner(ahead, safe, NEXT_LOOK, side);
        return;
    }
    ahead->by_free_side |= drive_is_free(drive);
    keep_sooner(ahead, greater(safe, stroke_left), NEXT_LOOK, side);
    const Flight relative = {
        ahead->flight.position, vec2_add_scaled(ahead->flight.velocity, normal, stroke.speed),
        vec2_add_scaled(ahead->flight.acceleration, normal, stroke.acceleration)};
    keep_sooner(
        ahead,
        flight_time_to_plane(&relative, normal, clear - stroke.inset, ahead->radius, stroke_left),
        NEXT_HIT, side);
}

static void test_pieces(void *context, const uint32_t *pieces, size_t count, Vec2 shift)
{
    Lookahead *ahead = context;
    Flight flight = ahead->flight;
    flight.position = vec2_sub(flight.position, shift);
    for (size_t i = 0; i < count; i++)
        keep_sooner(ahead,
                    flight_time_to_piece(&flight, ahead->radius, &ahead->grid->pieces[pieces[i]],
                                         ahead->first.time),
                    ahead->kind, FIRST_PIECE + pieces[i]);
    ahead->work += count * PIECE_WORK;
}

static double distance_to(Bounds bounds, Vec2 point)
{
    return greater(greater(bounds.low.x - point.x, point.x - bounds.high.x),
                   greater(greater(bounds.low.y - point.y, point.y - bounds.high.y), 0));
}

static void look_at_pieces(Lookahead *ahead, const Rules *rules, const PieceGrid *grid,
                           NextKind kind)
{
    ahead->grid = grid;
    ahead->kind = kind;
    /* From far away it looks far ahead, so a ball that leaves for good soon costs nothing. */
    const double distance = CELLS_AHEAD * greater(grid->cell_size, ahead->radius) +
                            distance_to(grid->bounds, ahead->flight.position);
    keep_sooner(ahead, flight_time_to_cover(&ahead->flight, distance), NEXT_LOOK, 0);
    if (isfinite(ahead->first.time))
        piece_grid_search(grid, rules,
                          flight_bounds(&ahead->flight, ahead->first.time, ahead->radius),
                          test_pieces, ahead);
}

Work lookahead_plan(ExactSolver *exact, const World *world, uint32_t slot)
{
    const Rules *rules = &world->rules;
    const Body *body = &exact->bodies[slot];
    Ball ball = body->ball;
    ball_fly(&ball, exact->gravity, exact->now - body->time);
    Lookahead ahead = {.flight = flight_of(&ball, exact->gravity),
                       .radius = ball.radius,
                       .first = {.time = HUGE_VAL},
                       .work = LOOK_WORK};
    if (exact->decelerates) {
        double until_stop;
        ahead.flight = decelerate_flight(exact, slot, &until_stop);
        keep_sooner(&ahead, until_stop, NEXT_STOP, 0);
    }
    if (rules_wraps(rules))
        keep_sooner(&ahead,
                    flight_time_to_cover(&ahead.flight, lesser(rules->size.x, rules->size.y) / 4),
                    NEXT_LOOK, 0);
    for (Side side = SIDE_LEFT; exact->moving_sides >> side; side++)
        if (exact->moving_sides >> side & 1)
            look_at_side(&ahead, world, side, exact->bands[side].high);
    if (exact->sleepers.count > 0)
        look_at_pieces(&ahead, rules, &exact->sleepers, NEXT_SLEEPER);
    if (world->apparatus.grid.count > 0)
        look_at_pieces(&ahead, rules, &world->apparatus.grid, NEXT_HIT);
    if (pocket_any(world)) {
        const PocketEntry entry = pocket_next(world, &ahead.flight, ahead.first.time);
        keep_sooner(&ahead, entry.delay, NEXT_POCKET, entry.pocket);
    }

    ApparatusPlan *plan = &exact->apparatus_plans[slot];
    *plan = ahead.first;
    /* The clock must move between two looks. */
    plan->time = exact->now +
                 greater(plan->time, plan->kind == NEXT_LOOK ? 4 * DBL_EPSILON * world->time : 0);
    plan->hits = body->hits;
    plan->by_free_side = ahead.by_free_side;
    return ahead.work;
}
