#include "physics/contact/linkage.h"

#include "base/memory.h"

#include <stdlib.h>

/* The most radians in a substep. */
static const double SPRING_PHASE = 0.04;
static const double SWING_PHASE = 0.02;
static const double WHIP_PHASE = 0.2; /* of a light ball's sideways swing between taut links */

void linkage_walk(Linkage *linkage, Walk *walk)
{
    if (linkage->count == 0)
        return;
    WALK_ARRAY(walk, linkage->joints, linkage->count);
    WALK_ARRAY(walk, linkage->bodies, linkage->body_count);
    WALK_ARRAY(walk, linkage->body_of, linkage->balls);
    WALK_PART(walk, linkage->velocities, 0, linkage->body_count);
    WALK_PART(walk, linkage->constraints, 0, linkage->rigid_count);
}

static uint32_t body_for(Linkage *linkage, const World *world, BallId id)
{
    uint32_t *body_of = linkage->body_of;
    if (id == NO_BALL)
        return 0;
    const uint32_t index = world_find(world, id);
    if (body_of[index] == 0) {
        body_of[index] = linkage->body_count++;
        linkage->bodies[body_of[index]] = (LinkedBody){.ball = index, .island = body_of[index]};
    }
    return body_of[index];
}

static void add_joints(Linkage *linkage, const World *world, bool springs)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (const Part *part = links->parts; part < links->parts + links->count; part++) {
        if ((part->link.kind == LINK_SPRING) != springs)
            continue;
        const uint32_t a = body_for(linkage, world, part->link.a);
        linkage->joints[linkage->count++] = (Joint){.link = part->link,
                                                    .id = part->tag.id,
                                                    .a = a,
                                                    .b = body_for(linkage, world, part->link.b)};
    }
}

static uint32_t island_of(LinkedBody *bodies, uint32_t body)
{
    while (bodies[body].island != body)
        body = bodies[body].island = bodies[bodies[body].island].island;
    return body;
}

static void find_islands(Linkage *linkage)
{
    LinkedBody *bodies = linkage->bodies;
    for (const Joint *joint = linkage->joints; joint < linkage->joints + linkage->rigid_count;
         joint++) {
        bodies[joint->a].held = bodies[joint->b].held = true;
        if (joint->b != 0)
            bodies[island_of(bodies, joint->b)].island = island_of(bodies, joint->a);
    }
    for (uint32_t body = 1; body < linkage->body_count; body++)
        bodies[body].island = island_of(bodies, body);
}

static double inverse_mass(const Linkage *linkage, const World *world, uint32_t body)
{
    return body == 0 ? 0 : 1 / world->balls[linkage->bodies[body].ball].mass;
}

/* By Gershgorin's theorem, from all the springs on each end. */
static void find_stiffest(Linkage *linkage, const World *world)
{
    double *squares = memory_zeroed(linkage->body_count, sizeof *squares);
    const Joint *springs = linkage->joints + linkage->rigid_count;
    for (const Joint *joint = springs; joint < linkage->joints + linkage->count; joint++) {
        squares[joint->a] += joint->link.stiffness * inverse_mass(linkage, world, joint->a);
        squares[joint->b] += joint->link.stiffness * inverse_mass(linkage, world, joint->b);
    }
    for (const Joint *joint = springs; joint < linkage->joints + linkage->count; joint++) {
        const double frequency = sqrt(squares[joint->a] + squares[joint->b]);
        if (frequency > linkage->spring_frequency) {
            linkage->spring_frequency = frequency;
            linkage->stiffest = joint->id;
        }
    }
    free(squares);
}

void linkage_survey(Linkage *linkage, const World *world)
{
    linkage_walk(linkage, &(Walk){.kind = WALK_FREE});
    *linkage = (Linkage){0};
    const size_t links = world->apparatus.lists[THING_LINK].count;
    if (links == 0)
        return;
    linkage->body_of = memory_zeroed(world->count, sizeof *linkage->body_of);
    linkage->joints = memory_aligned(links, sizeof *linkage->joints);
    linkage->bodies = memory_zeroed(2 * links + 1, sizeof *linkage->bodies);
    linkage->body_count = 1;
    add_joints(linkage, world, false);
    linkage->rigid_count = linkage->count;
    add_joints(linkage, world, true);
    linkage->balls = world->count;
    linkage->velocities = memory_aligned(linkage->body_count, sizeof *linkage->velocities);
    linkage->constraints = memory_aligned(linkage->rigid_count, sizeof *linkage->constraints);
    find_islands(linkage);
    find_stiffest(linkage, world);
}

