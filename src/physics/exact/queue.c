#include "physics/exact/queue.h"

#include "base/memory.h"

#include <stdlib.h>

static size_t time_count(const Queue *queue)
{
    return queue->starts[queue->rounds];
}

static size_t winner_count(const Queue *queue)
{
    return time_count(queue) - queue->starts[1];
}

void queue_reset(Queue *queue, uint32_t count)
{
    queue_free(queue);
    uint32_t heats = count;
    do {
        heats = (heats + HEAT - 1) / HEAT;
        queue->starts[queue->rounds + 1] = queue->starts[queue->rounds] + (size_t)heats * HEAT;
        queue->rounds++;
    } while (heats > 1);
    queue->times = memory_aligned(time_count(queue), sizeof(double));
    queue->winners = memory_aligned(winner_count(queue), sizeof(uint32_t));
    for (unsigned round = 0; round < queue->rounds; round++) {
        for (size_t at = queue->starts[round]; at < queue->starts[round + 1]; at++) {
            const uint64_t ball = (uint64_t)(at - queue->starts[round]) << (round * HEAT_SHIFT);
            queue->times[at] = ball < count ? 0 : HUGE_VAL;
            if (round > 0)
                queue->winners[at - queue->starts[1]] = ball < count ? (uint32_t)ball : 0;
        }
    }
    queue->first_time = count > 0 ? 0 : HUGE_VAL;
}

Queue queue_copy(const Queue *queue)
{
    Queue copy = *queue;
    copy.times = memory_copy(queue->times, time_count(queue), sizeof(double));
    copy.winners = memory_copy(queue->winners, winner_count(queue), sizeof(uint32_t));
    return copy;
}

void queue_free(Queue *queue)
{
    free(queue->times);
    free(queue->winners);
    *queue = (Queue){0};
}

size_t queue_bytes(const Queue *queue)
{
    return time_count(queue) * sizeof(double) + winner_count(queue) * sizeof(uint32_t);
}
