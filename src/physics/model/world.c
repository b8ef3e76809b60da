#include "physics/model/world.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <stdlib.h>
#include <string.h>

const char *const boundary_names[] = {"walls", "periodic", "open", NULL};
const char *const solver_names[] = {"auto", "exact", "contact", "mirror", NULL};
const char *const side_names[] = {"left", "right", "floor", "ceiling", NULL};

World world_copy(const World *world)
{
    World copy = *world;
    copy.balls = memory_copy(world->balls, world->count, sizeof(Ball));
    copy.tags = memory_copy(world->tags, world->count, sizeof(Tag));
    return copy;
}

void world_free(World *world)
{
    free(world->balls);
    free(world->tags);
    *world = (World){0};
}

void world_resize(World *world, uint32_t count)
{
    world->balls = memory_resize(world->balls, count, sizeof(Ball));
    world->tags = memory_resize(world->tags, count, sizeof(Tag));
    world->count = count;
}

uint32_t world_find(const World *world, BallId id)
{
    if (id == NO_BALL)
        return NO_INDEX;
    if (id <= world->count && world->tags[id - 1].id == id)
        return id - 1;
    for (uint32_t i = 0; i < world->count; i++)
        if (world->tags[i].id == id)
            return i;
    return NO_INDEX;
}

void world_put(World *world, const Ball *ball, const Tag *tag)
{
    uint32_t index = world_find(world, tag->id);
    if (index == NO_INDEX) {
        index = world->count;
        world_resize(world, index + 1);
    }
    world->balls[index] = *ball;
    world->tags[index] = *tag;
    if (tag->id > world->last_id)
        world->last_id = tag->id;
}

void world_remove(World *world, BallId id)
{
    const uint32_t index = world_find(world, id);
    if (index == NO_INDEX)
        return;
    const size_t later = --world->count - index;
    memmove(world->balls + index, world->balls + index + 1, later * sizeof(Ball));
    memmove(world->tags + index, world->tags + index + 1, later * sizeof(Tag));
    if (world->grip.ball == id)
        world->grip.ball = NO_BALL;
}

static double wrapped(double value, double period)
{
    if (value >= 0 && value < period)
        return value;
    const double inside = value - floor(value / period) * period;
    return inside >= 0 && inside < period ? inside : 0;
}

Vec2 rules_wrap(const Rules *rules, Vec2 point)
{
    if (rules->boundary != BOUNDARY_PERIODIC)
        return point;
    return (Vec2){wrapped(point.x, rules->size.x), wrapped(point.y, rules->size.y)};
}

Vec2 rules_confine(const Rules *rules, Vec2 centre, double radius)
{
    if (rules->boundary != BOUNDARY_WALLS)
        return rules_wrap(rules, centre);
    return (Vec2){clamp(centre.x, radius, rules->size.x - radius),
                  clamp(centre.y, radius, rules->size.y - radius)};
}
