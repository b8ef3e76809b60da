#include "physics/exact/events.h"

#include "physics/collide/fixtures.h"
#include "physics/collide/impact.h"
#include "physics/collide/pocket.h"
#include "physics/exact/cages.h"
#include "physics/exact/crowd.h"
#include "physics/exact/fetch.h"
#include "physics/exact/lookahead.h"
#include "physics/exact/merge.h"
#include "physics/exact/predict.h"
#include "physics/exact/slots.h"
#include "physics/model/effort.h"

enum {
    EVENT_WORK = 16,
    /* Between layouts: about a hundred collisions a ball, which makes their cost negligible. */
    LAYOUT_WORK_A_BALL = 4000,
    OPEN_LAYOUT_WORK_A_BALL = 400, /* there the balls spread, and want larger cells */
    LAYOUT_WORK_BESIDES = 200000,
    EVENTS_BETWEEN_CHECKS = 1024,
};

/* After LAID_OUT, a slot may hold another ball. */
typedef enum { STILL_MOVING, LAID_OUT, AT_REST, SIDE_STALLED } Outcome;

/* A plain gas gets a copy of its own, with no gravity to keep in registers. */
INLINE double predict_by_cells(ExactSolver *exact, double gravity, uint32_t index, Face entered,
                               Work *work)
{
    return gravity > 0 ? predict(exact, gravity, index, entered, work)
                       : predict(exact, 0, index, entered, work);
}

static double plan_by_cells(ExactSolver *exact, const World *world, uint32_t index, Work *work)
{
    if (exact->apparatus_plans && exact->apparatus_plans[index].hits != exact->bodies[index].hits)
        *work += lookahead_plan(exact, world, index);
    return predict_by_cells(exact, world->rules.gravity, index, FACE_NONE, work);
}

static double plan_by_cages(ExactSolver *exact, uint32_t index, Work *work)
{
    return predict_in_cage(exact, index, work);
}

/* Returns the time of its next event, for the queue. */
INLINE double plan_anew(ExactSolver *exact, const World *world, uint32_t index, Work *work)
{
    return exact->cages ? plan_by_cages(exact, index, work)
                        : plan_by_cells(exact, world, index, work);
}

INLINE void replan(ExactSolver *exact, const World *world, uint32_t index, Work *work)
{
    queue_set(&exact->queue, index, plan_anew(exact, world, index, work));
}

/* Brings a body to the present, where its course is about to change. Returns its time in flight. */
INLINE double bring_to_now(ExactSolver *exact, World *world, uint32_t slot)
{
    Body *body = &exact->bodies[slot];
    const double flown = exact->now - body->time;
    if (__builtin_expect(exact->spins || exact->books_flights, false))
        slots_fly(exact, world, &body->ball, slot_spin(exact, slot), flown);
    else if (world->rules.gravity > 0)
        ball_fly(&body->ball, exact->gravity, flown);
    else
        body->ball.position = slot_position_now(exact, slot);
    body->time = exact->now;
    body->hits++;
    return flown;
}

/* Takes in a hit after a flight of so many radii. Returns whether such hits have collapsed. */
INLINE bool wear_out(const ExactSolver *exact, Body *body, double flight, double restitution)
{
    if (__builtin_expect(flight >= SHORT_FLIGHT, true)) {
        body->wear = 0;
        return false;
    }
    const Wear wear = wear_after(body->wear * WEAR_UNIT, flight, restitution, exact->mass_ratio);
    body->wear = (uint32_t)ceil(lesser(wear, 1) / WEAR_UNIT);
    return wear_is_complete(wear);
}

INLINE unsigned fixtures_touching(ExactSolver *exact, World *world, const Ball *ball)
{
    if (exact->apparatus_plans)
        return crowd_fixtures_touching(exact, world, ball);
    const Lanes gaps = exact->bounds.walls - (Lanes){-ball->position.x, ball->position.x,
                                                     -ball->position.y, ball->position.y};
    return (unsigned)__builtin_popcount(lanes_bits(gaps <= (1 + TOUCHING) * ball->radius));
}

/* Two bodies were bounced as if they were alone, which they nearly always are. Planning their next
 * events has shown that others touch them, so the bounce is taken back. */
__attribute__((noinline)) static Outcome strike_crowd(ExactSolver *exact, World *world,
                                                      Collision collision, Bounce hit, Pair slots,
                                                      Run *run, Work *work)
{
    impact_undo(&collision, &hit.before);
    if (!crowd_strike(exact, world, slots.a, slots.b, run, work)) {
        hit = impact_bounce(world, &collision);
        impact_enter(world, &collision, &hit, run);
    }
    for (const uint32_t *slot = (uint32_t[]){slots.a, slots.b}, *end = slot + 2; slot < end; slot++)
        slots_redirect(exact, world, *slot, exact->bodies[*slot].ball.velocity,
                       exact->spins ? exact->spins[*slot].rate : 0);
    if (exact->moving_sides && effort_waiting(world) != exact->waiting_sides)
        return SIDE_STALLED;
    return crowd_is_lasting(exact) ? AT_REST : STILL_MOVING;
}

