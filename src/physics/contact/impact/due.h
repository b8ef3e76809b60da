/* What is predicted for the rest of a substep, earliest first, in a binary heap. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_DUE_H
#define CAROM_PHYSICS_CONTACT_IMPACT_DUE_H

#include "physics/contact/particle.h"

typedef enum {
    DUE_TOUCH,     /* of a neighbour */
    DUE_RELISTING, /* of a slot, which reaches the edge of its cage */
    DUE_POCKET,    /* of a slot */
    DUE_SNAP,      /* of a joint */
} DueKind;

typedef struct {
    double time; /* s, from the start of the substep */
    Stamp stamp; /* when it was predicted; it breaks ties */
    DueKind kind;
    uint32_t subject;
    uint32_t pocket;
} Due;

/* Starts as zeros. */
typedef struct {
    Due *heap;
    size_t count, capacity;
} DueQueue;

void due_push(DueQueue *queue, Due due);
Due due_pop(DueQueue *queue);

#endif
