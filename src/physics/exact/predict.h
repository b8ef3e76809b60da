/* Works out each ball's next event. This is the solver's inner loop, hence inline; and it avoids
 * branches, as a gas makes every one of them a coin toss. */
#ifndef CAROM_PHYSICS_EXACT_PREDICT_H
#define CAROM_PHYSICS_EXACT_PREDICT_H

#include "physics/approach.h"
#include "physics/exact/state.h"
#include "physics/lanes.h"

/* An approach slower than this share of the balls' speeds is round-off. Without it, balls that
 * have stuck together would collide for ever. */
#define PREDICT_LEAST_APPROACH 1e-13

typedef struct {
    const Body *bodies;
    uint32_t body;
    Ball ball; /* as it is now */
    double now, gravity;
    double meeting_time;
    uint32_t partner;
    Work work;
} Prediction;

/* When the ball meets each of four others, as in approach.h; infinity for a miss, and for itself.
 */
__attribute__((always_inline)) static inline Lanes predict_four(const Prediction *prediction,
                                                                Vec2 from, const uint32_t *four)
{
    const Ball *ball = &prediction->ball;
    const Body *a = &prediction->bodies[four[0]];
    const Body *b = &prediction->bodies[four[1]];
    const Body *c = &prediction->bodies[four[2]];
    const Body *d = &prediction->bodies[four[3]];
    const LaneVec2 position =
        lanes_gather(&a->ball.position, &b->ball.position, &c->ball.position, &d->ball.position);
    const LaneVec2 velocity =
        lanes_gather(&a->ball.velocity, &b->ball.velocity, &c->ball.velocity, &d->ball.velocity);
    const Lanes reach =
        (Lanes){a->ball.radius, b->ball.radius, c->ball.radius, d->ball.radius} + ball->radius;
    const Lanes flown = prediction->now - (Lanes){a->time, b->time, c->time, d->time};

    const Lanes fall = prediction->gravity * flown;
    const LaneVec2 offset = {position.x + velocity.x * flown - from.x,
                             position.y + (velocity.y - fall / 2) * flown - from.y};
    const LaneVec2 relative = {velocity.x - ball->velocity.x, velocity.y - fall - ball->velocity.y};
    const Lanes closing = offset.x * relative.x + offset.y * relative.y;
    const Lanes speed_square = relative.x * relative.x + relative.y * relative.y;
    const Lanes clearance = offset.x * offset.x + offset.y * offset.y - reach * reach;
    const Lanes discriminant = closing * closing - speed_square * clearance;
    const Lanes round_off = (speed_square + vec2_square(ball->velocity)) * (reach * reach) *
                            (PREDICT_LEAST_APPROACH * PREDICT_LEAST_APPROACH);
    const LaneMask meets = (closing < 0) & (discriminant > 0) & (closing * closing > round_off);
    /* Balls that overlap and approach collide at once, so round-off lets none through. */
    const Lanes delay =
        lanes_greater(clearance / (lanes_sqrt(lanes_greater(discriminant, lanes_all(0))) - closing),
                      lanes_all(0));
    return lanes_choose(meets, prediction->now + delay, lanes_all(HUGE_VAL));
}

__attribute__((always_inline)) static inline void predict_meetings(void *context, uint32_t *found,
                                                                   size_t count, Vec2 shift)
{
    Prediction *prediction = context;
    const Vec2 from = vec2_sub(prediction->ball.position, shift);
    for (size_t spare = 0; spare < LANES; spare++)
        found[count + spare] = prediction->body;
    size_t first = 0;
    do {
        const Lanes times = predict_four(prediction, from, found + first);
        const Lanes least = lanes_least(times);
        const uint32_t soonest = found[first + (size_t)__builtin_ctz(lanes_bits(times == least))];
        prediction->partner =
            pick(least[0] < prediction->meeting_time, soonest, prediction->partner);
        prediction->meeting_time = lesser(least[0], prediction->meeting_time);
        first += LANES;
    } while (first < count);
    prediction->work += count;
}

