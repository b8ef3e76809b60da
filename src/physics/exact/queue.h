/* Finds the ball whose event comes first: a tournament with one entrant for each ball, in heats of
 * eight, which fill a cache line.
 *
 * Unlike a heap or a calendar, it is updated without one unpredictable branch, and it needs no
 * tuning however the times are spread. */
#ifndef CAROM_PHYSICS_EXACT_QUEUE_H
#define CAROM_PHYSICS_EXACT_QUEUE_H

#include "physics/lanes.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HEAT_SHIFT = 3, HEAT = 1 << HEAT_SHIFT, QUEUE_MOST_ROUNDS = 12 };

/* Round 0 holds every ball's time. Each later round holds the winners of the heats before it. */
typedef struct {
    double *times;
    uint32_t *winners;                    /* for the rounds after the first */
    size_t starts[QUEUE_MOST_ROUNDS + 1]; /* of each round, among the times */
    unsigned rounds;
    double first_time;
    uint32_t first;
} Queue;

/* Starts with every event at time 0. Frees what it held before. */
void queue_reset(Queue *queue, uint32_t count);

Queue queue_copy(const Queue *queue);
void queue_free(Queue *queue);
size_t queue_bytes(const Queue *queue);

/* The ball in a place of a round. */
static inline uint32_t queue_entrant(const Queue *queue, unsigned round, uint32_t place)
{
    return round == 0 ? place : queue->winners[queue->starts[round] - queue->starts[1] + place];
}

/* Finds the earliest in a heat, apart from `place` itself. Returns its place, and sets its time. */
static inline size_t queue_rival(const double *times, size_t place, double *time)
{
    static const double masks[2 * HEAT] = {[HEAT] = HUGE_VAL};
    const size_t heat = place / HEAT * HEAT;
    const double *mask = &masks[HEAT - place % HEAT];
    const Lanes low = lanes_load(times + heat) + lanes_load(mask);
    const Lanes high = lanes_load(times + heat + LANES) + lanes_load(mask + LANES);
    const Lanes least = lanes_least(lanes_lesser(low, high));
    *time = least[0];
    return heat +
           (unsigned)__builtin_ctz(lanes_bits(low == least) | lanes_bits(high == least) << LANES);
}

__attribute__((always_inline)) static inline void queue_set(Queue *queue, uint32_t index,
                                                            double time)
{
    double *later_times = queue->times + queue->starts[1];
    uint32_t *winners = queue->winners;
    size_t place = index;
    double rival_time;
    const uint32_t rival = (uint32_t)queue_rival(queue->times, place, &rival_time);
    queue->times[place] = time;
    index = pick(rival_time < time, rival, index);
    time = lesser(rival_time, time);
    const size_t *const starts = queue->starts;
    for (const size_t *start = starts + 1, *end = starts + queue->rounds; start < end; start++) {
        place /= HEAT;
        const size_t at = *start - starts[1] + place;
        const size_t rival_at = queue_rival(later_times, at, &rival_time);
        later_times[at] = time;
        winners[at] = index;
        index = pick(rival_time < time, winners[rival_at], index);
        time = lesser(rival_time, time);
    }
    queue->first_time = time;
    queue->first = index;
}

#endif
