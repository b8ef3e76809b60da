#include "physics/contact/impact_queue.h"

#include "base/memory.h"

#include <assert.h>

static bool goes_first(const QueuedImpact *a, const QueuedImpact *b)
{
    return a->ago > b->ago || (a->ago == b->ago && a->turn < b->turn);
}

void impact_queue_push(ImpactQueue *queue, Slot slot, double ago)
{
    const QueuedImpact pending = {ago, queue->turns++, slot};
    queue->heap = memory_reserve(queue->heap, &queue->capacity, queue->count + 1, sizeof pending);
    size_t at = queue->count++;
    for (; at > 0 && goes_first(&pending, &queue->heap[(at - 1) / 2]); at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = pending;
}

QueuedImpact impact_queue_pop(ImpactQueue *queue)
{
    assert(queue->count > 0);
    QueuedImpact *heap = queue->heap;
    const QueuedImpact first = heap[0];
    const QueuedImpact last = heap[--queue->count];
    size_t at = 0;
    for (size_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && goes_first(&heap[child + 1], &heap[child]);
        if (goes_first(&last, &heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}
