#include "physics/contact/sides.h"

#include "physics/contact/impact/rest.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/particles.h"
#include "physics/model/free_side.h"

/* Runs the statement that follows for each `side` that is a free piston. */
#define FOR_EACH_FREE_SIDE(side, world)                                                            \
    for (Side(side) = SIDE_LEFT; (world)->apparatus.free_sides >> (side); (side)++)                \
        if (apparatus_is_free(&(world)->apparatus, side))

static double inwards(Vec2 vector, Side side)
{
    return 0 - vec2_dot(vector, side_normal(side));
}

/* When a side's velocity jumps, what lay on it strikes it or is left behind. */
static void review_contacts(ContactSolver *solver, const World *world, Side side)
{
    for (uint32_t index = 0; index < solver->neighbor_count; index++) {
        const Neighbor *neighbor = &solver->neighbors[index];
        if (neighbor->state != NEIGHBOR_RESTING || neighbor->fixture != side)
            continue;
        const Encounter encounter = encounter_of(solver, world, neighbor);
        if (!rest_holds(solver, world, neighbor, &encounter, fabs(encounter.approach)))
            neighbors_set_state(solver, index, NEIGHBOR_WATCHED);
    }
}

void sides_aim(ContactSolver *solver, World *world)
{
    const double time = solver->substep.start;
    const unsigned were_moving = solver->moving_sides;
    solver->moving_sides = world->apparatus.free_sides;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const Stroke stroke = apparatus_stroke(&world->apparatus, side, time);
        const Vec2 normal = side_normal(side);
        const bool free = apparatus_is_free(&world->apparatus, side);
        Particle *particle = &solver->particles[side];
        particle->position = vec2_scale(normal, side_of_box(&world->rules, side) - stroke.inset);
        particle->velocity = apparatus_velocity(&world->apparatus, side, time);
        particle->field =
            vec2_scale(normal, free ? -free_side_field(world, side) : -stroke.acceleration);
        if (free)
            particle->mass = world->apparatus.sides[side].drive.mass;
        else
            particle->acceleration = particle->field;
        solver->moving_sides |= (unsigned)isfinite(stroke.until) << side;
        if (((were_moving & ~solver->moving_sides) | solver->struck_sides) >> side & 1)
            review_contacts(solver, world, side);
    }
    solver->struck_sides = 0;
}

void sides_kick(ContactSolver *solver)
{
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const Particle *particle = &solver->particles[side];
        solver->twists[side].velocity =
            vec2_add_scaled(particle->velocity, particle->field, solver->substep.length);
    }
}

void sides_stop(ContactSolver *solver, const World *world)
{
    FOR_EACH_FREE_SIDE (side, world) {
        Vec2 *velocity = &solver->twists[side].velocity;
        const double speed = inwards(*velocity, side);
        if (free_side_is_stopped(world, side, world->time, speed))
            *velocity = vec2_add_scaled(*velocity, side_normal(side), speed);
    }
}

double sides_follow(ContactSolver *solver, World *world)
{
    FOR_EACH_FREE_SIDE (side, world) {
        Particle *particle = &solver->particles[side];
        particle->acceleration =
            vec2_scale(vec2_sub(solver->twists[side].velocity, particle->velocity),
                       1 / solver->substep.length);
        world->apparatus.sides[side].drive.acceleration = inwards(particle->acceleration, side);
    }
    double until = HUGE_VAL;
    for (Side side = SIDE_LEFT; solver->moving_sides >> side; side++)
        until =
            lesser(until, apparatus_stroke(&world->apparatus, side, solver->substep.start).until);
    return until - solver->substep.start;
}

void sides_take_impact(ContactSolver *solver, World *world)
{
    const Cluster *cluster = &solver->cluster;
    for (const Tie *tie = cluster->ties;
         world->apparatus.free_sides && tie < cluster->ties + cluster->tie_count; tie++) {
        if (!tie->struck || !apparatus_is_free(&world->apparatus, tie->fixture))
            continue;
        particles_redirect(solver, tie->fixture,
                           apparatus_velocity(&world->apparatus, tie->fixture, world->time), 0);
        solver->struck_sides |= 1U << tie->fixture;
        solver->substep.end = solver->substep.now;
    }
}

void sides_advance(ContactSolver *solver)
{
    const double now = solver->substep.now;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        Particle *particle = &solver->particles[side];
        if (isfinite(particle->mass))
            solver->books.work += particle_work(particle, now);
        particle->position = particle_position(particle, now);
        particle->velocity = solver->twists[side].velocity = particle_velocity(particle, now);
    }
}

void sides_collect(ContactSolver *solver, World *world)
{
    FOR_EACH_FREE_SIDE (side, world) {
        Particle *particle = &solver->particles[side];
        const bool arrived =
            apparatus_stroke(&world->apparatus, side, world->time).until <= world->time;
        const double before = inwards(particle->velocity, side);
        const double after = inwards(solver->twists[side].velocity, side);
        solver->books.work += particle->mass * (after - before) * (after + before) / 2;
        particle->velocity = solver->twists[side].velocity;
        free_side_kick(world, side,
                       apparatus_stroke(&world->apparatus, side, world->time).speed - after,
                       world->time);
        if (arrived) {
            free_side_stop(world, side);
            solver->struck_sides |= 1U << side;
        }
    }
}
