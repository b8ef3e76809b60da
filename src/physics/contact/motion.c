#include "physics/contact/motion.h"

INLINE Lanes inertia_of(const Particle *particle)
{
    const Lanes lanes = particle->field_and_inertia;
    return (Lanes){lanes[2], lanes[2], lanes[3], lanes[3]};
}

INLINE Lanes field_of(const Particle *particle)
{
    return lanes_first_two(particle->field_and_inertia);
}

static double sum_of(Lanes lanes)
{
    return lanes[0] + lanes[1] + lanes[2];
}

static void kick(ContactSolver *solver, const World *world)
{
    const Particle *const particles = solver->particles;
    Twist *const twists = solver->twists;
    const double length = solver->substep.length;
    if (world->apparatus.attractor_count > 0 || solver->joints.count > solver->joints.rigid_count) {
        FOR_EACH_AWAKE (slot, solver)
            twists[slot].lanes += field_of(&particles[slot]) * length;
        return;
    }
    /* All have the same field, so the particles need not be read. */
    const Lanes fall = (Lanes){solver->gravity.x, solver->gravity.y, 0, 0} * length;
    FOR_EACH_AWAKE (slot, solver)
        twists[slot].lanes += fall;
}

static uint32_t aim(ContactSolver *solver, uint32_t *leaving)
{
    Particle *const particles = solver->particles;
    const Twist *const twists = solver->twists;
    const Cage *const cages = solver->cages;
    Chord *const chords = solver->chords;
    const double length = solver->substep.length;
    const double rate = 1 / length;
    uint32_t count = 0;
    FOR_EACH_AWAKE (slot, solver) {
        Particle *particle = &particles[slot];
        /* In this form a ball that nothing touched has exactly the field's acceleration. */
        const Lanes free = particle->velocities + field_of(particle) * length;
        const Lanes acceleration = field_of(particle) + (twists[slot].lanes - free) * rate;
        const Lanes move = (particle->velocities + twists[slot].lanes) * (length / 2);
        const Lanes end = particle->places + move;
        particle->accelerations = acceleration;
        chords[slot].lanes = lanes_join(end, move);
        if (__builtin_expect(!cage_holds(&cages[slot], (Vec2){end[0], end[1]}), false))
            leaving[count++] = slot;
    }
    return count;
}

INLINE Lanes move_of(const Particle *particle, double time)
{
    return (particle->velocities + particle->accelerations * (time / 2)) * time;
}

/* The parts of particle_work, each over its inertia. */
INLINE Lanes work_of(const Particle *particle, double time)
{
    return (particle->accelerations - field_of(particle)) * move_of(particle, time);
}

static double work_so_far(const ContactSolver *solver)
{
    Lanes work = lanes_all(0);
    FOR_EACH_AWAKE (slot, solver) {
        const Particle *particle = &solver->particles[slot];
        work += inertia_of(particle) * work_of(particle, solver->substep.now);
    }
    return sum_of(work);
}

/* Starts its parabola so much later, and returns the work of that time. */
INLINE Lanes move_on(Particle *particle, double time)
{
    const Lanes work = work_of(particle, time);
    particle->places += move_of(particle, time);
    particle->velocities += particle->accelerations * time;
    return work;
}

static void advance(ContactSolver *solver)
{
    Particle *const particles = solver->particles;
    Twist *const twists = solver->twists;
    Chord *const chords = solver->chords;
    const double now = solver->substep.now;
    Lanes work = lanes_all(0);
    FOR_EACH_AWAKE (slot, solver) {
        Particle *particle = &particles[slot];
        work += inertia_of(particle) * move_on(particle, now);
        const Lanes end = particle->places;
        twists[slot].lanes = particle->velocities;
        chords[slot].end = (Vec2){end[0], end[1]};
    }
    solver->books.work += sum_of(work);
    solver->substep.now = 0;
}

static void collect(ContactSolver *solver)
{
    Particle *const particles = solver->particles;
    const Twist *const twists = solver->twists;
    const double now = solver->substep.now;
    const double unit = 1 / solver->scales.heaviest;
    Lanes work = lanes_all(0);
    Lanes weights = lanes_all(0);
    Lanes squares = lanes_all(0);
    FOR_EACH_AWAKE (slot, solver) {
        Particle *particle = &particles[slot];
        const Lanes after = twists[slot].lanes;
        const Lanes inertia = inertia_of(particle);
        const Lanes weight = (inertia * unit) * (inertia * unit);
        const Lanes in_flight = move_on(particle, now);
        const Lanes before = particle->velocities;
        particle->velocities = after;
        work += inertia * (in_flight + (after - before) * ((after + before) * 0.5));
        weights += weight;
        squares += weight * (after * after);
    }
    solver->books.work += sum_of(work);
    solver->substep.now = 0;
    solver->substep.typical_speed =
        weights[0] > 0 ? sqrt((squares[0] + squares[1]) / weights[0]) : 0;
}

const Motion LANES_VARIANT(motion) = {kick, aim, work_so_far, advance, collect};
