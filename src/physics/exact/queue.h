/* Finds the ball whose event comes first. The balls run in heats of eight, which fill a cache line,
 * and the winners go on to a knockout.
 *
 * Unlike a heap or a calendar, it is updated without one unpredictable branch, and it needs no
 * tuning however the times are spread. */
#ifndef CAROM_PHYSICS_EXACT_QUEUE_H
#define CAROM_PHYSICS_EXACT_QUEUE_H

#include "physics/lanes.h"

#include <stddef.h>
#include <stdint.h>

enum { HEAT = 2 * LANES, QUEUE_FINAL = 1 };

/* No time is negative, so times are in the order of their bits, and integers compare faster. */
typedef union {
    double time;
    uint64_t key;
} QueueTime;

/* The knockout is numbered as a heap: match m is between the winners of 2m and 2m + 1. The heats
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

Queue queue_copy(const Queue *queue);
void queue_free(Queue *queue);
size_t queue_bytes(const Queue *queue);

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

/* The place of a ball's heat among the matches. */
static inline size_t queue_heat_of(const Queue *queue, uint32_t ball)
{
    return ((size_t)1 << queue->rounds) + ball / HEAT;
}

/* The earliest in a ball's heat, apart from itself. It need not wait for the ball's own time. */
static inline Least queue_rival(const Queue *queue, uint32_t ball)
{
    static const double masks[2 * HEAT] = {[HEAT - 1] = HUGE_VAL};
    const double *heat = &queue->times[(size_t)(ball / HEAT) * HEAT];
    const double *mask = &masks[~ball % HEAT];
    return lanes_least_of_eight(lanes_load(heat) + lanes_load(mask),
                                lanes_load(heat + LANES) + lanes_load(mask + LANES));
}

INLINE void queue_set(Queue *queue, uint32_t ball, double time)
{
    uint64_t *const keys = queue->keys;
    uint32_t *const winners = queue->winners;
    const Least in_heat = queue_rival(queue, ball);
    queue->times[ball] = time;
    uint32_t winner = ball;
    uint64_t key = queue_key(time);
    uint32_t rival = ball / HEAT * HEAT + in_heat.lane;
    uint64_t rival_key = queue_key(in_heat.value);
    size_t match = queue_heat_of(queue, ball);
    do {
        winner = pick(rival_key < key, rival, winner);
        key = rival_key < key ? rival_key : key;
        winners[match] = winner;
        keys[match] = key;
        match ^= 1;
        rival = winners[match];
        rival_key = keys[match];
        match /= 2;
    } while (match >= QUEUE_FINAL);
}

#endif
