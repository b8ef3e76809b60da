#include "physics/contact/particles.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void particles_walk(ContactSolver *solver, Walk *walk)
{
    const uint32_t count = solver->slot_count;
    const uint32_t capacity = solver->slot_capacity;
    WALK_PART(walk, solver->particles, count, capacity);
    WALK_PART(walk, solver->twists, count, capacity);
    WALK_PART(walk, solver->chords, count, capacity);
    WALK_PART(walk, solver->cages, count, capacity);
    WALK_PART(walk, solver->infos, count, capacity);
    WALK_PART(walk, solver->near_pocket, count, capacity);
    WALK_PART(walk, solver->marks, count, capacity);
    WALK_PART(walk, solver->awake, solver->awake_count, capacity);
    WALK_PART(walk, solver->vacant, solver->vacant_count, capacity);
}

#define RESERVE(array, count, capacity)                                                            \
    ((array) = memory_move(array, count, capacity, sizeof *(array)))

static uint32_t new_slot(ContactSolver *solver, uint32_t expected)
{
    const uint32_t count = solver->slot_count;
    if (count == solver->slot_capacity) {
        const uint32_t capacity = solver->slot_capacity =
            FIRST_BALL_SLOT + (count == 0 ? expected : count + count / 4);
        RESERVE(solver->particles, count, capacity);
        RESERVE(solver->twists, count, capacity);
        RESERVE(solver->chords, count, capacity);
        RESERVE(solver->cages, count, capacity);
        RESERVE(solver->infos, count, capacity);
        RESERVE(solver->near_pocket, count, capacity);
        RESERVE(solver->marks, count, capacity);
        RESERVE(solver->awake, solver->awake_count, capacity);
        RESERVE(solver->vacant, solver->vacant_count, capacity);
        if (solver->grid.slots)
            grid_reserve(&solver->grid, capacity);
    }
    solver->infos[count].edges = (EdgeList){0};
    edges_grow(&solver->edge_pool, &solver->infos[count].edges);
    return solver->slot_count++;
}

static void clear(ContactSolver *solver, uint32_t slot)
{
    solver->particles[slot] = (Particle){.mass = HUGE_VAL};
    solver->twists[slot] = (Twist){0};
    solver->chords[slot] = (Chord){0};
    solver->cages[slot] = (Cage){0};
    solver->infos[slot] = (ParticleInfo){.index = NO_INDEX,
                                         .changed = ++solver->stamp,
                                         .edges = solver->infos[slot].edges,
                                         .place = NO_INDEX};
    solver->marks[slot] = 0;
    solver->near_pocket[slot] = false;
}

void particles_start(ContactSolver *solver, const World *world)
{
    while (solver->slot_count < FIRST_BALL_SLOT)
        clear(solver, new_slot(solver, world->count));
    for (uint32_t index = 0; index < world->count; index++)
        particles_add(solver, world, index);
    solver->balls_read = world->count;
}

/* The close of the substep counts each parabola from its start, so a change of one is made up for.
 */
static void enter_effects(ContactSolver *solver, const Particle *particle, double sign)
{
    solver->books.work += sign * particle_work(particle, solver->substep.now);
    solver->books.moment += sign * particle->mass * particle_move(particle, solver->substep.now).x;
}

/* Makes its parabola, with the accelerations that it has, pass through this state now. */
static void pass_through(ContactSolver *solver, uint32_t slot, const BallRecord *state)
{
    Particle *particle = &solver->particles[slot];
    const double now = solver->substep.now;
    particle->velocity = vec2_add_scaled(state->ball.velocity, particle->acceleration, -now);
    particle->position = vec2_sub(state->ball.position, particle_move(particle, now));
    particle->spin = state->spin.rate - particle->spin_acceleration * now;
    particle->angle = state->spin.angle - particle_turn(particle, now);
    enter_effects(solver, particle, -1);
    const double length = solver->substep.open ? solver->substep.length : 0;
    const Vec2 move = particle_move(particle, length);
    solver->chords[slot] = (Chord){.end = vec2_add(particle->position, move), .move = move};
    solver->twists[slot] = (Twist){.velocity = particle_velocity(particle, length),
                                   .spin = particle_spin(particle, length)};
}

