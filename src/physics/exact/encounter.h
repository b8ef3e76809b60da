/* Finds which of its neighbours a ball meets first. This is the solver's inner loop, hence inline;
 * and it avoids branches, as a gas makes every one of them a coin toss. */
#ifndef CAROM_PHYSICS_EXACT_ENCOUNTER_H
#define CAROM_PHYSICS_EXACT_ENCOUNTER_H

#include "physics/exact/state.h"
#include "physics/lanes.h"

/* An approach slower than this share of the balls' speeds is round-off. Without it, balls that
 * have stuck together would collide for ever. */
#define ENCOUNTER_LEAST_APPROACH 1e-13

/* The ball that looks for a partner, as it is now, in every lane. */
typedef struct {
    const Body *bodies;
    uint32_t index;
    double now, gravity;
    LaneVec2 position, velocity;
    Lanes radius;
} Seeker;

typedef struct {
    double delay; /* s; infinite if there is none */
    uint32_t partner;
} Encounter;

INLINE Seeker encounter_seeker(const Exact *exact, double gravity, uint32_t index)
{
    const Body *body = &exact->bodies[index];
    Ball ball = body->ball;
    if (exact->now > body->time)
        ball_fly(&ball, gravity, exact->now - body->time);
    return (Seeker){exact->bodies,
                    index,
                    exact->now,
                    gravity,
                    {lanes_all(ball.position.x), lanes_all(ball.position.y)},
                    {lanes_all(ball.velocity.x), lanes_all(ball.velocity.y)},
                    lanes_all(ball.radius)};
}

/* The time until it meets each of four balls, as in approach.h; infinity for a miss, and for
 * itself. */
INLINE Lanes encounter_delays(const Seeker *seeker, const uint32_t *four)
{
    const Body *a = &seeker->bodies[four[0]];
    const Body *b = &seeker->bodies[four[1]];
    const Body *c = &seeker->bodies[four[2]];
    const Body *d = &seeker->bodies[four[3]];
    const Lanes flown = seeker->now - (Lanes){a->time, b->time, c->time, d->time};
    const LaneVec2 velocity =
        lanes_gather(&a->ball.velocity, &b->ball.velocity, &c->ball.velocity, &d->ball.velocity);
    const LaneVec2 position =
        lanes_gather(&a->ball.position, &b->ball.position, &c->ball.position, &d->ball.position);
    LaneVec2 offset = {position.x + velocity.x * flown - seeker->position.x,
                       position.y + velocity.y * flown - seeker->position.y};
    LaneVec2 relative = {velocity.x - seeker->velocity.x, velocity.y - seeker->velocity.y};
    if (seeker->gravity > 0) {
        const Lanes fall = seeker->gravity * flown;
        offset.y -= fall * flown / 2;
        relative.y -= fall;
    }

    const Lanes reach =
        (Lanes){a->ball.radius, b->ball.radius, c->ball.radius, d->ball.radius} + seeker->radius;
    const Lanes closing = lanes_dot(offset, relative);
    const Lanes speed_square = lanes_dot(relative, relative);
    /* Balls that overlap and approach collide at once, so round-off lets none through. */
    const Lanes clearance = lanes_greater(lanes_dot(offset, offset) - reach * reach, lanes_all(0));
    /* It is the square of the reach times the speed of approach as they touch. */
    const Lanes discriminant = closing * closing - speed_square * clearance;
    const Lanes round_off = (speed_square + lanes_dot(seeker->velocity, seeker->velocity)) *
                            (reach * reach) * (ENCOUNTER_LEAST_APPROACH * ENCOUNTER_LEAST_APPROACH);
    return lanes_choose((closing < 0) & (discriminant > round_off),
                        clearance / (lanes_sqrt(discriminant) - closing), lanes_all(HUGE_VAL));
}

/* The sooner of `first` and the meetings with `count` balls, which have GRID_SPARE places after
 * them. They are taken `stride` at a time: LANES, or twice that where more are usual. */
INLINE Encounter encounter_first(const Seeker *seeker, Encounter first, uint32_t *balls,
                                 size_t count, size_t stride)
{
    uint32_t *const end = balls + count;
#pragma GCC unroll 8
    for (size_t spare = 0; spare < stride; spare++)
        end[spare] = seeker->index;
    do {
        const Lanes delays = encounter_delays(seeker, balls);
        const Least least =
            stride == LANES ? lanes_least_of_four(delays)
                            : lanes_least_of_eight(delays, encounter_delays(seeker, balls + LANES));
        first.partner = pick(least.value < first.delay, balls[least.lane], first.partner);
        first.delay = lesser(least.value, first.delay);
        balls += stride;
    } while (balls < end);
    return first;
}

#endif
