#include "physics/contact/forces.h"

#include "base/memory.h"
#include "physics/collide/active_set.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/joint/joints.h"

#include <stdlib.h>

/* A substep has one force for each constraint, which is right only on average. So those of fixtures
 * and links are set again here, to what keeps their gaps and lengths from accelerating now. */
typedef struct {
    ContactSolver *solver;
    const World *world;
    Vec2 *accelerations; /* of each slot */
    ForceVisit *visit;
    void *context;
} Reading;

static Vec2 centre_of(const Reading *reading, uint32_t slot)
{
    return reading->world->balls[reading->solver->infos[slot].index].position;
}

Force forces_of_contact(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                        Vec2 normal, Load load)
{
    const BallId a = solver->infos[neighbor->a].id;
    const BallId b = solver->infos[neighbor->b].id;
    const bool swapped = b != NO_BALL && b < a;
    const Ball *ball = &world->balls[solver->infos[neighbor->a].index];
    return (Force){
        .kind = FORCE_CONTACT,
        .a = swapped ? b : a,
        .b = b == NO_BALL ? apparatus_thing(&world->apparatus, neighbor->fixture)
                          : (Thing){THING_BALL, swapped ? a : b},
        .side = neighbor->fixture < SIDE_NONE ? (Side)neighbor->fixture : SIDE_NONE,
        .point = rules_wrap(&world->rules, vec2_add_scaled(ball->position, normal, ball->radius)),
        .normal = swapped ? vec2_sub((Vec2){0, 0}, normal) : normal,
        .along = load.normal,
        .tangent = load.tangent,
        .torque = swapped ? 0 - load.torque : load.torque};
}

static void show_contact(const Reading *reading, const Neighbor *neighbor, Vec2 normal, Load load)
{
    const Force force = forces_of_contact(reading->solver, reading->world, neighbor, normal, load);
    if (load.normal > 0)
        reading->visit(reading->context, &force);
}

static Load load_on_fixture(const Reading *reading, const Neighbor *neighbor,
                            const Encounter *encounter)
{
    const ContactSolver *solver = reading->solver;
    const ContactLane at = batch_lane_of(&solver->graph, neighbor);
    const Vec2 normal = encounter->touch.normal;
    const double mass = solver->particles[neighbor->a].mass;
    Vec2 *acceleration = &reading->accelerations[neighbor->a];
    Load load = contacts_load(solver, neighbor);
    if (apparatus_is_free(&reading->world->apparatus, neighbor->fixture) ||
        (load.normal == 0 && encounter->touch.gap > TINY_FLIGHT * encounter->radius))
        return load;
    *acceleration = vec2_add_scaled(*acceleration, load_vector(load, lane_normal(at)), 1 / mass);
    const double pressing =
        vec2_dot(vec2_sub(*acceleration, reading->accelerations[neighbor->b]), normal) -
        encounter->bend;
    load.normal = mass * greater(pressing, 0);
    load.tangent = law_coulomb(load.tangent, at.batch->coefficient[at.lane], load.normal);
    *acceleration = vec2_add_scaled(*acceleration, load_vector(load, normal), -1 / mass);
    return load;
}

static void show_contacts(const Reading *reading)
{
    const ContactSolver *solver = reading->solver;
    for (uint32_t slot = FIRST_BALL_SLOT; slot < solver->slot_count; slot++) {
        FOR_EACH_EDGE (edge, solver, slot) {
            const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
            if (neighbor->a == slot && neighbor->state == NEIGHBOR_DORMANT)
                show_contact(reading, neighbor, contacts_normal(solver, neighbor),
                             contacts_load(solver, neighbor));
            if (neighbor->a != slot || neighbor->state != NEIGHBOR_RESTING)
                continue;
            const Encounter encounter = encounter_of(solver, reading->world, neighbor);
            show_contact(reading, neighbor, encounter.touch.normal,
                         neighbor_is_fixture(neighbor)
                             ? load_on_fixture(reading, neighbor, &encounter)
                             : contacts_load(solver, neighbor));
        }
    }
}

static void show_link(const Reading *reading, const Joint *joint, const LinkSpan *span,
                      double tension)
{
    const uint32_t bodies[] = {joint->a, joint->b};
    for (size_t end = 0; end < COUNT_OF(bodies) && bodies[end] != 0; end++) {
        const uint32_t slot = reading->solver->joints.bodies[bodies[end]].slot;
        Force force = {.kind = FORCE_LINK,
                       .a = reading->solver->infos[slot].id,
                       .b = {THING_LINK, joint->id},
                       .side = SIDE_NONE,
                       .point = centre_of(reading, slot),
                       .normal = vec2_sub((Vec2){0, 0}, end == 0 ? span->at_a : span->at_b),
                       .along = 0 - tension};
        if (joint->stop)
            force = (Force){FORCE_CONTACT, force.a, force.b, SIDE_NONE, joint->link.pivot,
                            span->at_a,    tension, 0,       0};
        if (!joint->stop || tension > 0)
            reading->visit(reading->context, &force);
    }
}

