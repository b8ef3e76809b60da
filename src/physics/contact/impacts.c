#include "physics/contact/impacts.h"

#include "base/memory.h"
#include "physics/contact/cluster.h"
#include "physics/contact/impact_queue.h"

#include <stdlib.h>

/* A contact that is hit too often in one substep is collapsing or jammed. Its cluster then has
 * one plastic impact, or if that costs too much, it is left to rest. But elastic balls may rightly
 * rattle for long, and a light ball needs many hits to stop a heavy one; a resting contact would
 * only store that energy, and give it back. */
enum { MOST_HITS = 8, MOST_ELASTIC_HITS = 1000, MOST_HITS_IN_ALL = 1 << 19 };
static const double SPENT = 0.01;   /* of its first approach speed: a collapse has run its course */
static const double SETTLED = 1e-5; /* of the same: too little is left for a plastic impact */
static const double FEW_BALLS = 500; /* fewer can afford more hits */
static const double TRAPPING_RATIO = 30;
enum { DETECT_WORK = 4, TRAPPED_WORK = 2000 };

typedef struct {
    Substep substep; /* its span shrinks as impacts are resolved */
    Run *run;
    ImpactState *state;
    Cluster cluster;
    ImpactQueue queue;
    uint32_t *hits;       /* of each slot */
    double *first_speeds; /* m/s, of each slot that has been hit */
    size_t hits_left;
    Work work;
} Resolver;

static bool is_collapsing(const Resolver *resolver, Slot slot, const DueImpact *due)
{
    const double mass_ratio = resolver->substep.schedule->mass_ratio;
    const uint32_t hits = resolver->hits[slot];
    if (hits < MOST_HITS)
        return false;
    if (resolver->hits_left == 0)
        return true;
    if (impact_material(resolver->substep.world, &due->collision).restitution == 1)
        return hits >= MOST_ELASTIC_HITS + MOST_HITS * sqrt(mass_ratio);
    if (detect_sinks_deep(&resolver->substep, due))
        return false;
    return hits >= MOST_HITS * greater(mass_ratio, FEW_BALLS / resolver->substep.world->count) ||
           due->speed < SPENT * resolver->first_speeds[slot];
}

/* Whether a light ball rattles against one so heavy that it must collapse before it can stop it.
 * That would take as many hits as their mass ratio, so a plastic impact is tried now and then. */
static bool is_trapped(const Resolver *resolver, Slot slot, const Collision *collision)
{
    if (!collision->b || resolver->hits[slot] % MOST_HITS != MOST_HITS - 1)
        return false;
    const double e = impact_material(resolver->substep.world, collision).restitution;
    const double ratio =
        greater(collision->a->mass / collision->b->mass, collision->b->mass / collision->a->mass);
    return ratio > TRAPPING_RATIO && ratio * (1 - e) * (1 - e) > 4 * e;
}

static bool is_due(Resolver *resolver, Slot slot, DueImpact *due)
{
    resolver->work += DETECT_WORK;
    if (resolver->substep.world->rules.stick &&
        batch_kind(resolver->substep.list, slot / LANES) == CONSTRAINT_PAIR)
        return false;
    return detect_impact(&resolver->substep, slot, due) &&
           (!is_collapsing(resolver, slot, due) ||
            (resolver->state->cluster_budget > 0 &&
             due->speed > SETTLED * resolver->first_speeds[slot]));
}

static void consider(Resolver *resolver, Slot slot)
{
    DueImpact due;
    if (is_due(resolver, slot, &due))
        impact_queue_push(&resolver->queue, slot, due.ago);
}

static void consider_contacts_of(Resolver *resolver, uint32_t ball)
{
    const BatchList *list = resolver->substep.list;
    for (Edge edge = list->first_edge[ball]; edge != NO_INDEX; edge = list->next_edge[edge])
        consider(resolver, edge_slot(edge));
}

/* What bears a ball's weight does work on it as it is taken back and forth. */
static void fly(Resolver *resolver, uint32_t index, double duration)
{
    const Substep *substep = &resolver->substep;
    Ball *ball = &substep->world->balls[index];
    const double gravity = substep_gravity_on(substep, index);
    resolver->state->support_work +=
        ball->mass * (substep->world->rules.gravity - gravity) * ball->velocity.y * duration;
    substep_fly(substep, index, ball, duration);
}

static void bring_forward(Resolver *resolver, uint32_t index, double vy_before, double ago)
{
    const Substep *substep = &resolver->substep;
    const Rules *rules = &substep->world->rules;
    Ball *ball = &substep->world->balls[index];
    /* Knocked up or down, it is borne no more; flying on without gravity would make energy. */
    if (fabs(ball->velocity.y - vy_before) > rules->gravity * substep->schedule->substep)
        substep->supported[index] = false;
    fly(resolver, index, ago);
    ball->position = rules_wrap(rules, ball->position);
    resolver->state->top_square = greater(resolver->state->top_square, vec2_square(ball->velocity));
}