static Outcome hit_partner(ExactSolver *exact, World *world, uint32_t index, Run *run, Work *work)
{
    const Rules *rules = &world->rules;
    const uint32_t partner = exact->plans[index].partner;
    Body *a = &exact->bodies[index];
    Body *b = &exact->bodies[partner];
    const double flown_by_a = bring_to_now(exact, world, index);
    const double flown = greater(flown_by_a, bring_to_now(exact, world, partner));
    const Collision collision = {
        .a = &a->ball,
        .b = &b->ball,
        .index_a = exact->plans[index].index,
        .index_b = exact->plans[partner].index,
        .normal = vec2_direction(rules_offset(rules, a->ball.position, b->ball.position)),
        .time = world->time,
        .spin_a = slot_spin(exact, index),
        .spin_b = slot_spin(exact, partner)};
    const Bounce hit = impact_bounce(world, &collision);
    exact->touches =
        fixtures_touching(exact, world, &a->ball) + fixtures_touching(exact, world, &b->ball);
    const double next = plan_anew(exact, world, index, work);
    queue_set_two(&exact->queue, index, next, partner, plan_anew(exact, world, partner, work));
    if (__builtin_expect(exact->touches <= 2, true)) {
        impact_enter(world, &collision, &hit, run);
    } else {
        const Outcome outcome =
            strike_crowd(exact, world, collision, hit, (Pair){index, partner}, run, work);
        if (outcome != STILL_MOVING)
            return outcome;
    }

    const double flight = hit.response.approach * flown / lesser(a->ball.radius, b->ball.radius);
    const double restitution = impact_material(world, &collision).restitution;
    const bool a_is_worn = wear_out(exact, a, flight, restitution);
    if (!wear_out(exact, b, flight, restitution) && !a_is_worn)
        return STILL_MOVING;
    if (!exact->ends_collapses || restitution == 1)
        return AT_REST;
    if (flight > TINY_FLIGHT)
        return STILL_MOVING;
    crowd_collapse(exact, world, index, work);
    return crowd_is_lasting(exact) ? AT_REST : STILL_MOVING;
}

/* Whether a ball is too slow to rise `height` radii from a side or an obstacle, which may curve, or
 * move along `stroke`. */
static bool lies_on(Vec2 gravity, const Ball *ball, const Touch *touch, const Stroke *stroke,
                    double height)
{
    const double speed = vec2_dot(ball->velocity, touch->normal) + stroke->speed;
    const double pressing = stroke->acceleration + vec2_dot(gravity, touch->normal) -
                            touch->curvature * vec2_square(ball->velocity);
    return speed * speed < 2 * pressing * height * ball->radius;
}

__attribute__((noinline)) static Outcome
hit_fixture(ExactSolver *exact, World *world, uint32_t index, Fixture fixture, Run *run, Work *work)
{
    Body *body = &exact->bodies[index];
    const double flown = bring_to_now(exact, world, index);
    const Touch touch = fixture_touch(world, fixture, &body->ball, NULL);
    const Stroke stroke = apparatus_stroke(&world->apparatus, fixture, world->time);
    const Collision collision = {.a = &body->ball,
                                 .index_a = exact->plans[index].index,
                                 .fixture = fixture,
                                 .normal = touch.normal,
                                 .time = world->time,
                                 .spin_a = slot_spin(exact, index)};
    /* A ball that is put on a track stands off it by the digits that were typed. */
    const double least_height = flown == world->time ? TINY_FLIGHT : TOUCHING;
    if (!apparatus_is_warm(&world->apparatus, fixture) &&
        lies_on(exact->gravity, &body->ball, &touch, &stroke, least_height))
        return AT_REST;
    const Bounce hit = impact_bounce(world, &collision);
    exact->touches = fixtures_touching(exact, world, &body->ball);
    replan(exact, world, index, work);
    if (exact->touches <= 1) {
        impact_enter(world, &collision, &hit, run);
    } else {
        const Outcome outcome =
            strike_crowd(exact, world, collision, hit, (Pair){index, index}, run, work);
        if (outcome != STILL_MOVING)
            return outcome;
    }
    if (stroke.speed > 0 && effort_waiting(world) != exact->waiting_sides)
        return SIDE_STALLED;
    const Stroke after = apparatus_stroke(&world->apparatus, fixture, world->time);
    return lies_on(exact->gravity, &body->ball, &touch, &after, TOUCHING) ||
                   wear_out(exact, body, hit.response.approach * flown / body->ball.radius,
                            impact_material(world, &collision).restitution)
               ? AT_REST
               : STILL_MOVING;
}

