#include "physics/collide/separate.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/scalar.h"
#include "physics/collide/fixtures.h"
#include "physics/collide/pairs.h"
#include "physics/model/totals.h"
#include "physics/tolerances.h"

#include <float.h>
#include <stdlib.h>

enum { FAIR_ROUNDS = 12, SWEEPS_A_ROUND = 4, MOST_ROUNDS = 4000, CLEARING_ROUNDS = 200 };
static const Work MOST_WORK = 150000000;
static const Work MOST_WORK_A_BALL = 1000;

enum { SCATTER_ROUNDS = 64 };
static const double REACH_GROWTH = 1.25;
static const double DENSEST_PACKING = 0.91;

/* How one round moves balls. A crowd converges slowly when balls are moved just clear, and not
 * at all when a light one is trapped between heavy ones; so later rounds are blunter. */
typedef struct {
    bool by_mass;
    double overshoot; /* of the depth */
    double spare;     /* of the smaller radius */
} Relaxation;

typedef struct {
    Grid grid;
    PairList pairs;
    Work work;
} OverlapSearch;

static double round_off(const Ball *ball, double radius)
{
    return TOUCHING * radius + 4 * DBL_EPSILON * (fabs(ball->position.x) + fabs(ball->position.y));
}

double separate_depth(const Rules *rules, const Ball *a, const Ball *b)
{
    const double depth =
        a->radius + b->radius - vec2_length(rules_offset(rules, a->position, b->position));
    return depth > round_off(a, lesser(a->radius, b->radius)) ? depth : 0;
}

double separate_depth_in_fixtures(const World *world, const Ball *ball)
{
    const Vec2 clear = rules_confine(&world->rules, ball->position, ball->radius);
    const double depth = greater(vec2_length(rules_offset(&world->rules, ball->position, clear)),
                                 -fixtures_deepest(world, ball).gap);
    return depth > round_off(ball, ball->radius) ? depth : 0;
}

static bool is_in_wall(const World *world, const Ball *ball)
{
    return separate_depth_in_fixtures(world, ball) > 0;
}

/* Moves it into the box, and out of the obstacle that it is deepest in. */
static void move_clear(const World *world, Ball *ball, double spare)
{
    ball->position = rules_confine(&world->rules, ball->position, ball->radius);
    const Touch touch = fixtures_deepest(world, ball);
    if (touch.gap < 0)
        ball->position = rules_confine(
            &world->rules,
            vec2_add_scaled(ball->position, touch.normal, touch.gap - spare * ball->radius),
            ball->radius);
}

void separate_from_fixtures(const World *world, Ball *ball)
{
    for (int round = 0; round < CLEARING_ROUNDS && is_in_wall(world, ball); round++)
        move_clear(world, ball, 0);
}

bool separate_is_clear(const World *world, const Ball *ball, uint32_t except)
{
    for (uint32_t i = 0; i < world->count; i++)
        if (i != except && separate_depth(&world->rules, ball, &world->balls[i]) > 0)
            return false;
    return !is_in_wall(world, ball);
}

static Separation survey(const World *world, OverlapSearch *search, double margin)
{
    grid_plan(&search->grid, world, margin);
    Separation result = {
        .succeeded = pairs_find(&search->pairs, &search->grid, world, margin, &search->work)};
    for (size_t i = 0; i < search->pairs.count; i++) {
        const Pair pair = search->pairs.items[i];
        if (separate_depth(&world->rules, &world->balls[pair.a], &world->balls[pair.b]) > 0 &&
            result.overlaps++ == 0)
            result.first = pair.b;
    }
    for (uint32_t i = 0; i < world->count; i++)
        if (is_in_wall(world, &world->balls[i]) && result.overlaps++ == 0)
            result.first = i;
    return result;
}

/* Among obstacles, never so far that it could pass through one. */
static void nudge(const World *world, Ball *ball, Vec2 direction, double distance)
{
    const double most = world->apparatus.grid.count > 0 ? ball->radius / 2 : HUGE_VAL;
    ball->position = vec2_add_scaled(ball->position, direction, clamp(distance, -most, most));
    move_clear(world, ball, 0);
}

static void push_apart(World *world, Pair pair, const Relaxation *relaxation, Random *random)
{
    const Rules *rules = &world->rules;
    Ball *a = &world->balls[pair.a];
    Ball *b = &world->balls[pair.b];
    const double depth = separate_depth(rules, a, b);
    if (depth == 0)
        return;
    const double smaller = lesser(a->radius, b->radius);
    Vec2 offset = rules_offset(rules, a->position, b->position);
    /* Balls in an exact line would stay in it, and might not fit. */
    if (!relaxation->by_mass)
        offset = vec2_add_scaled(offset, random_direction(random), 0.01 * smaller);
    const Vec2 normal = vec2_direction(offset);
    const double distance = depth * (1 + relaxation->overshoot) + relaxation->spare * smaller;
    const double share_a = relaxation->by_mass ? b->mass / (a->mass + b->mass) : 0.5;
    nudge(world, a, normal, -distance * share_a);
    nudge(world, b, normal, distance * (1 - share_a));
}

