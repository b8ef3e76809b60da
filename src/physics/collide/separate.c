#include "physics/collide/separate.h"

#include "base/random.h"
#include "base/scalar.h"
#include "physics/collide/pairs.h"
#include "physics/model/totals.h"

#include <float.h>
#include <stdlib.h>

enum { FAIR_ROUNDS = 12, SWEEPS_A_ROUND = 4, MOST_ROUNDS = 4000 };
static const Work MOST_WORK = 150000000;
static const Work MOST_WORK_A_BALL = 1000;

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
    return 1e-9 * radius + 4 * DBL_EPSILON * (fabs(ball->position.x) + fabs(ball->position.y));
}

/* Zero unless they overlap by more than round-off. */
static double depth_between(const Rules *rules, const Ball *a, const Ball *b)
{
    const double depth =
        a->radius + b->radius - vec2_length(rules_offset(rules, a->position, b->position));
    return depth > round_off(a, lesser(a->radius, b->radius)) ? depth : 0;
}

static bool is_in_wall(const Rules *rules, const Ball *ball)
{
    const Vec2 clear = rules_confine(rules, ball->position, ball->radius);
    return vec2_length(rules_offset(rules, ball->position, clear)) > round_off(ball, ball->radius);
}

bool separate_is_clear(const World *world, const Ball *ball, uint32_t except)
{
    for (uint32_t i = 0; i < world->count; i++)
        if (i != except && depth_between(&world->rules, ball, &world->balls[i]) > 0)
            return false;
    return !is_in_wall(&world->rules, ball);
}

static Separation survey(const World *world, OverlapSearch *search, double margin)
{
    grid_plan(&search->grid, world, margin);
    Separation result = {
        .succeeded = pairs_find(&search->pairs, &search->grid, world, margin, &search->work)};
    for (size_t i = 0; i < search->pairs.count; i++) {
        const Pair pair = search->pairs.items[i];
        if (depth_between(&world->rules, &world->balls[pair.a], &world->balls[pair.b]) > 0 &&
            result.overlaps++ == 0)
            result.first = pair.b;
    }
    for (uint32_t i = 0; i < world->count; i++)
        if (is_in_wall(&world->rules, &world->balls[i]) && result.overlaps++ == 0)
            result.first = i;
    return result;
}

static void push_apart(World *world, Pair pair, const Relaxation *relaxation, Random *random)
{
    const Rules *rules = &world->rules;
    Ball *a = &world->balls[pair.a];
    Ball *b = &world->balls[pair.b];
    const double depth = depth_between(rules, a, b);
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
    a->position =
        rules_confine(rules, vec2_add_scaled(a->position, normal, -distance * share_a), a->radius);
    b->position = rules_confine(
        rules, vec2_add_scaled(b->position, normal, distance * (1 - share_a)), b->radius);
}

static void push_all_apart(World *world, OverlapSearch *search, int round, Random *random)
{
    const Relaxation relaxation =
        round < FAIR_ROUNDS ? (Relaxation){true, 0, 0} : (Relaxation){false, 0.5, 1e-4};
    for (uint32_t i = 0; i < world->count; i++) {
        Ball *ball = &world->balls[i];
        if (is_in_wall(&world->rules, ball))
            ball->position = rules_confine(&world->rules, ball->position, ball->radius);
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

Separation separate_survey(const World *world)
{
    OverlapSearch search = {0};
    const Separation result = survey(world, &search, 0);
    free_search(&search);
    return result;
}

Separation separate_balls(World *world)
{
    OverlapSearch search = {0};
    Random random = {1};
    Separation result = survey(world, &search, 0);
    Separation now = result;
    const double smallest = totals_smallest_radius(world);
    const Work most_work = MOST_WORK + MOST_WORK_A_BALL * world->count;
    for (int round = 0;
         now.succeeded && now.overlaps > 0 && round < MOST_ROUNDS && search.work < most_work;
         round++) {
        push_all_apart(world, &search, round, &random);
        now = survey(world, &search, smallest / 4);
    }
    result.succeeded = now.succeeded && now.overlaps == 0;
    free_search(&search);
    return result;
}
