#include "physics/contact/cluster.h"

#include "base/memory.h"
#include "physics/collide/fixtures.h"
#include "physics/contact/surfaces.h"
#include "physics/model/effort.h"

#include <stdlib.h>

enum { GATHER_WORK = 4, SWEEP_WORK = 3, SWEEPS_A_BALL = 4 };
static const double TOUCHING = 1e-3;  /* of the smallest radius */
static const double TOLERANCE = 1e-8; /* of the speed that set it off */

static double time_then(const Substep *substep)
{
    return substep->world->time - substep->span;
}

static Ball ball_then(const Substep *substep, uint32_t index)
{
    Ball ball = substep->world->balls[index];
    substep_fly(substep, index, &ball, -substep->span);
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
static void follow(Cluster *cluster, const Substep *substep, Edge edge, double heaviest)
{
    const Rules *rules = &substep->world->rules;
    const Slot slot = edge_slot(edge);
    const Batch *batch = &substep->list->batches[slot / LANES];
    const uint32_t index_a = batch->a[slot % LANES];
    const uint32_t index_b = batch->b[slot % LANES];
    const double touching = TOUCHING * substep->schedule->smallest_radius;
    const Ball a = ball_then(substep, index_a);
    PlasticContact contact = {0};
    if (batch_kind(substep->list, slot / LANES) == CONSTRAINT_FIXTURE) {
        const Stroke stroke =
            apparatus_stroke(&substep->world->apparatus, index_b, time_then(substep));
        const Touch touch = fixture_touch(substep->world, index_b, &a, NULL);
        if (touch.gap + stroke.speed * substep->span > touching ||
            surfaces_stand_in(substep->list, substep->world, slot, &a, &touch) != NO_INDEX)
            return;
        contact.normal = touch.normal;
        contact.speed = -stroke.speed;
    } else {
        const Ball b = ball_then(substep, index_b);
        const Vec2 offset = rules_offset(rules, a.position, b.position);
        if (vec2_length(offset) - a.radius - b.radius > touching)
            return;
        contact.normal = vec2_direction(offset);
        contact.b = body_for(cluster, substep, index_b);
    }
    contact.a = body_for(cluster, substep, index_a);
    if (edge_is_of_b(edge) && a.mass <= heaviest)
        return;
    cluster->slots[cluster->contact_count] = slot;
    cluster->contacts[cluster->contact_count++] = contact;
}

/* The least that solving it will cost. */
static double expected_work(const Cluster *cluster)
{
    return (double)cluster->contact_count * SWEEP_WORK * SWEEPS_A_BALL * cluster->body_count;
}

static bool gather(Cluster *cluster, const Substep *substep, uint32_t ball, double heaviest,
                   double *budget)
{
    const BatchList *list = substep->list;
    start(cluster, substep);
    body_for(cluster, substep, ball);
    for (uint32_t body = 1; body < cluster->body_count; body++) {
        if (substep->world->balls[cluster->balls[body]].mass > heaviest)
            continue;
        for (Edge edge = list->first_edge[cluster->balls[body]]; edge != NO_INDEX;
             edge = list->next_edge[edge]) {
            follow(cluster, substep, edge, heaviest);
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

static void enter_pressure(const Cluster *cluster, const Substep *substep)
{
    for (size_t i = 0; i < cluster->contact_count; i++) {
        const Batch *batch = &substep->list->batches[cluster->slots[i] / LANES];
        const unsigned lane = cluster->slots[i] % LANES;
        const double impulse = cluster->contacts[i].impulse;
        if (cluster->contacts[i].b != 0)
            substep->world->ledger.virial += impulse * batch->reach[lane];
        else if (batch->b[lane] < SIDE_NONE)
            effort_bear(substep->world, (Side)batch->b[lane], impulse, time_then(substep));
    }
}

bool cluster_collide(Cluster *cluster, const Substep *substep, uint32_t ball, double heaviest,
                     double speed, double *budget)
{
    if (*budget <= 0 || !gather(cluster, substep, ball, heaviest, budget))
        return false;
    const double sweep_work = (double)cluster->contact_count * SWEEP_WORK;
    const size_t most_sweeps = (size_t)(*budget / sweep_work);
    const size_t sweeps = plastic_solve(cluster->bodies, cluster->contacts, cluster->contact_count,
                                        TOLERANCE * speed, most_sweeps);
    const bool solved = sweeps < most_sweeps;
    *budget -= sweep_work * (double)sweeps;
    double added = 0;
    for (size_t i = 0; i < cluster->contact_count; i++)
        added -= cluster->contacts[i].impulse * cluster->contacts[i].speed;
    const double lost = added + energy_lost(cluster, substep);
    /* Balls that a side is crushing have no such impact. */
    if (lost < 0 || (added > 0 && !solved))
        return false;
    ledger_add(&substep->world->ledger, added, time_then(substep));
    ledger_lose(&substep->world->ledger, lost, time_then(substep));
    enter_pressure(cluster, substep);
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
