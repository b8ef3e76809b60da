/* Finds the ball whose event comes first: a tournament tree with one leaf for each ball.
 *
 * Unlike a heap or a calendar, it is updated without one unpredictable branch, and it needs no
 * tuning however the times are spread. */
#ifndef CAROM_PHYSICS_EXACT_QUEUE_H
#define CAROM_PHYSICS_EXACT_QUEUE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t key; /* the bits of a time; doubles that are not negative sort as their bits do */
    uint64_t index;
} QueueNode;

/* Node 1 is the root, and node i has the children 2i and 2i + 1. */
typedef struct {
    QueueNode *nodes;
    size_t count;
} Queue;

/* Starts with every event at time 0. Frees what it held before. */
void queue_reset(Queue *queue, size_t count);

Queue queue_copy(const Queue *queue);
size_t queue_bytes(const Queue *queue);

static inline uint32_t queue_first(const Queue *queue)
{
    return (uint32_t)queue->nodes[1].index;
}

static inline double queue_first_time(const Queue *queue)
{
    double time;
    memcpy(&time, &queue->nodes[1].key, sizeof time);
    return time;
}

static inline void queue_set(Queue *queue, uint32_t index, double time)
{
    QueueNode *nodes = queue->nodes;
    uint64_t key;
    uint64_t winner = index;
    memcpy(&key, &time, sizeof key);
    size_t at = queue->count + index;
    for (; at > 1; at >>= 1) {
        nodes[at] = (QueueNode){key, winner};
        const QueueNode rival = nodes[at ^ 1];
        /* Masks, because compilers turn a conditional here into a branch. */
        const uint64_t beaten = -(uint64_t)(rival.key < key);
        winner ^= (winner ^ rival.index) & beaten;
        key = rival.key < key ? rival.key : key;
    }
    nodes[at] = (QueueNode){key, winner};
}

#endif
