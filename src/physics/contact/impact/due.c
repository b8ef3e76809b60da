#include "physics/contact/impact/due.h"

#include "base/memory.h"

#include <assert.h>

static bool goes_first(const Due *a, const Due *b)
{
    return a->time < b->time || (a->time == b->time && a->stamp < b->stamp);
}

void due_push(DueQueue *queue, Due due)
{
    queue->heap = memory_reserve(queue->heap, &queue->capacity, queue->count + 1, sizeof due);
    size_t at = queue->count++;
    for (; at > 0 && goes_first(&due, &queue->heap[(at - 1) / 2]); at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = due;
}

Due due_pop(DueQueue *queue)
{
    assert(queue->count > 0);
    Due *heap = queue->heap;
    const Due first = heap[0];
    const Due last = heap[--queue->count];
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
