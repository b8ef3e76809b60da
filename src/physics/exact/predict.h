/* Works out each ball's next event. These are the solver's inner loop, hence inline. */
#ifndef CAROM_PHYSICS_EXACT_PREDICT_H
#define CAROM_PHYSICS_EXACT_PREDICT_H

#include "physics/approach.h"
#include "physics/exact/state.h"

/* An approach slower than this share of the balls' speeds is round-off. Without it, balls that
 * have stuck together would collide for ever. */
#define PREDICT_LEAST_APPROACH 1e-13

typedef struct {
    const Body *bodies;
    uint32_t body;
    Ball ball; /* as it is now */
    double now, gravity;
    Plan *plan;
    Work work;
} Prediction;

static inline bool predict_is_round_off(const Approach *approach, const Ball *a, const Ball *b)
{
    const double least = PREDICT_LEAST_APPROACH * (a->radius + b->radius);
    return approach->closing * approach->closing <=
           least * least * (vec2_square(a->velocity) + vec2_square(b->velocity));
}

static inline void predict_meetings(void *context, const uint32_t *found, size_t count, Vec2 shift)
{
    Prediction *prediction = context;
    const Ball *ball = &prediction->ball;
    const Vec2 from = vec2_sub(ball->position, shift);
    Plan *plan = prediction->plan;
    for (size_t i = 0; i < count; i++) {
        const Body *body = &prediction->bodies[found[i]];
        Ball other = body->ball;
        ball_fly(&other, prediction->gravity, prediction->now - body->time);
        const Approach approach =
            approach_of(vec2_sub(other.position, from), vec2_sub(other.velocity, ball->velocity),
                        ball->radius + other.radius);
        /* One test for both ways of missing; it also passes over the ball itself. */
        if (lesser(-approach.closing, approach.discriminant) <= 0)
            continue;
        /* Balls that overlap and approach collide at once, so round-off lets none through. */
        const double time = prediction->now + greater(approach_time(&approach), 0);
        if (time < plan->meeting_time && !predict_is_round_off(&approach, ball, &other)) {
            plan->meeting_time = time;
            plan->partner = found[i];
            plan->partner_hits = body->hits;
        }
    }
    prediction->work += count;
}

/* Where a centre leaves its cell along one axis, and where it meets the wall. */
typedef struct {
    double edge, wall;
} Limit;

static inline Limit predict_limit(const Grid *grid, const Rules *rules, GridCell cell,
                                  double radius, bool upright, bool rising)
{
    const int32_t at = upright ? cell.x : cell.y;
    const int32_t outermost[] = {upright ? grid->first.x : grid->first.y,
                                 upright ? grid->last.x : grid->last.y};
    const double never[] = {-HUGE_VAL, HUGE_VAL};
    const double walls[] = {radius, (upright ? rules->size.x : rules->size.y) - radius};
    const double edge = (upright ? grid->origin.x : grid->origin.y) +
                        (at + rising) * (upright ? grid->cell_size.x : grid->cell_size.y);
    return (Limit){at == outermost[rising] && !grid->periodic ? never[rising] : edge,
                   rules->boundary == BOUNDARY_WALLS ? walls[rising] : never[rising]};
}

/* The time to the nearer limit at a steady speed, which may be 0. */
static inline double predict_straight(Limit limit, double position, double speed)
{
    const double time = lesser((limit.edge - position) / speed, (limit.wall - position) / speed);
    return speed == 0 ? HUGE_VAL : time;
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

/* Queues the sooner of a ball's meeting and its exit. One that has just `dropped` into its cell
 * may not rise out again, or it could cross the edge for ever at the top of its flight. */
static inline void predict_exit(Exact *exact, const Rules *rules, uint32_t index, bool dropped)
{
    const Grid *grid = &exact->grid;
    const Body *body = &exact->bodies[index];
    const Ball *ball = &body->ball;
    Plan *plan = &exact->plans[index];

    const bool rightwards = ball->velocity.x > 0;
    const double across =
        predict_straight(predict_limit(grid, rules, plan->cell, ball->radius, true, rightwards),
                         ball->position.x, ball->velocity.x);
    bool upwards = ball->velocity.y > rules->gravity * (exact->now - body->time);
    Limit limit = predict_limit(grid, rules, plan->cell, ball->radius, false, upwards);
    double along = HUGE_VAL;
    if (rules->gravity == 0) {
        along = predict_straight(limit, ball->position.y, ball->velocity.y);
    } else {
        if (upwards && !dropped)
            along = approach_time_to_cover(
                greater(lesser(limit.edge, limit.wall) - ball->position.y, 0), ball->velocity.y,
                -rules->gravity);
        upwards = isfinite(along);
        if (!upwards) {
            limit = predict_limit(grid, rules, plan->cell, ball->radius, false, false);
            along = predict_fall(ball->position.y - greater(limit.edge, limit.wall),
                                 ball->velocity.y, rules->gravity);
        }
    }
    const int sides[] = {SIDE_FLOOR + upwards, SIDE_LEFT + rightwards};
    plan->exit = (uint8_t)sides[across <= along];
    const double exit_time = greater(body->time + lesser(across, along), exact->now);
    queue_set(&exact->queue, index, lesser(exit_time, plan->meeting_time));
}

/* Plans a ball's next event. After it has `entered` a cell by a side, only the balls that came
 * into range need a test; with SIDE_NONE, all do. */
__attribute__((always_inline)) static inline void predict(Exact *exact, const Rules *rules,
                                                          uint32_t index, Side entered, Work *work)
{
    const Body *body = &exact->bodies[index];
    Plan *plan = &exact->plans[index];
    Prediction prediction = {exact->bodies, index, body->ball, exact->now, rules->gravity, plan, 0};
    ball_fly(&prediction.ball, rules->gravity, exact->now - body->time);
    if (entered == SIDE_NONE)
        plan->meeting_time = HUGE_VAL;
    grid_search(&exact->grid, plan->cell, plan->level, entered, predict_meetings, &prediction);
    predict_exit(exact, rules, index, entered == SIDE_FLOOR);
    *work += prediction.work;
}

#endif
