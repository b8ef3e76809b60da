#include "physics/collide/pairs.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/collide/fixtures.h"

#include <stdlib.h>

/* Discs that do not overlap have about three pairs each; these leave room for heaps. */
enum { MOST_PAIRS_A_BALL = 32, MOST_PAIRS_BESIDES = 500000, SEARCH_WORK = 10 };

typedef struct {
    const World *world;
    PairList *pairs;
    double margin;
    uint32_t index;
    Work work;
} PairSearch;

static inline void list_near(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    PairSearch *search = context;
    const World *world = search->world;
    const Ball *ball = &world->balls[search->index];
    PairList *pairs = search->pairs;
    if (pairs->count + count > pairs->capacity)
        pairs->items =
            memory_reserve(pairs->items, &pairs->capacity, pairs->count + count, sizeof(Pair));
    /* In a small periodic box several copies of a ball are near. Only the nearest is listed. */
    const Vec2 half = vec2_scale(rules_period(&world->rules), 0.5);
    const bool periodic = rules_wraps(&world->rules);
    size_t listed = pairs->count;
    for (size_t i = 0; i < count; i++) {
        const Ball *other = &world->balls[found[i]];
        const Vec2 offset = vec2_add(vec2_sub(other->position, ball->position), shift);
        if (periodic &&
            (offset.x <= -half.x || offset.x > half.x || offset.y <= -half.y || offset.y > half.y))
            continue;
        const double range = ball->radius + other->radius + search->margin;
        pairs->items[listed] = (Pair){found[i], search->index};
        listed += vec2_square(offset) <= range * range;
    }
    pairs->count = listed;
    search->work += count;
}

bool pairs_find(PairList *pairs, Grid *grid, const World *world, double margin, Work *work)
{
    const size_t most = (size_t)MOST_PAIRS_A_BALL * world->count + MOST_PAIRS_BESIDES;
    PairSearch search = {world, pairs, margin, 0, (Work)SEARCH_WORK * world->count};
    pairs->count = 0;
    grid_clear(grid);
    /* Searching before inserting finds each pair once. */
    for (; search.index < world->count && pairs->count <= most; search.index++) {
        const Ball *ball = &world->balls[search.index];
        const GridCell cell = grid_cell_at(grid, ball->position);
        const unsigned level = grid_level_of(grid, ball->radius);
        grid_search(grid, cell, level, list_near, &search);
        grid_insert(grid, search.index, cell, level);
    }
    *work += search.work;
    return pairs->count <= most;
}

double pairs_deepest_overlap(const World *world)
{
    Grid grid = {0};
    PairList pairs = {0};
    Work work = 0;
    /* This grid stands beside the solver's, and so sets the peak of memory. */
    grid_plan_frugally(&grid, world);
    pairs_find(&pairs, &grid, world, 0, &work);
    double deepest = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        const Ball *a = &world->balls[pairs.items[i].a];
        const Ball *b = &world->balls[pairs.items[i].b];
        const double distance = vec2_length(rules_offset(&world->rules, a->position, b->position));
        deepest =
            greater(deepest, (a->radius + b->radius - distance) / lesser(a->radius, b->radius));
    }
    for (uint32_t i = 0; rules_has_floor(&world->rules) && i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
            if (rules_has_side(&world->rules, side))
                deepest = greater(deepest, -side_gap(&world->rules, ball, side) / ball->radius);
    }
    for (uint32_t i = 0; world->apparatus.grid.count > 0 && i < world->count; i++)
        deepest = greater(-fixtures_deepest(world, &world->balls[i]).gap / world->balls[i].radius,
                          deepest);
    grid_free(&grid);
    free(pairs.items);
    return deepest;
}
