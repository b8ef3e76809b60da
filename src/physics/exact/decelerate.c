#include "physics/exact/decelerate.h"

#include "physics/exact/exit.h"
#include "physics/model/slowing.h"

enum { QUARTIC_WORK = 4 };

typedef struct {
    const ExactSolver *exact;
    uint32_t slot;
    Flight flight;
    double until_stop; /* s */
    double delay;      /* s, to the first hit so far */
    uint32_t partner;
    unsigned touches;
    Work work;
} PartnerSearch;

void decelerate_fly(World *world, Ball *ball, Spin *spin, double duration)
{
    const double deceleration = world->rules.deceleration;
    const double moving = lesser(duration, vec2_length(ball->velocity) / deceleration);
    const double before = world_energy_of(world, ball, spin ? *spin : NO_SPIN);
    slowing_fly(ball, deceleration, duration);
    if (spin)
        slowing_turn(spin, ball->radius, deceleration, duration);
    ledger_lose(&world->ledger, before - world_energy_of(world, ball, spin ? *spin : NO_SPIN),
                world->time - duration + moving / 2);
}

Flight decelerate_flight(const ExactSolver *exact, uint32_t slot, double *until_stop)
{
    const Body *body = &exact->bodies[slot];
    Ball ball = body->ball;
    slowing_fly(&ball, exact->deceleration, exact->now - body->time);
    *until_stop = slowing_time(&ball, exact->deceleration);
    return (Flight){ball.position, ball.velocity, slowing_acceleration(&ball, exact->deceleration)};
}

/* Only up to the first stop of the two: the ball that stops looks again. */
static void test_partners(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    PartnerSearch *search = context;
    const Body *bodies = search->exact->bodies;
    for (const uint32_t *other = found; other < found + count; other++) {
        double until_stop;
        const Flight flight = decelerate_flight(search->exact, *other, &until_stop);
        const double limit = lesser(lesser(until_stop, search->until_stop), search->delay);
        const Vec2 offset = vec2_sub(vec2_add(flight.position, shift), search->flight.position);
        const double reach = bodies[*other].ball.radius + bodies[search->slot].ball.radius;
        search->touches += fabs(vec2_square(offset) - reach * reach) <= search->exact->touching;
        if (*other == search->slot || isinf(lesser(until_stop, search->until_stop)))
            continue;
        const Flight relative = {offset, vec2_sub(flight.velocity, search->flight.velocity),
                                 vec2_sub(flight.acceleration, search->flight.acceleration)};
        const double delay = flight_time_to_disk(&relative, (Vec2){0, 0}, reach, limit);
        if (delay < search->delay) {
            search->delay = delay;
            search->partner = *other;
        }
    }
    search->work += count * QUARTIC_WORK;
}

/* The path is straight, so the way out is that of a ball that does not slow; only it is later. */
static double plan_exit(ExactSolver *exact, uint32_t slot, const PartnerSearch *search)
{
    const Body now = {.ball = {search->flight.position, search->flight.velocity,
                               exact->bodies[slot].ball.radius, 0}};
    const double steady =
        greater(exit_delay(exact, 0, &now, &exact->plans[slot],
                           exit_edges_of_cell(&exact->bounds, exact->plans[slot].cell), FACE_NONE),
                0);
    const double left = 1 - 2 * steady / search->until_stop;
    return left > 0 ? exact->now + 2 * steady / (1 + sqrt(left)) : HUGE_VAL;
}

double decelerate_predict(ExactSolver *exact, uint32_t slot, Face entered, Work *work)
{
    Plan *plan = &exact->plans[slot];
    PartnerSearch search = {.exact = exact, .slot = slot, .delay = HUGE_VAL, .partner = slot};
    search.flight = decelerate_flight(exact, slot, &search.until_stop);
    grid_search_anywhere(&exact->grid, plan->cell, plan->level, entered, test_partners, &search);
    *work += search.work;
    exact->touches += search.touches;
    return plan_next(exact, slot, entered, search.delay, search.partner,
                     plan_exit(exact, slot, &search));
}
