/* Overlaps act as springs, and their energy is brought down by gradient descent with momentum. */
#include "scene/place/grow.h"

#include "base/memory.h"
#include "physics/collide/fixtures.h"
#include "physics/collide/pairs.h"

#include <stdlib.h>

/* Disks in disorder jam at about this. */
static const double JAMMED_PACKING = 0.84;
/* The springs act on balls this much too large, so that the true ones come clear in a finite time.
 */
static const double OVERSIZE = 1.002;
static const double FIRST_SCALE = 0.5;
static const double MOMENTUM_KEPT = 0.95;
static const double LONGEST_MOVE = 0.25; /* in a step, of the radius */
static const double SKIN = 0.6;          /* of the mean radius */
/* They have jammed if more than this share of the energy is left after STEPS_TO_JUDGE_BY. */
static const double JAMMED_SHARE = 0.9;
enum { GROWING_STEPS = 20, STEPS_TO_JUDGE_BY = 50, MOST_STEPS = 3000 };
/* A few balls jam early by bad luck, so they are shaken and tried again within this effort. */
static const Work WORK_FOR_RETRIES = 40000000;

typedef struct {
    Vec2 force, move; /* m; the springs have unit stiffness */
    Vec2 travel;      /* m, since the pairs were listed */
    double springs;   /* the most that can act on it, by which its step is kept stable */
} Mover;

typedef struct {
    World *world;
    World oversized; /* shares all with `world` but its balls */
    uint32_t first;
    const FillRegion *const *regions;
    Mover *movers;
    Grid grid;
    PairList pairs, pieces;
    double skin; /* m */
    bool stale;  /* the lists are */
    Work work;
} Growth;

typedef struct {
    double energy; /* m², the sum of the squared overlaps */
    bool clear;    /* at their true sizes */
} Strain;

static bool lies_within(Bounds inner, Bounds outer)
{
    return inner.low.x >= outer.low.x && inner.low.y >= outer.low.y &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y;
}

/* Of the balls that cannot leave the region. */
static double packing_held(const World *world, const FillRegion *const *regions,
                           const FillRegion *region)
{
    double covered = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        if (lies_within(regions[i] ? regions[i]->bounds
                                   : bounds_around(ball->position, ball->radius),
                        region->bounds))
            covered += PI * ball->radius * ball->radius;
    }
    return covered / region_area(region);
}

bool grow_is_promising(const World *world, const FillRegion *const *regions)
{
    const FillRegion *newest = regions[world->count - 1];
    const FillRegion *tested = NULL;
    for (uint32_t i = 0; i < world->count; i++) {
        if (!regions[i] || regions[i] == tested)
            continue;
        tested = regions[i];
        if (lies_within(newest->bounds, tested->bounds) &&
            packing_held(world, regions, tested) > JAMMED_PACKING)
            return false;
    }
    return true;
}

static bool list_neighbours(Growth *growth)
{
    const World *world = &growth->oversized;
    if (!pairs_find(&growth->pairs, &growth->grid, world, growth->skin, &growth->work))
        return false;
    growth->pieces.count = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const size_t before = growth->pieces.count;
        if (growth->regions[i] && world->apparatus.grid.count > 0)
            fixtures_find_near(&growth->pieces, world, &world->balls[i], i, growth->skin);
        growth->movers[i].travel = (Vec2){0, 0};
        growth->movers[i].springs = 1 + (double)(growth->pieces.count - before);
    }
    for (size_t i = 0; i < growth->pairs.count; i++) {
        growth->movers[growth->pairs.items[i].a].springs++;
        growth->movers[growth->pairs.items[i].b].springs++;
    }
    growth->stale = false;
    return true;
}

static double radius_at(const Growth *growth, uint32_t index, double scale)
{
    return growth->oversized.balls[index].radius * (index >= growth->first ? scale : 1);
}

static void push_pairs(Growth *growth, double scale, Strain *strain)
{
    const Ball *balls = growth->oversized.balls;
    for (size_t i = 0; i < growth->pairs.count; i++) {
        const uint32_t a = growth->pairs.items[i].a;
        const uint32_t b = growth->pairs.items[i].b;
        const Vec2 offset =
            rules_offset(&growth->world->rules, balls[a].position, balls[b].position);
        const double reach = radius_at(growth, a, scale) + radius_at(growth, b, scale);
        if (vec2_square(offset) >= reach * reach || !(growth->regions[a] || growth->regions[b]))
            continue;
        const double distance = vec2_length(offset);
        const double depth = reach - distance;
        const Vec2 push = distance > 0 ? vec2_scale(offset, depth / distance) : (Vec2){depth, 0};
        growth->movers[a].force = vec2_sub(growth->movers[a].force, push);
        growth->movers[b].force = vec2_add(growth->movers[b].force, push);
        strain->energy += depth * depth;
        strain->clear = strain->clear &&
                        distance > growth->world->balls[a].radius + growth->world->balls[b].radius;
    }
}