static void push_all_apart(World *world, OverlapSearch *search, int round, Random *random)
{
    const Relaxation relaxation =
        round < FAIR_ROUNDS ? (Relaxation){true, 0, 0} : (Relaxation){false, 0.5, 1e-4};
    for (uint32_t i = 0; i < world->count; i++) {
        Ball *ball = &world->balls[i];
        if (is_in_wall(world, ball))
            move_clear(world, ball, relaxation.spare);
    }
    for (int sweep = 0; sweep < SWEEPS_A_ROUND; sweep++)
        for (size_t i = 0; i < search->pairs.count; i++)
            push_apart(world, search->pairs.items[i], &relaxation, random);
    search->work += search->pairs.count * SWEEPS_A_ROUND * 4;
}

static void free_search(OverlapSearch *search)
{
    grid_free(&search->grid);
    free(search->pairs.items);
}

Separation separate_count_overlaps(const World *world)
{
    OverlapSearch search = {0};
    const Separation result = survey(world, &search, 0);
    free_search(&search);
    return result;
}

static Work most_work(const World *world)
{
    return MOST_WORK + MOST_WORK_A_BALL * world->count;
}

/* Goes on from a survey, which gave `now`. */
static bool relax(World *world, OverlapSearch *search, Separation now, Random *random)
{
    const double smallest = totals_smallest_radius(world);
    for (int round = 0; now.succeeded && now.overlaps > 0 && round < MOST_ROUNDS &&
                        search->work < most_work(world);
         round++) {
        push_all_apart(world, search, round, random);
        now = survey(world, search, smallest / 4);
    }
    return now.succeeded && now.overlaps == 0;
}

/* To anywhere in the box within `reach` along each axis. */
static void move_at_random(const Rules *rules, Ball *ball, double reach, Random *random)
{
    Vec2 low = vec2_sub(ball->position, (Vec2){reach, reach});
    Vec2 high = vec2_add(ball->position, (Vec2){reach, reach});
    const Bounds confined = {rules_confine(rules, low, ball->radius),
                             rules_confine(rules, high, ball->radius)};
    if (rules_has_floor(rules)) {
        low = (Vec2){rules_wraps(rules) ? low.x : confined.low.x, confined.low.y};
        high = (Vec2){rules_wraps(rules) ? high.x : confined.high.x, confined.high.y};
    }
    const double x = random_between(random, low.x, high.x);
    ball->position = rules_wrap(rules, (Vec2){x, random_between(random, low.y, high.y)});
}

/* Pushes pass through a crowd too slowly to spread it far, and never lift it off a wall. So one
 * ball of each overlap tries other places, ever farther away. */
static void scatter(World *world, OverlapSearch *search, double farthest, Random *random)
{
    bool *moved = memory_zeroed(world->count, sizeof *moved);
    double reach = totals_smallest_radius(world);
    for (int round = 0; round < SCATTER_ROUNDS && search->work < most_work(world) / 2;) {
        const Separation now = survey(world, search, 0);
        /* A heap too thick to list is taken a part at a time, which a huge one would outlast. */
        if (now.overlaps == 0 || (!now.succeeded && search->work > MOST_WORK / 2))
            break;
        for (size_t i = 0; i < search->pairs.count; i++) {
            const Pair pair = search->pairs.items[i];
            const Ball *a = &world->balls[pair.a];
            const Ball *b = &world->balls[pair.b];
            if (separate_depth(&world->rules, a, b) == 0)
                continue;
            /* A ball that was clear where it was put is not turned out by a newcomer. */
            const bool a_goes = moved[pair.a] != moved[pair.b] ? moved[pair.a] : a->mass < b->mass;
            const uint32_t index = a_goes ? pair.a : pair.b;
            move_at_random(&world->rules, &world->balls[index], reach, random);
            moved[index] = true;
        }
        for (uint32_t i = 0; world->apparatus.grid.count > 0 && i < world->count; i++)
            if (is_in_wall(world, &world->balls[i]))
                move_at_random(&world->rules, &world->balls[i], reach, random);
        search->work += search->pairs.count * 4;
        reach = lesser(reach * REACH_GROWTH, farthest);
        round += reach == farthest;
    }
    free(moved);
}

static bool scatter_and_relax(World *world, OverlapSearch *search, Random *random)
{
    const Vec2 size = world->rules.size;
    const bool open = world->rules.boundary == BOUNDARY_OPEN;
    const double covered = totals_area(world, 0);
    if (!open && covered > DENSEST_PACKING * size.x * size.y)
        return false;
    search->work = 0;
    scatter(world, search, open ? sqrt(covered) : greater(size.x, size.y), random);
    return relax(world, search, survey(world, search, 0), random);
}

Separation separate_balls(World *world)
{
    OverlapSearch search = {0};
    Random random = {1};
    Separation result = survey(world, &search, 0);
    if (result.overlaps > 0) {
        World start = world_copy(world);
        result.succeeded = relax(world, &search, result, &random);
        if (!result.succeeded) {
            for (uint32_t i = 0; i < world->count; i++)
                world->balls[i].position =
                    rules_confine(&world->rules, start.balls[i].position, start.balls[i].radius);
            result.succeeded = scatter_and_relax(world, &search, &random);
        }
        world_free(&start);
    }
    free_search(&search);
    return result;
}
