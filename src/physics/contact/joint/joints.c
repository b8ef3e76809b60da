#include "physics/contact/joint/joints.h"

#include "base/memory.h"
#include "physics/collide/flight.h"
#include "physics/contact/particles.h"

#include <assert.h>
#include <stdlib.h>

void joints_walk(Joints *joints, Walk *walk)
{
    WALK_ARRAY(walk, joints->joints, joints->count);
    WALK_ARRAY(walk, joints->bodies, joints->body_count);
    WALK_ARRAY(walk, joints->velocities, joints->body_count);
    WALK_ARRAY(walk, joints->rows, joints->rigid_count);
    factor_walk(&joints->factor, walk);
}

static uint32_t attach(ContactSolver *solver, const World *world, const uint32_t *slots, BallId id,
                       Joint *joint, unsigned end)
{
    Joints *joints = &solver->joints;
    if (id == NO_BALL)
        return 0;
    const uint32_t slot = slots[world_find(world, id)];
    uint32_t *index = &solver->infos[slot].body;
    if (*index == 0) {
        *index = joints->body_count++;
        joints->bodies[*index] = (JointBody){.slot = slot, .first_joint = NO_INDEX};
    }
    JointBody *body = &joints->bodies[*index];
    joint->next[end] = body->first_joint;
    body->first_joint = (uint32_t)(joint - joints->joints);
    body->held |= joint->link.kind != LINK_SPRING;
    return *index;
}

static void add_joint(ContactSolver *solver, const World *world, const uint32_t *slots, Joint made)
{
    Joint *joint = &solver->joints.joints[solver->joints.count++];
    *joint = made;
    joint->a = attach(solver, world, slots, made.link.a, joint, 0);
    joint->b = attach(solver, world, slots, made.link.b, joint, 1);
}

static void add_stop(ContactSolver *solver, const World *world, const uint32_t *slots, uint32_t id,
                     BallId ball, Vec2 pulley)
{
    if (ball == NO_BALL)
        return;
    const Link link = {.a = ball,
                       .pivot = pulley,
                       .kind = LINK_STRING,
                       .length = world->balls[world_find(world, ball)].radius};
    add_joint(solver, world, slots, (Joint){.link = link, .id = id, .stop = true});
}

static void add_joints(ContactSolver *solver, const World *world, const uint32_t *slots,
                       bool springs)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        const uint32_t id = links->parts[i].tag.id;
        if ((link->kind == LINK_SPRING) != springs)
            continue;
        add_joint(solver, world, slots, (Joint){.link = *link, .id = id, .part = i});
        if (link->over.count == 0)
            continue;
        add_stop(solver, world, slots, id, link->a, link->over.points[0]);
        add_stop(solver, world, slots, id, link->b, link->over.points[link->over.count - 1]);
    }
}

void joints_forget(ContactSolver *solver)
{
    Joints *joints = &solver->joints;
    for (uint32_t body = 1; body < joints->body_count; body++)
        solver->infos[joints->bodies[body].slot].body = 0;
    joints_walk(joints, &(Walk){.kind = WALK_FREE});
    *joints = (Joints){0};
}

void joints_build(ContactSolver *solver, const World *world)
{
    Joints *joints = &solver->joints;
    const size_t links = world->apparatus.lists[THING_LINK].count;
    assert(joints->count == 0);
    if (links == 0)
        return;
    uint32_t *slots = memory_zeroed(world->count, sizeof *slots);
    for (uint32_t slot = FIRST_BALL_SLOT; slot < solver->slot_count; slot++)
        if (slot_has_ball(solver, slot))
            slots[solver->infos[slot].index] = slot;
    joints->joints = memory_zeroed(3 * links, sizeof *joints->joints);
    joints->bodies = memory_zeroed(2 * links + 1, sizeof *joints->bodies);
    joints->bodies[joints->body_count++] = (JointBody){.slot = FIXED_SLOT, .first_joint = NO_INDEX};
    add_joints(solver, world, slots, false);
    joints->rigid_count = joints->count;
    add_joints(solver, world, slots, true);
    free(slots);

    joints->velocities = memory_zeroed(joints->body_count, sizeof *joints->velocities);
    joints->rows = memory_zeroed(joints->rigid_count, sizeof *joints->rows);
    for (uint32_t i = 0; i < joints->rigid_count; i++)
        joints->rows[i] =
            (Row){.ends = {{.body = joints->joints[i].a}, {.body = joints->joints[i].b}}};
    factor_analyse(&joints->factor, joints->rows, joints->rigid_count, joints->body_count);
    joints->spring_frequency = joints_spring_frequency(world, &joints->stiffest);
}

static Vec2 far_end(const ContactSolver *solver, const Joint *joint, double time)
{
    return joint->b == 0 ? joint->link.pivot
                         : particle_position(joint_particle(solver, joint->b), time);
}

Vec2 joints_offset(const ContactSolver *solver, const World *world, const Joint *joint, double time)
{
    return link_offset(&joint->link, &world->rules,
                       particle_position(joint_particle(solver, joint->a), time),
                       far_end(solver, joint, time));
}

void joints_write(const ContactSolver *solver, World *world)
{
    const Joints *joints = &solver->joints;
    for (uint32_t body = 1; body < joints->body_count; body++)
        particles_write(solver, world, joints->bodies[body].slot);
    for (const Joint *joint = joints->joints;
         rules_wraps(&world->rules) && joint < joints->joints + joints->count; joint++) {
        const Vec2 offset = joints_offset(solver, world, joint, solver->substep.now);
        const Vec2 period = rules_period(&world->rules);
        const bool nearest = fabs(offset.x) < period.x / 2 && fabs(offset.y) < period.y / 2;
        world->apparatus.lists[THING_LINK].parts[joint->part].link.offset =
            nearest ? (Vec2){0, 0} : offset;
    }
}

