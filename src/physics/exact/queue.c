#include "physics/exact/queue.h"

#include "base/memory.h"

#include <stdlib.h>

static size_t match_count(const Queue *queue)
{
    return (size_t)2 << queue->rounds;
}

void queue_reset(Queue *queue, uint32_t count)
{
    queue_free(queue);
    queue->entrants = ((size_t)count + HEAT - 1) / HEAT * HEAT;
    while ((size_t)HEAT << queue->rounds < count)
        queue->rounds++;
    queue->times = memory_aligned(queue->entrants, sizeof *queue->times);
    queue->keys = memory_aligned(match_count(queue), sizeof *queue->keys);
    queue->winners = memory_zeroed(match_count(queue), sizeof *queue->winners);
    for (size_t ball = 0; ball < queue->entrants; ball++)
        queue->times[ball] = ball < count ? 0 : HUGE_VAL;
    queue->keys[0] = 0; /* read, though never used, as the final's rival */
    /* All are tied, so each heat and each match goes to its first entrant. */
    const size_t first_heat = queue_heat_of(queue, 0);
    for (size_t match = match_count(queue) - 1; match >= QUEUE_FINAL; match--) {
        const uint32_t first =
            match < first_heat ? queue->winners[2 * match] : (uint32_t)(match - first_heat) * HEAT;
        queue->winners[match] = first;
        queue->keys[match] = queue_key(first < count ? 0 : HUGE_VAL);
    }
}

Queue queue_copy(const Queue *queue)
{
    Queue copy = *queue;
    copy.times = memory_copy(queue->times, queue->entrants, sizeof *queue->times);
    copy.keys = memory_copy(queue->keys, match_count(queue), sizeof *queue->keys);
    copy.winners = memory_copy(queue->winners, match_count(queue), sizeof *queue->winners);
    return copy;
}

void queue_free(Queue *queue)
{
    free(queue->times);
    free(queue->keys);
    free(queue->winners);
    *queue = (Queue){0};
}

size_t queue_bytes(const Queue *queue)
{
    return queue->entrants * sizeof *queue->times +
           match_count(queue) * (sizeof *queue->keys + sizeof *queue->winners);
}