static Vec2 place_of(const Linkage *linkage, const World *world, const Joint *joint, uint32_t end)
{
    return end == 0 ? joint->link.pivot : world->balls[linkage->bodies[end].ball].position;
}

Vec2 linkage_offset(const Linkage *linkage, const World *world, const Joint *joint)
{
    return rules_offset(&world->rules, place_of(linkage, world, joint, joint->a),
                        place_of(linkage, world, joint, joint->b));
}

double linkage_energy(const Linkage *linkage, const World *world)
{
    double energy = 0;
    for (uint32_t body = 1; body < linkage->body_count; body++)
        energy += world_energy_of(world, &world->balls[linkage->bodies[body].ball], NO_SPIN);
    for (uint32_t i = linkage->rigid_count; i < linkage->count; i++)
        energy += link_energy(&linkage->joints[i].link,
                              vec2_length(linkage_offset(linkage, world, &linkage->joints[i])));
    return energy;
}

/* On the end that `offset` starts from. */
static Vec2 spring_force(const Link *spring, Vec2 offset)
{
    return vec2_scale(vec2_direction(offset),
                      spring->stiffness * (vec2_length(offset) - spring->length));
}

static void push(const Linkage *linkage, World *world, uint32_t body, Vec2 force, double duration)
{
    Ball *ball = &world->balls[linkage->bodies[body].ball];
    if (body != 0)
        ball->velocity = vec2_add_scaled(ball->velocity, force, duration / ball->mass);
}

void linkage_kick(const Linkage *linkage, World *world, double duration)
{
    for (uint32_t i = linkage->rigid_count; i < linkage->count; i++) {
        const Joint *joint = &linkage->joints[i];
        const Vec2 offset = linkage_offset(linkage, world, joint);
        const Vec2 force = spring_force(&joint->link, offset);
        world->ledger.virial -= vec2_dot(force, offset) * duration;
        push(linkage, world, joint->a, force, duration);
        push(linkage, world, joint->b, force, -duration);
    }
}

Vec2 linkage_pull(const Linkage *linkage, const World *world, uint32_t index, Vec2 position)
{
    const uint32_t body = linkage->body_of[index];
    Vec2 force = {0, 0};
    for (uint32_t i = linkage->rigid_count; body != 0 && i < linkage->count; i++) {
        const Joint *joint = &linkage->joints[i];
        if (joint->a == body || joint->b == body)
            force = vec2_add(
                force,
                spring_force(&joint->link,
                             rules_offset(&world->rules, position,
                                          place_of(linkage, world, joint,
                                                   joint->a == body ? joint->b : joint->a))));
    }
    return vec2_scale(force, 1 / world->balls[index].mass);
}

static Vec2 velocity_of(const Linkage *linkage, const World *world, uint32_t body)
{
    return body == 0 ? (Vec2){0, 0} : world->balls[linkage->bodies[body].ball].velocity;
}

double linkage_longest_substep(const Linkage *linkage, const World *world, uint32_t *culprit)
{
    double longest = SPRING_PHASE / linkage->spring_frequency;
    *culprit = linkage->stiffest;
    if (linkage->rigid_count == 0)
        return longest;
    for (const Joint *joint = linkage->joints; joint < linkage->joints + linkage->rigid_count;
         joint++) {
        const double length = joint->link.length;
        const double speed = vec2_length(
            vec2_sub(velocity_of(linkage, world, joint->a), velocity_of(linkage, world, joint->b)));
        const double tension = fabs(joint->tension);
        const double give =
            inverse_mass(linkage, world, joint->a) + inverse_mass(linkage, world, joint->b);
        const double own =
            lesser(SWING_PHASE * length / speed, WHIP_PHASE * sqrt(length / (tension * give)));
        if (own < longest) {
            longest = own;
            *culprit = joint->id;
        }
    }
    return longest;
}

double linkage_spring_substep(const World *world, uint32_t *culprit)
{
    Linkage linkage = {0};
    linkage_survey(&linkage, world);
    const double longest = SPRING_PHASE / linkage.spring_frequency;
    *culprit = linkage.stiffest;
    linkage_walk(&linkage, &(Walk){.kind = WALK_FREE});
    return longest;
}
