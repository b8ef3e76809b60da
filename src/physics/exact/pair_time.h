/* Finds which of its neighbours a ball meets first. This is the solver's inner loop, hence inline;
 * and it avoids branches, as a gas makes every one of them a coin toss. */
#ifndef CAROM_PHYSICS_EXACT_PAIR_TIME_H
#define CAROM_PHYSICS_EXACT_PAIR_TIME_H

#include "physics/exact/state.h"
#include "physics/lanes.h"

/* The ball that looks for a partner, as it is now, in every lane. */
typedef struct {
    const Body *bodies;
    uint32_t index;
    double now;
    bool falls;
    Vec2 gravity;
    double touching;
    unsigned touches; /* counts the balls that touch it */
    LaneVec2 position, velocity;
    Lanes radius;
} Query;

typedef struct {
    double delay; /* s; infinite if there is none */
    uint32_t partner;
} Prediction;

INLINE Query pair_query(const ExactSolver *exact, bool falls, uint32_t index)
{
    const Body *body = &exact->bodies[index];
    Ball ball = body->ball;
    if (exact->now > body->time && falls)
        ball_fly(&ball, exact->gravity, exact->now - body->time);
    else if (exact->now > body->time)
        ball.position = slot_position_now(exact, index);
    return (Query){exact->bodies,
                   index,
                   exact->now,
                   falls,
                   exact->gravity,
                   exact->touching,
                   0,
                   {lanes_all(ball.position.x), lanes_all(ball.position.y)},
                   {lanes_all(ball.velocity.x), lanes_all(ball.velocity.y)},
                   lanes_all(ball.radius)};
}

/* The time until it meets each of four balls, as in approach.h; infinity for a miss, and for
 * itself. With a `period`, it meets the nearest copy of each. */
INLINE Lanes pair_delays(Query *query, const uint32_t *four, const Vec2 *period)
{
    const Body *a = &query->bodies[four[0]];
    const Body *b = &query->bodies[four[1]];
    const Body *c = &query->bodies[four[2]];
    const Body *d = &query->bodies[four[3]];
    const Lanes flown = query->now - (Lanes){a->time, b->time, c->time, d->time};
    const LaneVec2 velocity =
        lanes_gather(&a->ball.velocity, &b->ball.velocity, &c->ball.velocity, &d->ball.velocity);
    const LaneVec2 position =
        lanes_gather(&a->ball.position, &b->ball.position, &c->ball.position, &d->ball.position);
    LaneVec2 offset = {position.x + velocity.x * flown - query->position.x,
                       position.y + velocity.y * flown - query->position.y};
    if (period)
        offset = (LaneVec2){lanes_nearest_copy(offset.x, period->x),
                            lanes_nearest_copy(offset.y, period->y)};
    LaneVec2 relative = {velocity.x - query->velocity.x, velocity.y - query->velocity.y};
    if (query->falls) {
        const LaneVec2 fall = {query->gravity.x * flown, query->gravity.y * flown};
        offset = (LaneVec2){offset.x + fall.x * flown / 2, offset.y + fall.y * flown / 2};
        relative = (LaneVec2){relative.x + fall.x, relative.y + fall.y};
    }

    const Lanes reach =
        (Lanes){a->ball.radius, b->ball.radius, c->ball.radius, d->ball.radius} + query->radius;
    const Lanes closing = lanes_dot(offset, relative);
    const Lanes speed_square = lanes_dot(relative, relative);
    /* Balls that overlap and approach collide at once, so round-off lets none through. */
    const Lanes excess = lanes_dot(offset, offset) - reach * reach;
    const Lanes clearance = lanes_greater(excess, lanes_all(0));
    query->touches +=
        (unsigned)__builtin_popcount(lanes_bits(lanes_magnitude(excess) <= query->touching));
    /* It is the square of the reach times the speed of approach as they touch. */
    const Lanes discriminant = closing * closing - speed_square * clearance;
    const Lanes round_off = (speed_square + lanes_dot(query->velocity, query->velocity)) *
                            (reach * reach) * (SPEED_ROUND_OFF * SPEED_ROUND_OFF);
    return lanes_choose((closing < 0) & (discriminant > round_off),
                        clearance / (lanes_sqrt(discriminant) - closing), lanes_all(HUGE_VAL));
}

/* The sooner of `first` and the hits on `count` balls, which have GRID_SPARE places after
 * them. They are taken `stride` at a time: LANES, or twice that where more are usual. */
INLINE Prediction pair_first(Query *query, Prediction first, uint32_t *balls, size_t count,
                             size_t stride)
{
    uint32_t *const end = balls + count;
#pragma GCC unroll 8
    for (size_t spare = 0; spare < stride; spare++)
        end[spare] = query->index;
    do {
        const Lanes delays = pair_delays(query, balls, NULL);
        const Least least =
            stride == LANES ? lanes_least_of_four(delays)
                            : lanes_least_of_eight(delays, pair_delays(query, balls + LANES, NULL));
        first.partner = pick(least.value < first.delay, balls[least.lane], first.partner);
        first.delay = lesser(least.value, first.delay);
        balls += stride;
    } while (balls < end);
    return first;
}

INLINE Prediction pair_first_in_cage(Query *query, const Cage *cage, const Vec2 *period)
{
    const uint32_t *balls = cage->neighbors;
    const Least least = lanes_least_of_eight(pair_delays(query, balls, period),
                                             pair_delays(query, balls + LANES, period));
    if (__builtin_expect(cage->count <= 2 * LANES, true))
        return (Prediction){least.value, balls[least.lane]};
    const Least last =
        lanes_least_of_four(pair_delays(query, balls + MOST_NEIGHBORS - LANES, period));
    return last.value < least.value
               ? (Prediction){last.value, balls[MOST_NEIGHBORS - LANES + last.lane]}
               : (Prediction){least.value, balls[least.lane]};
}

#endif
