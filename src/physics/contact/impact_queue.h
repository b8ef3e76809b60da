/* The impacts that are due in a substep, earliest first, in a binary heap. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_QUEUE_H
#define CAROM_PHYSICS_CONTACT_IMPACT_QUEUE_H

#include "physics/contact/batch.h"

typedef struct {
    double ago;    /* s, before the end of the substep */
    uint32_t turn; /* breaks ties, first come first */
    Slot slot;
} QueuedImpact;

/* Starts as zeros. */
typedef struct {
    QueuedImpact *heap;
    size_t count, capacity;
    uint32_t turns;
} ImpactQueue;

void impact_queue_push(ImpactQueue *queue, Slot slot, double ago);
QueuedImpact impact_queue_pop(ImpactQueue *queue);

#endif
