/* A tournament tree, which finds the ball whose event comes first. Each leaf holds the times of
 * eight balls, which fill a cache line.
 *
 * Unlike a heap or a calendar, it is updated without one unpredictable branch, and it needs no
 * tuning however the times are spread. */
#ifndef CAROM_PHYSICS_EXACT_QUEUE_H
#define CAROM_PHYSICS_EXACT_QUEUE_H

#include "base/walk.h"
#include "physics/lanes.h"

#include <stddef.h>
#include <stdint.h>

enum { QUEUE_LEAF = 2 * LANES, QUEUE_FINAL = 1 };

/* No time is negative, so times are in the order of their bits, and integers compare faster. */
typedef union {
    double time;
    uint64_t key;
} QueueTime;

/* The tree is numbered as a heap: match m is between the winners of 2m and 2m + 1. The leaves
 * are its last places. */
typedef struct {
    double *times; /* of each ball */
    size_t entrants;
    uint64_t *keys;    /* of each match's winner */
    uint32_t *winners; /* balls */
    unsigned rounds;
} Queue;

/* Starts with every event at time 0. Frees what it held before. */
void queue_reset(Queue *queue, uint32_t count);

/* Makes room for `capacity` balls. The new ones have no event. */
void queue_reserve(Queue *queue, uint32_t capacity);

void queue_walk(Queue *queue, Walk *walk);
void queue_free(Queue *queue);

static inline uint32_t queue_first(const Queue *queue)
{
    return queue->winners[QUEUE_FINAL];
}

static inline double queue_first_time(const Queue *queue)
{
    return (QueueTime){.key = queue->keys[QUEUE_FINAL]}.time;
}

static inline uint64_t queue_key(double time)
{
    return (QueueTime){.time = time}.key;
}

/* The place of a ball's leaf among the matches. */
static inline size_t queue_leaf_of(const Queue *queue, uint32_t ball)
{
    return ((size_t)1 << queue->rounds) + ball / QUEUE_LEAF;
}

/* Eight terms to add to the times of a ball's leaf: infinity for its own, and 0 for the others. */
static inline const double *queue_mask_hiding(uint32_t ball)
{
    static const double masks[2 * QUEUE_LEAF] = {[QUEUE_LEAF - 1] = HUGE_VAL};
    return &masks[QUEUE_LEAF - 1 - ball % QUEUE_LEAF];
}

/* The earliest in a ball's leaf, apart from itself. It need not wait for the ball's own time. */
static inline Least queue_rival(const Queue *queue, uint32_t ball)
{
    const double *leaf = &queue->times[(size_t)(ball / QUEUE_LEAF) * QUEUE_LEAF];
    const double *mask = queue_mask_hiding(ball);
    return lanes_least_of_eight(lanes_load(leaf) + lanes_load(mask),
                                lanes_load(leaf + LANES) + lanes_load(mask + LANES));
}

/* Replays the ball's matches, down to those that are numbered `last`. */
INLINE void queue_replay(Queue *queue, uint32_t ball, double time, size_t last)
{
    uint64_t *const keys = queue->keys;
    uint32_t *const winners = queue->winners;
    const Least in_leaf = queue_rival(queue, ball);
    queue->times[ball] = time;
    uint32_t winner = ball;
    uint64_t key = queue_key(time);
    uint32_t rival = ball / QUEUE_LEAF * QUEUE_LEAF + in_leaf.lane;
    uint64_t rival_key = queue_key(in_leaf.value);
    size_t match = queue_leaf_of(queue, ball);
    do {
        winner = pick(rival_key < key, rival, winner);
        key = rival_key < key ? rival_key : key;
        winners[match] = winner;
        keys[match] = key;
        match ^= 1;
        rival = winners[match];
        rival_key = keys[match];
        match /= 2;
    } while (match >= last);
}

INLINE void queue_set(Queue *queue, uint32_t ball, double time)
{
    queue_replay(queue, ball, time, QUEUE_FINAL);
}

/* The matches that both are in are replayed only once. */
INLINE void queue_set_two(Queue *queue, uint32_t a, double time_a, uint32_t b, double time_b)
{
    const unsigned apart = 32U - (unsigned)__builtin_clz((a ^ b) / QUEUE_LEAF | 1);
    queue_replay(queue, a, time_a, (size_t)2 << queue->rounds >> apart);
    queue_set(queue, b, time_b);
}

#endif
