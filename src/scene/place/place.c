#include "scene/place/place.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/collide/fixtures.h"
#include "physics/collide/grid.h"
#include "physics/model/totals.h"
#include "scene/place/grow.h"
#include "scene/place/lattice.h"

#include <stdlib.h>

/* Random placing jams at a packing of 0.547, and slows down well before. */
static const double EASY_PACKING = 0.42;
static const double HOPELESS_PACKING = 0.91;
enum {
    TRIES_A_BALL = 12,
    TRIES_BESIDES_A_BALL = 3000,
    MOST_TRIES_BESIDES = 1500000,
    LATTICE_TRIES = 24,
    SEEDING_TRIES = 30
};

typedef struct {
    World *world;
    uint32_t first;
    const FillRegion *region;
    Random *random;
    Grid grid;
    Ball probe;
    bool blocked;
} Placer;

typedef struct {
    double radius;
    uint32_t index;
} Sized;

double place_packing(const World *world, uint32_t first, Bounds region)
{
    return totals_area(world, first) /
           ((region.high.x - region.low.x) * (region.high.y - region.low.y));
}

static Vec2 anywhere_in(Bounds room, Random *random)
{
    const double x = random_between(random, room.low.x, room.high.x);
    return (Vec2){x, random_between(random, room.low.y, room.high.y)};
}

static inline void test_probe(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    Placer *placer = context;
    const Vec2 from = vec2_sub(placer->probe.position, shift);
    for (size_t i = 0; i < count; i++) {
        const Ball *other = &placer->world->balls[found[i]];
        const double reach = placer->probe.radius + other->radius;
        placer->blocked |= vec2_square(vec2_sub(other->position, from)) < reach * reach;
    }
}

static bool is_clear(Placer *placer, Vec2 centre, double radius)
{
    placer->probe = (Ball){.position = centre, .radius = radius};
    placer->blocked = false;
    grid_search(&placer->grid, grid_cell_at(&placer->grid, centre),
                grid_level_of(&placer->grid, radius), test_probe, placer);
    return !placer->blocked && (placer->world->apparatus.grid.count == 0 ||
                                fixtures_deepest(placer->world, &placer->probe).gap >= 0);
}

static void settle(Placer *placer, uint32_t index)
{
    const Ball *ball = &placer->world->balls[index];
    grid_insert(&placer->grid, index, grid_cell_at(&placer->grid, ball->position),
                grid_level_of(&placer->grid, ball->radius));
}

static void start_over(Placer *placer)
{
    grid_clear(&placer->grid);
    for (uint32_t i = 0; i < placer->first; i++)
        settle(placer, i);
}

static int compare_largest_first(const void *left, const void *right)
{
    const Sized *a = left;
    const Sized *b = right;
    return a->radius != b->radius ? (a->radius < b->radius ? 1 : -1)
                                  : (a->index > b->index) - (a->index < b->index);
}