/* Also gives their balls the change of their pull since the substep began. */
static void show_springs(const Reading *reading)
{
    const ContactSolver *solver = reading->solver;
    const Joints *joints = &solver->joints;
    for (const Joint *joint = joints->joints + joints->rigid_count;
         joint < joints->joints + joints->count; joint++) {
        const LinkSpan old = joints_span(solver, reading->world, joint, 0);
        const LinkSpan span = joints_span(solver, reading->world, joint, solver->substep.now);
        const double tension = link_tension(&joint->link, span.length);
        const Vec2 change = vec2_add_scaled(vec2_scale(span.at_b, tension), old.at_b,
                                            -link_tension(&joint->link, old.length));
        Vec2 *a = &reading->accelerations[joints->bodies[joint->a].slot];
        Vec2 *b = &reading->accelerations[joints->bodies[joint->b].slot];
        *a = vec2_add_scaled(*a, change, 1 / joint_particle(solver, joint->a)->mass);
        *b = vec2_add_scaled(*b, change, -1 / joint_particle(solver, joint->b)->mass);
        show_link(reading, joint, &span, tension);
    }
}

/* The same rows as for velocities serve for accelerations. The factor is free to be used, as the
 * close of the substep computes it afresh. */
static void show_strings_and_rods(const Reading *reading)
{
    ContactSolver *solver = reading->solver;
    Joints *joints = &solver->joints;
    const double now = solver->substep.now;
    Row *rows = memory_copy(joints->rows, joints->rigid_count, sizeof *rows);
    RowBody *bodies = memory_zeroed(joints->body_count, sizeof *bodies);
    for (uint32_t body = 1; body < joints->body_count; body++)
        bodies[body] =
            (RowBody){.velocity = vec2_sub(reading->accelerations[joints->bodies[body].slot],
                                           joints->bodies[body].pull),
                      .inverse_mass = 1 / joint_particle(solver, body)->mass};
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        const Joint *joint = &joints->joints[i];
        const LinkSpan span = joints_span(solver, reading->world, joint, now);
        const bool taut =
            rows[i].high > 0 && (joint->link.kind == LINK_ROD || rows[i].impulse > 0 ||
                                 span.length >= (1 - TOUCHING) * joint->link.length);
        const double bend =
            link_bend(&span, particle_velocity(joint_particle(solver, joint->a), now),
                      particle_velocity(joint_particle(solver, joint->b), now));
        rows[i] = (Row){.ends = {{joint->a, span.at_a, 0}, {joint->b, span.at_b, 0}},
                        .target = taut ? -bend : HUGE_VAL,
                        .low = taut ? rows[i].low : 0,
                        .high = taut ? HUGE_VAL : 0,
                        .state = taut ? rows[i].state : ROW_AT_LOW};
    }
    Factor rigid = joints->factor;
    rigid.give = 0;
    active_set_solve(&rigid, &(bool){false}, rows, joints->rigid_count, bodies,
                     SPEED_ROUND_OFF * reading->world->rules.gravity);
    for (uint32_t i = 0; i < joints->rigid_count; i++) {
        const Joint *joint = &joints->joints[i];
        const LinkSpan span = joints_span(solver, reading->world, joint, now);
        const bool sleeps =
            !joint->slack && (joints->rows[i].high == 0 || !joint_is_awake(solver, joint));
        show_link(reading, joint, &span, sleeps ? joint->tension : rows[i].impulse);
    }
    free(rows);
    free(bodies);
}

static void show_hand(const Reading *reading)
{
    const ContactSolver *solver = reading->solver;
    const Hand *hand = &solver->hand;
    const Force force =
        force_from_afar(FORCE_HAND, solver->infos[hand->slot].id, centre_of(reading, hand->slot),
                        vec2_scale(hand->pull, solver->particles[hand->slot].mass));
    reading->visit(reading->context, &force);
}

void forces_visit(ContactSolver *solver, const World *world, ForceVisit *visit, void *context)
{
    const Reading reading = {solver, world, memory_aligned(solver->slot_count, sizeof(Vec2)), visit,
                             context};
    for (uint32_t slot = 0; slot < solver->slot_count; slot++)
        reading.accelerations[slot] = solver->particles[slot].acceleration;
    if (solver->hand.slot != NO_INDEX)
        show_hand(&reading);
    show_springs(&reading);
    show_contacts(&reading);
    if (solver->joints.rigid_count > 0)
        show_strings_and_rods(&reading);
    free(reading.accelerations);
}
