#include "physics/contact/impacts.h"

#include "base/memory.h"
#include "physics/contact/impact_queue.h"

#include <stdlib.h>

/* A contact that is hit too often in one substep is collapsing or jammed, and is left to rest.
 * But elastic balls may rightly rattle for long, and a light ball needs many hits to stop a heavy
 * one; a resting contact would only store that energy, and give it back. */
enum { MOST_HITS = 8, MOST_ELASTIC_HITS = 1000, MOST_HITS_IN_ALL = 1 << 19 };
static const double SPENT = 0.01; /* of its first approach speed: a collapse has run its course */
enum { DETECT_WORK = 4 };

typedef struct {
    Substep substep; /* its span shrinks as impacts are resolved */
    Run *run;
    double top_square; /* (m/s)² */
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
    return hits >= MOST_HITS * mass_ratio || due->speed < SPENT * resolver->first_speeds[slot];
}

static bool is_due(Resolver *resolver, Slot slot, DueImpact *due)
{
    resolver->work += DETECT_WORK;
    return detect_impact(&resolver->substep, slot, due) && !is_collapsing(resolver, slot, due);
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

static void bring_forward(Resolver *resolver, uint32_t index, double vy_before, double ago)
{
    const Substep *substep = &resolver->substep;
    const Rules *rules = &substep->world->rules;
    Ball *ball = &substep->world->balls[index];
    /* Knocked up or down, it is borne no more; flying on without gravity would make energy. */
    if (fabs(ball->velocity.y - vy_before) > rules->gravity * substep->schedule->substep)
        substep->supported[index] = false;
    ball_fly(ball, substep_gravity_on(substep, index), ago);
    ball->position = rules_wrap(rules, ball->position);
    resolver->top_square = greater(resolver->top_square, vec2_square(ball->velocity));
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
        Ball *ball = &substep->world->balls[parties[i]];
        ball_fly(ball, substep_gravity_on(substep, parties[i]), -due->ago);
        vy_before[i] = ball->velocity.y;
    }
    impact_resolve(substep->world, collision, resolver->run);
    for (size_t i = 0; i < count; i++)
        bring_forward(resolver, parties[i], vy_before[i], due->ago);
    for (size_t i = 0; i < count; i++)
        consider_contacts_of(resolver, parties[i]);
}

Work impacts_resolve(const Substep *substep, const Slot *suspects, size_t count, Run *run,
                     double *top_square)
{
    if (count == 0)
        return 0;
    const BatchList *list = substep->list;
    Resolver resolver = {.substep = *substep,
                         .run = run,
                         .top_square = *top_square,
                         .hits = memory_zeroed(list->count * LANES, sizeof(uint32_t)),
                         .first_speeds = memory_resize(NULL, list->count * LANES, sizeof(double)),
                         .hits_left = MOST_HITS_IN_ALL};
    ImpactQueue *queue = &resolver.queue;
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
            resolve(&resolver, next.slot, &due);
    }
    *top_square = resolver.top_square;
    free(queue->heap);
    free(resolver.hits);
    free(resolver.first_speeds);
    return resolver.work;
}
