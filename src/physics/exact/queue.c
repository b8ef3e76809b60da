#include "physics/exact/queue.h"

#include "base/memory.h"

static size_t match_count(const Queue *queue)
{
    return (size_t)2 << queue->rounds;
}

/* Sizes the tree, keeping the times that there are. */
static void make_room(Queue *queue, uint32_t capacity)
{
    const size_t kept = queue->entrants;
    queue->entrants = ((size_t)capacity + QUEUE_LEAF - 1) / QUEUE_LEAF * QUEUE_LEAF;
    while ((size_t)QUEUE_LEAF << queue->rounds < capacity)
        queue->rounds++;
    queue->times = memory_move(queue->times, kept, queue->entrants, sizeof *queue->times);
    queue->keys = memory_move(queue->keys, 0, match_count(queue), sizeof *queue->keys);
    queue->winners = memory_move(queue->winners, 0, match_count(queue), sizeof *queue->winners);
    for (size_t ball = kept; ball < queue->entrants; ball++)
        queue->times[ball] = HUGE_VAL;
}

/* Ties go to the first entrant. */
static void play_all_matches(Queue *queue)
{
    const size_t first_leaf = queue_leaf_of(queue, 0);
    for (size_t match = first_leaf; match < match_count(queue); match++) {
        const size_t first = (match - first_leaf) * QUEUE_LEAF;
        const Least least = first < queue->entrants
                                ? lanes_least_of_eight(lanes_load(queue->times + first),
                                                       lanes_load(queue->times + first + LANES))
                                : (Least){HUGE_VAL, 0};
        queue->winners[match] = (uint32_t)first + least.lane;
        queue->keys[match] = queue_key(least.value);
    }
    for (size_t match = first_leaf - 1; match >= QUEUE_FINAL; match--) {
        const size_t child = 2 * match + (queue->keys[2 * match + 1] < queue->keys[2 * match]);
        queue->winners[match] = queue->winners[child];
        queue->keys[match] = queue->keys[child];
    }
    /* Read, though never used, as the final's rival. */
    queue->keys[0] = queue->winners[0] = 0;
}

void queue_reset(Queue *queue, uint32_t count)
{
    queue_free(queue);
    make_room(queue, count);
    for (uint32_t ball = 0; ball < count; ball++)
        queue->times[ball] = 0;
    play_all_matches(queue);
}

void queue_reserve(Queue *queue, uint32_t capacity)
{
    make_room(queue, capacity);
    play_all_matches(queue);
}

void queue_walk(Queue *queue, Walk *walk)
{
    WALK_ARRAY(walk, queue->times, queue->entrants);
    WALK_ARRAY(walk, queue->keys, match_count(queue));
    WALK_ARRAY(walk, queue->winners, match_count(queue));
}

void queue_free(Queue *queue)
{
    queue_walk(queue, &(Walk){.kind = WALK_FREE});
    *queue = (Queue){0};
}
