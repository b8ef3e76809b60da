#include "physics/model/world.h"

#include "base/memory.h"

#include <assert.h>

void world_walk(World *world, Walk *walk)
{
    WALK_PART(walk, world->balls, world->count, world->capacity);
    WALK_PART(walk, world->tags, world->count, world->capacity);
}

World world_copy(const World *world)
{
    World copy = *world;
    world_walk(&copy, &(Walk){.kind = WALK_COPY});
    return copy;
}

void world_free(World *world)
{
    world_walk(world, &(Walk){.kind = WALK_FREE});
    *world = (World){0};
}

static void reserve(World *world, uint32_t capacity)
{
    world->balls = memory_resize(world->balls, capacity, sizeof *world->balls);
    world->tags = memory_resize(world->tags, capacity, sizeof *world->tags);
    world->capacity = capacity;
}

void world_resize(World *world, uint32_t count)
{
    reserve(world, count);
    world->count = count;
}

/* Finds an id if the ids ascend, as they do unless a scene has shuffled them. */
static uint32_t bisect(const World *world, BallId id)
{
    uint32_t low = 0;
    for (uint32_t high = world->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (world->tags[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t world_find(const World *world, BallId id)
{
    if (id == NO_BALL)
        return NO_INDEX;
    uint32_t index = bisect(world, id);
    if (index == world->count || world->tags[index].id != id)
        for (index = 0; index < world->count && world->tags[index].id != id;)
            index++;
    return index < world->count && !world_is_vacant(world, index) ? index : NO_INDEX;
}

void world_put(World *world, const Ball *ball, const Tag *tag)
{
    uint32_t index = tag->id > world->last_id ? NO_INDEX : world_find(world, tag->id);
    if (index == NO_INDEX) {
        if (world->count == world->capacity)
            reserve(world, world->count + world->count / 8 + 8);
        index = world->count++;
    }
    world->balls[index] = *ball;
    world->tags[index] = *tag;
    if (tag->id > world->last_id)
        world->last_id = tag->id;
}

void world_vacate(World *world, uint32_t index)
{
    assert(index < world->count && !world_is_vacant(world, index));
    world->balls[index].mass = 0;
    world->vacancies++;
    if (world->grip.ball == world->tags[index].id)
        world->grip.ball = NO_BALL;
}

uint32_t *world_compact(World *world)
{
    uint32_t *new_indices = memory_aligned(world->count, sizeof *new_indices);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        new_indices[i] = world_is_vacant(world, i) ? NO_INDEX : kept;
        if (new_indices[i] == NO_INDEX)
            continue;
        world->balls[kept] = world->balls[i];
        world->tags[kept++] = world->tags[i];
    }
    assert(kept + world->vacancies == world->count);
    world->count = kept;
    world->vacancies = 0;
    return new_indices;
}