LinkSpan joints_span(const ContactSolver *solver, const World *world, const Joint *joint,
                     double time)
{
    const LinkSpan span = link_span(&joint->link, &world->rules,
                                    particle_position(joint_particle(solver, joint->a), time),
                                    far_end(solver, joint, time));
    return joint->stop ? (LinkSpan){2 * joint->link.length - span.length, span.at_b, span.at_a,
                                    -span.leg_a, 0}
                       : span;
}

/* Two legs together are no polynomial. */
static double time_to_snap_over(const ContactSolver *solver, const World *world, const Joint *joint,
                                double limit)
{
    const double now = solver->substep.now;
    double slack = 0;
    double taut = limit;
    if (joints_span(solver, world, joint, now + taut).length <=
        greater(joint->link.length, joints_span(solver, world, joint, now).length))
        return HUGE_VAL;
    while (taut - slack > DBL_EPSILON * limit)
        *(joints_span(solver, world, joint, now + (slack + taut) / 2).length < joint->link.length
              ? &slack
              : &taut) = (slack + taut) / 2;
    return taut;
}

double joints_time_to_snap(const ContactSolver *solver, const World *world, uint32_t index,
                           double limit)
{
    const Joint *joint = &solver->joints.joints[index];
    if (joint->link.over.count > 0)
        return time_to_snap_over(solver, world, joint, limit);
    const Particle *a = joint_particle(solver, joint->a);
    const Particle *b = joint_particle(solver, joint->b);
    const double now = solver->substep.now;
    const Flight flight = {joints_offset(solver, world, joint, now),
                           vec2_sub(particle_velocity(b, now), particle_velocity(a, now)),
                           vec2_sub(b->acceleration, a->acceleration)};
    if (joint->stop)
        return flight_time_to_disk(&flight, (Vec2){0, 0}, joint->link.length, limit);
    if (vec2_length(flight.position) +
            (vec2_length(flight.velocity) + vec2_length(flight.acceleration) * limit) * limit <
        joint->link.length)
        return HUGE_VAL;
    return flight_time_to_leave(&flight, (Vec2){0, 0}, joint->link.length, limit);
}

/* A link to a pivot also counts the turning that a fall from the top would give it. */
double joints_longest_substep(const ContactSolver *solver, const World *world, uint32_t *hardest)
{
    const Joints *joints = &solver->joints;
    double fastest = joints->spring_frequency * joints->spring_frequency;
    *hardest = joints->stiffest;
    for (const Joint *joint = joints->joints; joint < joints->joints + joints->rigid_count;
         joint++) {
        if (joint->slack || !joint_is_awake(solver, joint))
            continue;
        const Particle *a = joint_particle(solver, joint->a);
        const Particle *b = joint_particle(solver, joint->b);
        double length = joint->link.length;
        double turning = vec2_square(vec2_sub(a->velocity, b->velocity)) / (length * length);
        if (joint->link.over.count > 0) {
            const LinkSpan span = joints_span(solver, world, joint, 0);
            length = joint->b == 0 ? span.leg_a : lesser(span.leg_a, span.leg_b);
            turning = vec2_square(link_turning(&span, a->velocity, b->velocity));
        }
        const double falling =
            joint->b == 0 || joint->link.over.count > 0 ? 4 * world->rules.gravity / length : 0;
        const double shaking = fabs(joint->tension) * (1 / a->mass + 1 / b->mass) / length;
        const double square =
            greater(turning + falling, shaking * (TURN_A_SUBSTEP * TURN_A_SUBSTEP /
                                                  (SHAKE_A_SUBSTEP * SHAKE_A_SUBSTEP)));
        if (square > fastest) {
            fastest = square;
            *hardest = joint->id;
        }
    }
    return TURN_A_SUBSTEP / sqrt(fastest);
}

/* By Gershgorin's theorem, from all the springs on each end. */
double joints_spring_frequency(const World *world, uint32_t *stiffest)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    double *squares =
        memory_zeroed((size_t)world->count + 1, sizeof *squares); /* the last is a pivot's */
    double fastest = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (const Part *part = links->parts; part < links->parts + links->count; part++) {
            if (part->link.kind != LINK_SPRING)
                continue;
            const uint32_t a = world_find(world, part->link.a);
            const uint32_t b =
                part->link.b == NO_BALL ? world->count : world_find(world, part->link.b);
            if (pass == 0) {
                squares[a] += part->link.stiffness / world->balls[a].mass;
                squares[b] += b < world->count ? part->link.stiffness / world->balls[b].mass : 0;
            } else if (squares[a] + squares[b] > fastest) {
                fastest = squares[a] + squares[b];
                *stiffest = part->tag.id;
            }
        }
    }
    free(squares);
    return sqrt(fastest);
}

double joints_work_so_far(const ContactSolver *solver)
{
    double work = 0;
    for (uint32_t body = 1; body < solver->joints.body_count; body++) {
        const Particle *particle = joint_particle(solver, body);
        work += particle->mass * vec2_dot(solver->joints.bodies[body].pull,
                                          particle_move(particle, solver->substep.now));
    }
    return work;
}