static void resolve(Resolver *resolver, Slot slot, DueImpact *due)
{
    Substep *substep = &resolver->substep;
    Collision *collision = &due->collision;
    if (resolver->hits[slot]++ == 0)
        resolver->first_speeds[slot] = due->speed;
    resolver->hits_left -= resolver->hits_left > 0;
    substep->span = due->ago;
    collision->time = substep->world->time - due->ago;

    const uint32_t parties[] = {collision->index_a, collision->index_b};
    const size_t count = collision->b ? 2 : 1;
    double vy_before[2];
    for (size_t i = 0; i < count; i++) {
        fly(resolver, parties[i], -due->ago);
        vy_before[i] = substep->world->balls[parties[i]].velocity.y;
    }
    const Bounce hit = impact_bounce(substep->world, collision);
    impact_enter(substep->world, collision, &hit, resolver->run);
    for (size_t i = 0; i < count; i++)
        bring_forward(resolver, parties[i], vy_before[i], due->ago);
    for (size_t i = 0; i < count; i++)
        consider_contacts_of(resolver, parties[i]);
}

static uint32_t lighter_of(const Collision *collision)
{
    return collision->b && collision->b->mass < collision->a->mass ? collision->index_b
                                                                   : collision->index_a;
}

/* Returns false, having changed no ball, if that is too much work. */
static bool end_collapse(Resolver *resolver, Slot slot, const DueImpact *due, double heaviest)
{
    Substep *substep = &resolver->substep;
    Cluster *cluster = &resolver->cluster;
    const double speed = greater(resolver->first_speeds[slot], due->speed);
    substep->span = due->ago;
    if (!cluster_collide(cluster, substep, lighter_of(&due->collision), heaviest, due->speed,
                         &resolver->state->cluster_budget))
        return false;
    for (size_t i = 0; i < cluster->contact_count; i++) {
        const Slot member = cluster->slots[i];
        resolver->hits[member] += MOST_HITS;
        resolver->first_speeds[member] = speed;
    }
    for (uint32_t body = 1; body < cluster->body_count; body++) {
        const uint32_t index = cluster->balls[body];
        Ball *ball = &substep->world->balls[index];
        fly(resolver, index, -due->ago);
        const double vy_before = ball->velocity.y;
        ball->velocity = cluster->bodies[body].velocity;
        bring_forward(resolver, index, vy_before, due->ago);
    }
    for (uint32_t body = 1; body < cluster->body_count; body++)
        consider_contacts_of(resolver, cluster->balls[body]);
    return true;
}

static void answer(Resolver *resolver, Slot slot, DueImpact *due)
{
    if (is_collapsing(resolver, slot, due)) {
        if (!end_collapse(resolver, slot, due, HUGE_VAL))
            resolver->first_speeds[slot] = HUGE_VAL;
        return;
    }
    if (is_trapped(resolver, slot, &due->collision)) {
        resolver->state->cluster_budget += TRAPPED_WORK;
        resolver->work += TRAPPED_WORK;
        if (end_collapse(resolver, slot, due,
                         TRAPPING_RATIO *
                             resolver->substep.world->balls[lighter_of(&due->collision)].mass)) {
            resolver->hits[slot]++;
            return;
        }
    }
    resolve(resolver, slot, due);
}

Work impacts_resolve(const Substep *substep, const Slot *suspects, size_t count, Run *run,
                     ImpactState *state)
{
    if (count == 0)
        return 0;
    const BatchList *list = substep->list;
    Resolver resolver = {.substep = *substep,
                         .run = run,
                         .state = state,
                         .hits = memory_zeroed(list->count * LANES, sizeof(uint32_t)),
                         .first_speeds = memory_resize(NULL, list->count * LANES, sizeof(double)),
                         .hits_left = MOST_HITS_IN_ALL};
    ImpactQueue *queue = &resolver.queue;
    const double budget = state->cluster_budget;
    for (size_t i = 0; i < count; i++)
        if (!batch_lane_is_spare(&list->batches[suspects[i] / LANES], suspects[i] % LANES))
            consider(&resolver, suspects[i]);
    while (queue->count > 0) {
        const QueuedImpact next = impact_queue_pop(queue);
        DueImpact due;
        if (!is_due(&resolver, next.slot, &due))
            continue;
        if (queue->count > 0 && due.ago < lesser(next.ago, queue->heap[0].ago))
            impact_queue_push(queue, next.slot, due.ago); /* an earlier impact has put it off */
        else
            answer(&resolver, next.slot, &due);
    }
    cluster_free(&resolver.cluster);
    free(queue->heap);
    free(resolver.hits);
    free(resolver.first_speeds);
    return (Work)((double)resolver.work + budget - state->cluster_budget);
}
