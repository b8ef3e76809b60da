#include "physics/exact/events.h"

#include "physics/collide/impact.h"
#include "physics/exact/fetch.h"
#include "physics/exact/predict.h"
#include "physics/exact/slots.h"

enum {
    EVENT_WORK = 16,
    /* Between layouts: about a hundred collisions a ball, which makes their cost negligible. */
    LAYOUT_WORK_A_BALL = 4000,
    LAYOUT_WORK_BESIDES = 200000,
    EVENTS_BETWEEN_CHECKS = 1024,
};

typedef enum { STILL_MOVING, AT_REST } Outcome;

static void replan(ExactSolver *exact, const Rules *rules, uint32_t index, Work *work)
{
    predict(exact, rules->gravity, index, FACE_NONE, work);
}

/* Brings a body to the present, where its course is about to change. Returns its time in flight. */
static double bring_to_now(ExactSolver *exact, Body *body, double gravity)
{
    const double flown = exact->now - body->time;
    ball_fly(&body->ball, gravity, flown);
    body->time = exact->now;
    body->hits++;
    return flown;
}

static Outcome note_flight(ExactSolver *exact, Body *body, double distance, double radius,
                           double restitution)
{
    if (distance >= REST_SHORT_FLIGHT * radius) {
        body->rattle = 0;
        return STILL_MOVING;
    }
    return rest_note_flight(&exact->watch, &body->rattle, distance / radius, restitution == 1)
               ? AT_REST
               : STILL_MOVING;
}

static Outcome hit_partner(ExactSolver *exact, World *world, uint32_t index, Run *run, Work *work)
{
    const Rules *rules = &world->rules;
    const uint32_t partner = exact->plans[index].partner;
    Body *a = &exact->bodies[index];
    Body *b = &exact->bodies[partner];
    const double flown =
        greater(bring_to_now(exact, a, rules->gravity), bring_to_now(exact, b, rules->gravity));
    const Collision collision = {
        .a = &a->ball,
        .b = &b->ball,
        .index_a = exact->plans[index].index,
        .index_b = exact->plans[partner].index,
        .normal = vec2_direction(rules_offset(rules, a->ball.position, b->ball.position)),
        .time = world->time};
    const double flight = impact_resolve(world, &collision, run).approach * flown;
    replan(exact, rules, index, work);
    replan(exact, rules, partner, work);

    const double radius = lesser(a->ball.radius, b->ball.radius);
    const double restitution = impact_material(world, &collision).restitution;
    const Outcome first = note_flight(exact, a, flight, radius, restitution);
    const Outcome second = note_flight(exact, b, flight, radius, restitution);
    return first == AT_REST ? first : second;
}

/* Whether a ball at the floor is too slow to leave it by more than round-off. */
static bool lies_on_floor(const Rules *rules, const Ball *ball, Side wall)
{
    return wall == SIDE_FLOOR &&
           ball->velocity.y * ball->velocity.y < rules->gravity * REST_NO_FLIGHT * ball->radius;
}

static Outcome hit_wall(ExactSolver *exact, World *world, uint32_t index, Run *run, Work *work)
{
    const Rules *rules = &world->rules;
    const Side wall = side_behind((Face)exact->plans[index].exit);
    Body *body = &exact->bodies[index];
    const double flown = bring_to_now(exact, body, rules->gravity);
    const Collision collision = {.a = &body->ball,
                                 .index_a = exact->plans[index].index,
                                 .fixture = wall,
                                 .normal = side_normal(wall),
                                 .time = world->time};
    const double flight = lies_on_floor(rules, &body->ball, wall)
                              ? 0
                              : impact_resolve(world, &collision, run).approach * flown;
    replan(exact, rules, index, work);
    if (lies_on_floor(rules, &body->ball, wall))
        return AT_REST;
    return note_flight(exact, body, flight, body->ball.radius,
                       impact_material(world, &collision).restitution);
}

static void wrap_round(int32_t *cell, int32_t last, double *position, double period)
{
    if (*cell < 0) {
        *cell = last;
        *position += period;
    } else if (*cell > last) {
        *cell = 0;
        *position -= period;
    }
}

static void cross_into_next_cell(ExactSolver *exact, const Rules *rules, uint32_t index, Work *work)
{
    Grid *grid = &exact->grid;
    Plan *plan = &exact->plans[index];
    const Face face = (Face)(plan->exit % FACE_NONE);
    grid_remove(grid, index, plan->cell, plan->level);
    plan->cell.x += grid_step(face).x;
    plan->cell.y += grid_step(face).y;
    if (grid->periodic) {
        Vec2 *position = &exact->bodies[index].ball.position;
        wrap_round(&plan->cell.x, grid->last.x, &position->x, grid->period.x);
        wrap_round(&plan->cell.y, grid->last.y, &position->y, grid->period.y);
    }
    grid_insert(grid, index, plan->cell, plan->level);
    predict(exact, rules->gravity, index, face, work);
}

static Outcome handle_event(ExactSolver *exact, World *world, uint32_t index, Run *run, Work *work)
{
    const Plan *plan = &exact->plans[index];
    if (plan->collision_time > exact->now) {
        if (plan->exit_is_wall)
            return hit_wall(exact, world, index, run, work);
        cross_into_next_cell(exact, &world->rules, index, work);
    } else if (exact->bodies[plan->partner].hits == plan->partner_hits) {
        return hit_partner(exact, world, index, run, work);
    } else {
        replan(exact, &world->rules, index, work);
    }
    return STILL_MOVING;
}

static Outcome check_progress(ExactSolver *exact, World *world, uint32_t latest)
{
    if (rest_is_stalled(&exact->watch, world->time, exact->tempo, exact->events, exact->count))
        return AT_REST;
    /* A layout forgets the rattles, so it waits while one may be growing into a jam. */
    if (exact->work_since_layout > (Work)LAYOUT_WORK_A_BALL * exact->count + LAYOUT_WORK_BESIDES &&
        exact->bodies[latest].rattle == 0) {
        slots_read(exact, world);
        slots_lay_out(exact, world);
    }
    return STILL_MOVING;
}

RunResult LANES_VARIANT(exact_take_events)(ExactSolver *exact, World *world, Run *run,
                                           Odometer *odometer)
{
    const double until = lesser(run->until, run->deadline);
    for (;;) {
        const double next = queue_first_time(&exact->queue);
        const double time = exact->epoch + next;
        if (time > until || odometer->ticks >= run->last_tick) {
            if (!run->stopped)
                world->time = greater(world->time, lesser(time, until));
            return run->stopped ? RUN_PAUSED : RUN_ARRIVED;
        }
        if (run_must_pause(run, odometer))
            return RUN_PAUSED;

        const uint32_t index = queue_first(&exact->queue);
        Work work = EVENT_WORK;
        exact->now = next;
        world->time = time;
        Outcome outcome = handle_event(exact, world, index, run, &work);
        if (exact->count > FETCH_FROM)
            fetch_ahead(exact, index);
        exact->work_since_layout += work;
        odometer->work += work;
        odometer->ticks++;
        if (++exact->events % EVENTS_BETWEEN_CHECKS == 0 && outcome == STILL_MOVING)
            outcome = check_progress(exact, world, index);
        if (outcome == AT_REST) {
            exact->resting = world->tags[exact->plans[index].index].id;
            return RUN_HANDOVER;
        }
    }
}