/* The time until a ball under gravity comes down to `drop` below where it is. */
static inline double predict_fall(double drop, double rise_speed, double gravity)
{
    if (isinf(drop))
        return drop;
    if (rise_speed > 0)
        return (rise_speed + sqrt(greater(rise_speed * rise_speed + 2 * gravity * drop, 0))) /
               gravity;
    return drop > 0 ? approach_time_to_cover(drop, -rise_speed, gravity) : 0;
}

/* Replaces the times to the floor's side and the ceiling's with those under gravity. */
static inline Lanes predict_parabola(Lanes times, Lanes distances, double rise_speed,
                                     double gravity, bool may_rise)
{
    times[SIDE_CEILING] =
        may_rise ? approach_time_to_cover(greater(distances[SIDE_CEILING], 0), rise_speed, -gravity)
                 : HUGE_VAL;
    times[SIDE_FLOOR] = isinf(times[SIDE_CEILING])
                            ? predict_fall(distances[SIDE_FLOOR], rise_speed, gravity)
                            : HUGE_VAL;
    return times;
}

/* Returns when a ball leaves its cell or hits a wall. Each lane is one Side. A ball that has just
 * `dropped` into its cell may not rise out again, or it could cross the edge for ever at the top of
 * its flight. */
__attribute__((always_inline)) static inline double
predict_exit(const Exact *exact, double gravity, const Body *body, Plan *plan, bool dropped)
{
    const Lanes outwards = {-1, 1, -1, 1};
    const Ball *ball = &body->ball;
    const Fences *fences = &exact->fences;
    const Lanes cell = {plan->cell.x, plan->cell.x, plan->cell.y, plan->cell.y};
    const Lanes edges = lanes_choose(cell == fences->outermost, lanes_all(HUGE_VAL),
                                     fences->first_edges + cell * fences->pitches);
    const Lanes walls = fences->walls - ball->radius;
    const Lanes distances =
        lanes_lesser(edges, walls) -
        outwards * (Lanes){ball->position.x, ball->position.x, ball->position.y, ball->position.y};
    const Lanes speeds =
        outwards * (Lanes){ball->velocity.x, ball->velocity.x, ball->velocity.y, ball->velocity.y};
    Lanes times = lanes_choose(speeds > 0, distances / speeds, lanes_all(HUGE_VAL));
    if (gravity > 0)
        times =
            predict_parabola(times, distances, ball->velocity.y, gravity,
                             !dropped && ball->velocity.y > gravity * (exact->now - body->time));
    const Lanes least = lanes_least(times);
    const int exit = __builtin_ctz(lanes_bits(times == least) | 1U << SIDE_CEILING);
    plan->exit = (uint8_t)exit;
    plan->exit_is_wall = lanes_bits(walls <= edges) >> exit & 1;
    return greater(body->time + least[0], exact->now);
}

/* Plans a ball's next event. After it has `entered` a cell by a side, only the balls that came
 * into range need a test; with SIDE_NONE, all do. */
__attribute__((always_inline)) static inline void predict(Exact *exact, const Rules *rules,
                                                          uint32_t index, Side entered, Work *work)
{
    const Body *body = &exact->bodies[index];
    Plan *plan = &exact->plans[index];
    const double planned = entered == SIDE_NONE ? HUGE_VAL : plan->meeting_time;
    Prediction prediction = {exact->bodies,  index,   body->ball, exact->now,
                             rules->gravity, planned, index,      0};
    ball_fly(&prediction.ball, rules->gravity, exact->now - body->time);
    grid_search(&exact->grid, plan->cell, plan->level, entered, predict_meetings, &prediction);
    const double exit_time = predict_exit(exact, rules->gravity, body, plan, entered == SIDE_FLOOR);

    /* A meeting that was planned before stands, even if stale: it is the cue to look again. */
    const bool sooner = entered == SIDE_NONE || prediction.meeting_time < planned;
    plan->partner = pick(sooner, prediction.partner, plan->partner);
    plan->partner_hits = pick(sooner, exact->bodies[prediction.partner].hits, plan->partner_hits);
    plan->meeting_time = prediction.meeting_time;
    queue_set(&exact->queue, index, lesser(exit_time, plan->meeting_time));
    *work += prediction.work;
}

#endif