static void push_off_pieces(Growth *growth, double scale, Strain *strain)
{
    for (size_t i = 0; i < growth->pieces.count; i++) {
        const Pair pair = growth->pieces.items[i];
        Ball ball = growth->oversized.balls[pair.a];
        ball.radius = radius_at(growth, pair.a, scale);
        const Touch touch = fixture_touch(growth->world, pair.b, &ball, NULL);
        if (touch.gap >= 0)
            continue;
        Mover *mover = &growth->movers[pair.a];
        mover->force = vec2_add_scaled(mover->force, touch.normal, touch.gap);
        strain->energy += touch.gap * touch.gap;
        strain->clear =
            strain->clear && touch.gap > growth->world->balls[pair.a].radius - ball.radius;
    }
}

static void move_by(Growth *growth, uint32_t index, Vec2 move)
{
    Mover *mover = &growth->movers[index];
    Vec2 *position = &growth->oversized.balls[index].position;
    const Vec2 next = region_confine(growth->regions[index], vec2_add(*position, move),
                                     growth->world->balls[index].radius);
    mover->move = vec2_sub(next, *position);
    mover->travel = vec2_add(mover->travel, mover->move);
    growth->stale |= 4 * vec2_square(mover->travel) > growth->skin * growth->skin;
    *position = rules_wrap(&growth->world->rules, next);
}

static void move_downhill(Growth *growth)
{
    for (uint32_t i = 0; i < growth->world->count; i++) {
        Mover *mover = &growth->movers[i];
        if (!growth->regions[i])
            continue;
        const double longest = LONGEST_MOVE * growth->oversized.balls[i].radius;
        Vec2 move = vec2_add_scaled(vec2_scale(mover->move, MOMENTUM_KEPT), mover->force,
                                    1 / mover->springs);
        if (vec2_square(move) > longest * longest)
            move = vec2_scale(vec2_direction(move), longest);
        move_by(growth, i, move);
        mover->force = (Vec2){0, 0};
    }
}

static bool grow_until_clear(Growth *growth)
{
    double earlier_energy = HUGE_VAL;
    for (int step = 0; step < MOST_STEPS; step++) {
        if (growth->stale && !list_neighbours(growth))
            return false;
        const double scale = lesser(FIRST_SCALE + (1 - FIRST_SCALE) * step / GROWING_STEPS, 1);
        Strain strain = {.clear = scale == 1};
        push_pairs(growth, scale, &strain);
        push_off_pieces(growth, scale, &strain);
        if (strain.clear)
            return true;
        move_downhill(growth);
        growth->work += growth->world->count + growth->pairs.count + growth->pieces.count;
        if (step % STEPS_TO_JUDGE_BY == GROWING_STEPS) {
            if (strain.energy > JAMMED_SHARE * earlier_energy)
                return false;
            earlier_energy = strain.energy;
        }
    }
    return false;
}

static void shake(Growth *growth, Random *random)
{
    for (uint32_t i = 0; i < growth->world->count; i++)
        if (growth->regions[i])
            move_by(growth, i,
                    vec2_scale(random_direction(random),
                               LONGEST_MOVE * growth->world->balls[i].radius));
}

bool grow_balls(World *world, uint32_t first, const FillRegion *const *regions, Random *random)
{
    Growth growth = {.world = world,
                     .oversized = *world,
                     .first = first,
                     .regions = regions,
                     .movers = memory_zeroed(world->count, sizeof(Mover)),
                     .stale = true};
    Ball *balls = growth.oversized.balls = memory_copy(world->balls, world->count, sizeof(Ball));
    for (uint32_t i = 0; i < world->count; i++) {
        growth.skin += SKIN * balls[i].radius / world->count;
        balls[i].radius *= regions[i] ? OVERSIZE : 1;
    }
    grid_plan(&growth.grid, &growth.oversized, growth.skin);
    bool clear = grow_until_clear(&growth);
    while (!clear && growth.work < WORK_FOR_RETRIES) {
        shake(&growth, random);
        clear = grow_until_clear(&growth);
    }
    for (uint32_t i = 0; i < world->count; i++)
        world->balls[i].position = balls[i].position;
    grid_free(&growth.grid);
    free(growth.pairs.items);
    free(growth.pieces.items);
    free(growth.movers);
    free(balls);
    return clear;
}
