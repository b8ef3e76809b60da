#include "physics/contact/plastic.h"

typedef struct {
    double energy; /* J, twice that of the changes */
    double speed;  /* m/s, the greatest change */
} Residual;

static void add_impulse(RigidBody *bodies, PlasticContact *contact, double impulse)
{
    contact->impulse += impulse;
    law_exchange(&bodies[contact->a], &bodies[contact->b], contact->normal, impulse);
}

static Residual sweep(RigidBody *bodies, PlasticContact *contacts, size_t count)
{
    Residual residual = {0, 0};
    for (PlasticContact *contact = contacts; contact < contacts + count; contact++) {
        const RigidBody *a = &bodies[contact->a];
        const RigidBody *b = &bodies[contact->b];
        const double approach =
            vec2_dot(vec2_sub(a->velocity, b->velocity), contact->normal) - contact->speed;
        const double change = greater(approach * contact->mass, contact->least - contact->impulse);
        const double speed = change * (a->inverse_mass + b->inverse_mass);
        residual.energy += change * speed;
        residual.speed = greater(residual.speed, fabs(speed));
        contact->last_impulse = contact->impulse;
        add_impulse(bodies, contact, change);
    }
    return residual;
}

/* Goes on along the former direction by `ratio`; or with 0, starts afresh. */
static void extrapolate(RigidBody *bodies, PlasticContact *contacts, size_t count, double ratio)
{
    for (PlasticContact *contact = contacts; contact < contacts + count; contact++) {
        const double onward = ratio * contact->direction;
        contact->direction = onward + contact->impulse - contact->last_impulse;
        add_impulse(bodies, contact, onward);
    }
}

size_t plastic_solve(RigidBody *bodies, PlasticContact *contacts, size_t count, double tolerance,
                     size_t most_sweeps)
{
    for (PlasticContact *contact = contacts; contact < contacts + count; contact++) {
        contact->mass = 1 / (bodies[contact->a].inverse_mass + bodies[contact->b].inverse_mass);
        contact->direction = 0;
    }
    double last_energy = 0;
    for (size_t sweeps = 1;; sweeps++) {
        const Residual residual = sweep(bodies, contacts, count);
        if (residual.speed <= tolerance || sweeps >= most_sweeps)
            return sweeps;
        extrapolate(bodies, contacts, count,
                    residual.energy <= last_energy ? residual.energy / last_energy : 0);
        last_energy = residual.energy;
    }
}
