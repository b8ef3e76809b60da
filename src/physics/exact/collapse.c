#include "physics/exact/collapse.h"

#include "base/memory.h"
#include "physics/collide/plastic.h"
#include "physics/exact/slots.h"

#include <stdlib.h>

enum { MOST_BODIES = 256, MOST_CONTACTS = 4 * MOST_BODIES, GATHER_WORK = 30, SWEEP_WORK = 2 };
static const double TOUCHING = 1e-5;  /* of the radius */
static const double TOLERANCE = 1e-9; /* of the speed that set it off */
static const double SAVINGS = 1e6;    /* the work that it may take besides that of the events */

typedef struct {
    ExactSolver *exact;
    uint32_t slots[MOST_BODIES];
    RigidBody bodies[MOST_BODIES];
    uint32_t body_count, next; /* `next` is the body whose neighbours are being sought */
    PlasticContact contacts[MOST_CONTACTS];
    size_t contact_count;
    bool too_large;
} Cluster;

static uint32_t body_for(Cluster *cluster, uint32_t slot)
{
    uint32_t body = 0;
    while (body < cluster->body_count && cluster->slots[body] != slot)
        body++;
    if (body == cluster->body_count) {
        cluster->slots[body] = slot;
        cluster->bodies[cluster->body_count++] = law_body_of(&cluster->exact->bodies[slot].ball);
    }
    return body;
}

static void add_touching(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    Cluster *cluster = context;
    const ExactSolver *exact = cluster->exact;
    const uint32_t own = cluster->slots[cluster->next];
    const Vec2 centre = vec2_sub(slot_position_now(exact, own), shift);
    for (const uint32_t *other = found; other < found + count; other++) {
        const double radii[] = {exact->bodies[own].ball.radius, exact->bodies[*other].ball.radius};
        const double range = radii[0] + radii[1] + TOUCHING * lesser(radii[0], radii[1]);
        const Vec2 offset = vec2_sub(slot_position_now(exact, *other), centre);
        if (*other == own || vec2_square(offset) > range * range)
            continue;
        cluster->too_large |=
            cluster->body_count == MOST_BODIES || cluster->contact_count == MOST_CONTACTS;
        const uint32_t body = cluster->too_large ? 0 : body_for(cluster, *other);
        if (body > cluster->next)
            cluster->contacts[cluster->contact_count++] =
                (PlasticContact){.a = cluster->next, .b = body, .normal = vec2_direction(offset)};
    }
}

static void gather(Cluster *cluster, ExactSolver *exact, uint32_t slot)
{
    cluster->exact = exact;
    cluster->body_count = 0;
    cluster->contact_count = 0;
    cluster->too_large = false;
    body_for(cluster, slot);
    for (cluster->next = 0; cluster->next < cluster->body_count; cluster->next++) {
        const Plan *plan = &exact->plans[cluster->slots[cluster->next]];
        grid_search(&exact->grid, plan->cell, plan->level, add_touching, cluster);
    }
}

static void apply(const Cluster *cluster, World *world)
{
    ExactSolver *exact = cluster->exact;
    for (size_t i = 0; i < cluster->contact_count; i++) {
        const PlasticContact *contact = &cluster->contacts[i];
        world->ledger.virial +=
            contact->impulse * (exact->bodies[cluster->slots[contact->a]].ball.radius +
                                exact->bodies[cluster->slots[contact->b]].ball.radius);
    }
    /* By Carnot's theorem, the loss is the energy of the changes of velocity. */
    double lost = 0;
    for (uint32_t i = 0; i < cluster->body_count; i++) {
        const Ball *ball = &exact->bodies[cluster->slots[i]].ball;
        lost += ball_kinetic(ball->mass, vec2_sub(cluster->bodies[i].velocity, ball->velocity));
        slots_redirect(exact, world, cluster->slots[i], cluster->bodies[i].velocity);
    }
    ledger_lose(&world->ledger, lost, world->time);
}

bool collapse_end(ExactSolver *exact, World *world, uint32_t slot, double speed, Work *work)
{
    Cluster *cluster = memory_resize(NULL, 1, sizeof *cluster);
    gather(cluster, exact, slot);
    const double sweep_work = (double)(cluster->contact_count + 1) * SWEEP_WORK;
    const double budget =
        SAVINGS + (double)exact->work_since_layout / 2 - (double)exact->collapse_work;
    const size_t most_sweeps = (size_t)greater(budget / sweep_work, 1);
    const size_t sweeps =
        cluster->too_large
            ? most_sweeps
            : plastic_solve(cluster->bodies, cluster->contacts, cluster->contact_count,
                            greater(TOLERANCE * speed,
                                    LAW_ROUND_OFF * vec2_length(cluster->bodies[0].velocity)),
                            most_sweeps);
    const bool solved = sweeps < most_sweeps;
    if (solved)
        apply(cluster, world);
    const Work spent =
        (Work)((double)sweeps * sweep_work) + (Work)GATHER_WORK * cluster->body_count;
    exact->collapse_work += spent;
    *work += spent;
    free(cluster);
    return solved;
}
