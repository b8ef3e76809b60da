#include "physics/contact/cluster.h"

#include "base/memory.h"

#include <stdlib.h>

enum { GATHER_WORK = 4, SWEEP_WORK = 3, SWEEPS_A_BALL = 4 };
static const double TOUCHING = 1e-3;  /* of the smallest radius */
static const double TOLERANCE = 1e-8; /* of the speed that set it off */

static Ball ball_then(const Substep *substep, uint32_t index)
{
    Ball ball = substep->world->balls[index];
    ball_fly(&ball, substep_gravity_on(substep, index), -substep->span);
    return ball;
}

static uint32_t body_for(Cluster *cluster, const Substep *substep, uint32_t index)
{
    if (cluster->body_of[index] == 0) {
        const Ball ball = ball_then(substep, index);
        cluster->balls[cluster->body_count] = index;
        cluster->bodies[cluster->body_count] = law_body_of(&ball);
        cluster->body_of[index] = cluster->body_count++;
    }
    return cluster->body_of[index];
}

static void start(Cluster *cluster, const Substep *substep)
{
    if (!cluster->body_of) {
        const size_t balls = substep->world->count;
        const size_t slots = substep->list->count * LANES;
        *cluster = (Cluster){.balls = memory_aligned(balls + 1, sizeof *cluster->balls),
                             .bodies = memory_aligned(balls + 1, sizeof *cluster->bodies),
                             .body_of = memory_zeroed(balls, sizeof *cluster->body_of),
                             .slots = memory_aligned(slots, sizeof *cluster->slots),
                             .contacts = memory_aligned(slots, sizeof *cluster->contacts)};
    }
    for (uint32_t body = 1; body < cluster->body_count; body++)
        cluster->body_of[cluster->balls[body]] = 0;
    cluster->bodies[0] = (RigidBody){{0, 0}, 0};
    cluster->body_count = 1;
    cluster->contact_count = 0;
}

/* A pair's contact is listed when its `a` has its turn. */
static void follow(Cluster *cluster, const Substep *substep, Edge edge)
{
    const Rules *rules = &substep->world->rules;
    const Slot slot = edge_slot(edge);
    const Batch *batch = &substep->list->batches[slot / LANES];
    const uint32_t index_a = batch->a[slot % LANES];
    const uint32_t index_b = batch->b[slot % LANES];
    const double touching = TOUCHING * substep->schedule->smallest_radius;
    const Ball a = ball_then(substep, index_a);
    PlasticContact contact = {0};
    if (batch_kind(substep->list, slot / LANES) == CONSTRAINT_SIDE) {
        if (side_gap(rules, &a, (Side)index_b) > touching)
            return;
        contact.normal = side_normal((Side)index_b);
    } else {
        const Ball b = ball_then(substep, index_b);
        const Vec2 offset = rules_offset(rules, a.position, b.position);
        if (vec2_length(offset) - a.radius - b.radius > touching)
            return;
        contact.normal = vec2_direction(offset);
        contact.b = body_for(cluster, substep, index_b);
    }
    contact.a = body_for(cluster, substep, index_a);
    if (edge_is_of_b(edge))
        return;
    cluster->slots[cluster->contact_count] = slot;
    cluster->contacts[cluster->contact_count++] = contact;
}

/* The least that solving it will cost. */
static double expected_work(const Cluster *cluster)
{
    return (double)cluster->contact_count * SWEEP_WORK * SWEEPS_A_BALL * cluster->body_count;
}

static bool gather(Cluster *cluster, const Substep *substep, uint32_t ball, double *budget)
{
    const BatchList *list = substep->list;
    start(cluster, substep);
    body_for(cluster, substep, ball);
    for (uint32_t body = 1; body < cluster->body_count; body++) {
        for (Edge edge = list->first_edge[cluster->balls[body]]; edge != NO_INDEX;
             edge = list->next_edge[edge]) {
            follow(cluster, substep, edge);
            *budget -= GATHER_WORK;
        }
        if (expected_work(cluster) > *budget)
            return false;
    }
    return cluster->contact_count > 0;
}

static double energy_lost(const Cluster *cluster, const Substep *substep)
{
    double twice = 0;
    for (uint32_t body = 1; body < cluster->body_count; body++) {
        const Ball before = ball_then(substep, cluster->balls[body]);
        const Vec2 after = cluster->bodies[body].velocity;
        twice += before.mass *
                 vec2_dot(vec2_sub(before.velocity, after), vec2_add(before.velocity, after));
    }
    return twice / 2;
}

bool cluster_collide(Cluster *cluster, const Substep *substep, uint32_t ball, double speed,
                     double *budget)
{
    if (*budget <= 0 || !gather(cluster, substep, ball, budget))
        return false;
    const double sweep_work = (double)cluster->contact_count * SWEEP_WORK;
    *budget -= sweep_work * (double)plastic_solve(cluster->bodies, cluster->contacts,
                                                  cluster->contact_count, TOLERANCE * speed,
                                                  (size_t)(*budget / sweep_work));
    const double lost = energy_lost(cluster, substep);
    if (lost < 0)
        return false;
    Ledger *ledger = &substep->world->ledger;
    ledger_lose(ledger, lost, substep->world->time - substep->span);
    for (size_t i = 0; i < cluster->contact_count; i++) {
        const Slot slot = cluster->slots[i];
        const double impulse = cluster->contacts[i].impulse;
        if (cluster->contacts[i].b == 0)
            ledger->wall_impulse += impulse;
        else
            ledger->virial += impulse * substep->list->batches[slot / LANES].reach[slot % LANES];
    }
    return true;
}

void cluster_free(Cluster *cluster)
{
    free(cluster->balls);
    free(cluster->bodies);
    free(cluster->body_of);
    free(cluster->slots);
    free(cluster->contacts);
}