static Outcome meet_apparatus(ExactSolver *exact, World *world, uint32_t index, Run *run,
                              Work *work)
{
    const ApparatusPlan *plan = &exact->apparatus_plans[index];
    if (plan->kind == NEXT_HIT)
        return hit_fixture(exact, world, index, plan->fixture, run, work);
    if (plan->kind == NEXT_SLEEPER)
        return AT_REST;
    if (plan->kind == NEXT_POCKET) {
        bring_to_now(exact, world, index);
        pocket_take(world, plan->fixture, exact->plans[index].index, &exact->bodies[index].ball,
                    exact->spins ? exact->spins[index] : NO_SPIN);
        slots_remove(exact, index);
        /* Only the other solver knows when all are at rest. */
        return exact->sleepers.count > 0 && exact->vacancies == exact->count ? AT_REST
                                                                             : STILL_MOVING;
    }
    if (plan->kind == NEXT_STOP) {
        bring_to_now(exact, world, index);
        exact->bodies[index].ball.velocity = (Vec2){0, 0};
    }
    *work += lookahead_plan(exact, world, index);
    replan(exact, world, index, work);
    return STILL_MOVING;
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
    queue_set(&exact->queue, index, predict_by_cells(exact, rules->gravity, index, face, work));
}

static Outcome leave_cage(ExactSolver *exact, World *world, uint32_t index, Work *work)
{
    *work += cages_renew(exact, &world->rules, index);
    if (!exact->too_crowded) {
        replan(exact, world, index, work);
        return STILL_MOVING;
    }
    slots_read(exact, world);
    slots_lay_out(exact, world);
    return LAID_OUT;
}

static Outcome handle_event(ExactSolver *exact, World *world, uint32_t index, Run *run, Work *work)
{
    const Plan *plan = &exact->plans[index];
    if (exact->apparatus_plans && exact->apparatus_plans[index].time <= exact->now)
        return meet_apparatus(exact, world, index, run, work);
    if (plan->collision_time > exact->now) {
        if (plan->exit_is_wall)
            return hit_fixture(exact, world, index, side_behind((Face)plan->exit), run, work);
        if (exact->cages)
            return leave_cage(exact, world, index, work);
        cross_into_next_cell(exact, &world->rules, index, work);
    } else if (exact->bodies[plan->partner].hits == plan->partner_hits) {
        if (__builtin_expect(!world->rules.stick, true))
            return hit_partner(exact, world, index, run, work);
        *work += merge_slots(exact, world, index, plan->partner, run);
        return LAID_OUT;
    } else {
        replan(exact, world, index, work);
    }
    return STILL_MOVING;
}

static void lay_out_if_due(ExactSolver *exact, World *world, uint32_t latest)
{
    const Work a_ball =
        world->rules.boundary == BOUNDARY_OPEN ? OPEN_LAYOUT_WORK_A_BALL : LAYOUT_WORK_A_BALL;
    /* A layout forgets all wear, so it waits while some may be growing into a jam. */
    if (exact->work_since_layout > a_ball * exact->count + LAYOUT_WORK_BESIDES &&
        exact->bodies[latest].wear == 0) {
        slots_read(exact, world);
        slots_lay_out(exact, world);
    }
}

/* Changes whenever a free piston has had an impulse. */
static double impulse_on_free_sides(const World *world)
{
    double sum = 0;
    for (Side side = SIDE_LEFT; world->apparatus.free_sides >> side; side++)
        if (apparatus_is_free(&world->apparatus, side))
            sum += vec2_dot(world->apparatus.accounts[side].tally.booked, side_normal(side));
    return sum;
}

/* Those in its band have planned to meet it on its old course. */
static void follow_free_sides(ExactSolver *exact, const World *world, Work *work)
{
    for (uint32_t slot = 0; slot < exact->count; slot++) {
        if (!exact->apparatus_plans[slot].by_free_side || exact->plans[slot].index == NO_INDEX)
            continue;
        *work += lookahead_plan(exact, world, slot);
        replan(exact, world, slot, work);
    }
    *work += exact->count / 8;
}

static RunResult break_off(ExactSolver *exact, World *world, uint32_t latest, Outcome outcome)
{
    if (outcome == SIDE_STALLED) {
        slots_read(exact, world);
        slots_lay_out(exact, world);
        return RUN_STALLED;
    }
    const uint32_t index = exact->plans[latest].index;
    exact->resting = index == NO_INDEX ? world->last_id : world->tags[index].id;
    return RUN_HANDOVER;
}

RunResult LANES_VARIANT(exact_take_events)(ExactSolver *exact, World *world, Run *run,
                                           Odometer *odometer)
{
    const double until = lesser(run->until, run->deadline);
    const double impulse = impulse_on_free_sides(world);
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
        if (exact->count > (exact->cages ? FETCH_CAGES_FROM : FETCH_FROM) && outcome != LAID_OUT)
            fetch_ahead(exact, index);
        exact->work_since_layout += work;
        odometer->work += work;
        odometer->ticks++;
        if (++exact->events % EVENTS_BETWEEN_CHECKS == 0 && outcome == STILL_MOVING)
            lay_out_if_due(exact, world, index);
        if (outcome >= AT_REST)
            return break_off(exact, world, index, outcome);
        if (__builtin_expect(world->apparatus.free_sides != 0, false) &&
            impulse_on_free_sides(world) != impulse) {
            follow_free_sides(exact, world, &odometer->work);
            return RUN_STALLED;
        }
    }
}