static int compare_lowest_first(const void *left, const void *right)
{
    const Vec2 a = ((const Ball *)left)->position;
    const Vec2 b = ((const Ball *)right)->position;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

/* Neighbours in space are then near in memory, which speeds up a large pile. */
static void sort_by_height(Placer *placer)
{
    qsort(placer->world->balls + placer->first, placer->world->count - placer->first, sizeof(Ball),
          compare_lowest_first);
}

/* Drops the balls at random, the largest first. */
static bool scatter(Placer *placer)
{
    const uint32_t count = placer->world->count - placer->first;
    Sized *order = memory_aligned(count, sizeof *order);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (Sized){placer->world->balls[placer->first + i].radius, placer->first + i};
    qsort(order, count, sizeof *order, compare_largest_first);
    start_over(placer);
    uint32_t placed = 0;
    const double besides =
        lesser((double)TRIES_BESIDES_A_BALL * (count + placer->first), MOST_TRIES_BESIDES);
    for (size_t tries = (size_t)TRIES_A_BALL * count + (size_t)besides; tries > 0 && placed < count;
         tries--) {
        Ball *ball = &placer->world->balls[order[placed].index];
        ball->position = anywhere_in(region_room(placer->region, ball->radius), placer->random);
        if (is_clear(placer, ball->position, ball->radius))
            settle(placer, order[placed++].index);
    }
    free(order);
    sort_by_height(placer);
    return placed == count;
}

/* Lists the sites that no earlier ball blocks, each shaken as far as the spacing allows. */
static size_t list_free_sites(Placer *placer, const Lattice *lattice, double radius, Vec2 *sites)
{
    const double play = lesser(lattice->spacing / 2 - radius, radius) * 0.7;
    size_t count = 0;
    for (size_t i = 0; i < lattice->sites; i++) {
        const Vec2 site =
            vec2_add(lattice_site(lattice, i),
                     anywhere_in((Bounds){{-play, -play}, {play, play}}, placer->random));
        sites[count] =
            rules_wrap(&placer->world->rules, region_confine(placer->region, site, radius));
        count += is_clear(placer, sites[count], radius);
    }
    return count;
}

/* Puts the balls on the roomiest lattice that has enough free sites. */
static bool arrange(Placer *placer, double radius)
{
    const uint32_t count = placer->world->count - placer->first;
    start_over(placer);
    size_t wanted = count;
    for (int attempt = 0; attempt < LATTICE_TRIES && wanted <= 4 * (size_t)MOST_BALLS; attempt++) {
        const Lattice lattice =
            lattice_fit(region_room(placer->region, radius), placer->region->wraps_x,
                        placer->region->wraps_y, wanted);
        if (lattice.spacing < 2 * radius)
            break;
        Vec2 *sites = memory_aligned(lattice.sites, sizeof *sites);
        const size_t free_sites = list_free_sites(placer, &lattice, radius, sites);
        for (size_t i = 0, placed = 0; free_sites >= count && placed < count; i++)
            if (random_below(placer->random, free_sites - i) < count - placed)
                placer->world->balls[placer->first + placed++].position = sites[i];
        free(sites);
        if (free_sites >= count)
            return true;
        wanted = lattice.sites + count - free_sites;
    }
    return false;
}

/* Starts each ball where there is room for half of it, if there is any, heedless of its fellows. */
static void seed_growth(Placer *placer)
{
    start_over(placer);
    for (uint32_t i = placer->first; i < placer->world->count; i++) {
        Ball *ball = &placer->world->balls[i];
        for (int tries = 0; tries < SEEDING_TRIES; tries++) {
            ball->position = anywhere_in(region_room(placer->region, ball->radius), placer->random);
            if (is_clear(placer, ball->position, ball->radius / 2))
                break;
        }
    }
    sort_by_height(placer);
}

bool place_balls(World *world, uint32_t first, const FillRegion *const *regions, Random *random)
{
    Placer placer = {.world = world, .first = first, .region = regions[first], .random = random};
    const Bounds region = placer.region->bounds;
    double largest = 0;
    bool equal = true;
    /* Any places will do to plan the grid by. */
    for (uint32_t i = first; i < world->count; i++) {
        largest = greater(largest, world->balls[i].radius);
        equal = equal && world->balls[i].radius == world->balls[first].radius;
        world->balls[i].position = anywhere_in(region, random);
    }
    const double packing = place_packing(world, first, region);
    const Bounds room = region_room(placer.region, largest);
    if (packing > HOPELESS_PACKING || room.low.x > room.high.x || room.low.y > room.high.y)
        return false;
    grid_plan(&placer.grid, world, 0);
    bool placed = packing <= EASY_PACKING
                      ? scatter(&placer) || arrange(&placer, largest)
                      : arrange(&placer, largest) || (!equal && scatter(&placer));
    if (!placed && grow_is_promising(world, regions)) {
        seed_growth(&placer);
        placed = grow_balls(world, first, regions, random);
    }
    grid_free(&placer.grid);
    return placed;
}
