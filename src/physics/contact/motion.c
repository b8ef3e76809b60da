#include "physics/contact/motion.h"

#include "physics/contact/particles.h"

void motion_kick(ContactSolver *solver)
{
    const double length = solver->substep.length;
    for (const uint32_t *slot = solver->awake, *end = slot + solver->awake_count; slot < end;
         slot++) {
        const Particle *particle = &solver->particles[*slot];
        solver->twists[*slot] = (Twist){
            vec2_add_scaled(particle->velocity, particle->field, length), {particle->spin, 0}};
    }
}

void motion_aim(ContactSolver *solver)
{
    const double length = solver->substep.length;
    const double rate = 1 / length;
    for (const uint32_t *slot = solver->awake, *end = slot + solver->awake_count; slot < end;
         slot++) {
        Particle *particle = &solver->particles[*slot];
        const Twist twist = solver->twists[*slot];
        /* In this form a ball that nothing touched has exactly the field's acceleration. */
        const Vec2 free = vec2_add_scaled(particle->velocity, particle->field, length);
        particle->acceleration =
            vec2_add_scaled(particle->field, vec2_sub(twist.velocity, free), rate);
        particle->spin_acceleration = (twist.spin.x - particle->spin) * rate;
        particles_set_chord(solver, *slot);
    }
}

void motion_advance(ContactSolver *solver)
{
    const double now = solver->substep.now;
    double work = 0;
    for (const uint32_t *slot = solver->awake, *end = slot + solver->awake_count; slot < end;
         slot++) {
        Particle *particle = &solver->particles[*slot];
        const Particle old = *particle;
        work += particle_work(&old, now);
        particle->position = solver->chords[*slot].end = particle_position(&old, now);
        particle->velocity = particle_velocity(&old, now);
        particle->angle += particle_turn(&old, now);
        particle->spin = particle_spin(&old, now);
        solver->twists[*slot] = (Twist){particle->velocity, {particle->spin, 0}};
    }
    solver->books.work += work;
}

void motion_collect(ContactSolver *solver)
{
    const double unit = 1 / solver->scales.heaviest;
    double twice_work = 0;
    double weights = 0;
    double squares = 0;
    for (const uint32_t *slot = solver->awake, *end = slot + solver->awake_count; slot < end;
         slot++) {
        Particle *particle = &solver->particles[*slot];
        const Twist twist = solver->twists[*slot];
        twice_work +=
            particle->mass * vec2_dot(vec2_sub(twist.velocity, particle->velocity),
                                      vec2_add(twist.velocity, particle->velocity)) +
            particle->moment * (twist.spin.x - particle->spin) * (twist.spin.x + particle->spin);
        particle->velocity = twist.velocity;
        particle->spin = twist.spin.x;
        const double weight = (particle->mass * unit) * (particle->mass * unit);
        weights += weight;
        squares += weight * vec2_square(twist.velocity);
    }
    solver->books.work += twice_work / 2;
    solver->substep.typical_speed = weights > 0 ? sqrt(squares / weights) : 0;
}
