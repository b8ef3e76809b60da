#include "physics/model/watched.h"

#include "base/memory.h"

#include <string.h>

void watched_walk(WatchList *list, Walk *walk)
{
    WALK_ARRAY(walk, list->balls, list->count);
}

static uint32_t place_of(const WatchList *list, BallId id)
{
    uint32_t low = 0;
    for (uint32_t high = list->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (list->balls[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

WatchedBall *watched_find(const WatchList *list, BallId id)
{
    const uint32_t place = place_of(list, id);
    return place < list->count && list->balls[place].id == id ? &list->balls[place] : NULL;
}

void watched_add(WatchList *list, BallId id)
{
    if (watched_find(list, id))
        return;
    const uint32_t place = place_of(list, id);
    list->balls = memory_resize(list->balls, list->count + 1, sizeof *list->balls);
    memmove(list->balls + place + 1, list->balls + place,
            (list->count++ - place) * sizeof *list->balls);
    list->balls[place] = (WatchedBall){id, id, 0};
}

void watched_count_hit(WatchList *list, BallId id)
{
    /* A joint ball has the lowest id of its parts, so they all come from its place on. */
    const uint32_t first = place_of(list, id);
    for (uint32_t i = first; i < list->count && (list->joined || i == first); i++)
        list->balls[i].hits += list->balls[i].joint == id;
}

void watched_join(WatchList *list, BallId kept, BallId gone)
{
    for (uint32_t i = place_of(list, gone); i < list->count; i++)
        if (list->balls[i].joint == gone)
            list->balls[i].joint = kept;
    list->joined = true;
}
