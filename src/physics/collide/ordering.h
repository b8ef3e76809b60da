/* An order in which to eliminate the nodes of a graph, so that few new edges arise. */
#ifndef CAROM_PHYSICS_COLLIDE_ORDERING_H
#define CAROM_PHYSICS_COLLIDE_ORDERING_H

#include "physics/collide/pair_list.h"

/* The caller frees each array. */
typedef struct {
    uint32_t *order;  /* the node of each step */
    uint32_t *steps;  /* the step of each node */
    uint32_t *starts; /* of each step's part of `later`, and then the end of that */
    uint32_t *later;  /* the steps of its neighbours when it goes; ascending */
} Ordering;

/* Always takes a node with the fewest neighbours left. An edge may be given more than once. */
Ordering ordering_of_least_degree(uint32_t count, const Pair *edges, size_t edge_count);

#endif