uint32_t particles_add(ContactSolver *solver, const World *world, uint32_t index)
{
    const uint32_t slot =
        solver->vacant_count > 0 ? solver->vacant[--solver->vacant_count] : new_slot(solver, 0);
    const BallRecord record = world_get(world, index);
    const Vec2 field = solver_field_at(solver, world, record.ball.position);
    clear(solver, slot);
    solver->particles[slot] = (Particle){.acceleration = field,
                                         .field = field,
                                         .radius = record.ball.radius,
                                         .mass = record.ball.mass,
                                         .moment = spin_moment(&record.ball, record.spin)};
    solver->infos[slot].index = index;
    solver->infos[slot].id = record.tag.id;
    solver->infos[slot].inertia = record.spin.inertia;
    solver->infos[slot].inverse_moment = spin_inverse_moment(&record.ball, record.spin);
    pass_through(solver, slot, &record);
    particles_set_awake(solver, slot, true);
    Scales *scales = &solver->scales;
    scales->smallest_radius = lesser(scales->smallest_radius, record.ball.radius);
    scales->lightest = lesser(scales->lightest, record.ball.mass);
    scales->heaviest = greater(scales->heaviest, record.ball.mass);
    scales->mass += record.ball.mass;
    return slot;
}

void particles_remove(ContactSolver *solver, uint32_t slot)
{
    assert(solver->infos[slot].edges.count == 0);
    enter_effects(solver, &solver->particles[slot], 1);
    solver->scales.mass -= solver->particles[slot].mass;
    particles_set_awake(solver, slot, false);
    clear(solver, slot);
    solver->vacant[solver->vacant_count++] = slot;
}

void particles_set_awake(ContactSolver *solver, uint32_t slot, bool awake)
{
    ParticleInfo *info = &solver->infos[slot];
    assert(awake == (info->place == NO_INDEX));
    if (awake) {
        info->place = solver->awake_count++;
        solver->awake[info->place] = slot;
        return;
    }
    const uint32_t last = solver->awake[info->place] = solver->awake[--solver->awake_count];
    solver->infos[last].place = info->place;
    info->place = NO_INDEX;
}

BallRecord particles_now(const ContactSolver *solver, uint32_t slot)
{
    const Particle *particle = &solver->particles[slot];
    const double now = solver->substep.now;
    return (BallRecord){.ball = particle_ball(particle, now),
                        .spin = {particle_spin(particle, now),
                                 particle->angle + particle_turn(particle, now),
                                 solver->infos[slot].inertia}};
}

void particles_write(const ContactSolver *solver, World *world, uint32_t slot)
{
    const uint32_t index = solver->infos[slot].index;
    BallRecord record = particles_now(solver, slot);
    if (rules_wraps(&world->rules))
        record.ball.position = rules_wrap(&world->rules, record.ball.position);
    world->balls[index] = record.ball;
    if (world->spins)
        world->spins[index] = record.spin;
}

void particles_write_all(ContactSolver *solver, World *world)
{
    uint32_t *new_indices = world->vacancies > 0 ? world_compact(world) : NULL;
    for (uint32_t slot = FIRST_BALL_SLOT; slot < solver->slot_count; slot++) {
        if (!slot_has_ball(solver, slot))
            continue;
        if (new_indices)
            solver->infos[slot].index = new_indices[solver->infos[slot].index];
        particles_write(solver, world, slot);
    }
    free(new_indices);
    solver->balls_read = world->count;
    world_place_sides(world, world->time);
}

void particles_redirect(ContactSolver *solver, uint32_t slot, Vec2 velocity, double spin)
{
    BallRecord state = particles_now(solver, slot);
    state.ball.velocity = velocity;
    state.spin.rate = spin;
    enter_effects(solver, &solver->particles[slot], 1);
    pass_through(solver, slot, &state);
}

void particles_add_force(ContactSolver *solver, uint32_t slot, Vec2 force, double torque)
{
    Particle *particle = &solver->particles[slot];
    const BallRecord state = particles_now(solver, slot);
    enter_effects(solver, particle, 1);
    particle->acceleration = vec2_add_scaled(particle->acceleration, force, 1 / particle->mass);
    particle->spin_acceleration += torque * solver->infos[slot].inverse_moment;
    pass_through(solver, slot, &state);
}
