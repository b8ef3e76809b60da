#include "physics/exact/queue.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

void queue_reset(Queue *queue, size_t count)
{
    free(queue->nodes);
    queue->count = count ? count : 1;
    queue->nodes = memory_aligned(2 * queue->count, sizeof(QueueNode));
    for (size_t at = 2 * queue->count; at-- > 0;)
        queue->nodes[at] = at >= queue->count || at == 0 ? (QueueNode){0, at % queue->count}
                                                         : queue->nodes[2 * at];
    if (count == 0)
        queue_set(queue, 0, HUGE_VAL);
}

Queue queue_copy(const Queue *queue)
{
    return (Queue){memory_copy(queue->nodes, 2 * queue->count, sizeof(QueueNode)), queue->count};
}

size_t queue_bytes(const Queue *queue)
{
    return 2 * queue->count * sizeof(QueueNode);
}
