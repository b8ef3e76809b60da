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
} Manner;

typedef struct {
    Grid grid;
    PairList pairs;
    Work work;
} Workshop;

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

static Separation survey(const World *world, Workshop *shop, double margin)
{
    grid_plan(&shop->grid, world, margin);
    Separation result = {.succeeded =
                             pairs_find(&shop->pairs, &shop->grid, world, margin, &shop->work)};
    for (size_t i = 0; i < shop->pairs.count; i++) {
        const Pair pair = shop->pairs.items[i];
        if (depth_between(&world->rules, &world->balls[pair.a], &world->balls[pair.b]) > 0 &&
            result.overlaps++ == 0)
            result.first = pair.b;
    }
    for (uint32_t i = 0; i < world->count; i++)
        if (is_in_wall(&world->rules, &world->balls[i]) && result.overlaps++ == 0)
            result.first = i;
    return result;
}

static void push_apart(World *world, Pair pair, const Manner *manner, Random *random)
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
    if (!manner->by_mass)
        offset = vec2_add_scaled(offset, random_direction(random), 0.01 * smaller);
    const Vec2 normal = vec2_direction(offset);
    const double distance = depth * (1 + manner->overshoot) + manner->spare * smaller;
    const double share_a = manner->by_mass ? b->mass / (a->mass + b->mass) : 0.5;
    a->position =
        rules_confine(rules, vec2_add_scaled(a->position, normal, -distance * share_a), a->radius);
    b->position = rules_confine(
        rules, vec2_add_scaled(b->position, normal, distance * (1 - share_a)), b->radius);
}

static void push_all_apart(World *world, Workshop *shop, int round, Random *random)
{
    const Manner manner = round < FAIR_ROUNDS ? (Manner){true, 0, 0} : (Manner){false, 0.5, 1e-4};
    for (uint32_t i = 0; i < world->count; i++) {
        Ball *ball = &world->balls[i];
        if (is_in_wall(&world->rules, ball))
            ball->position = rules_confine(&world->rules, ball->position, ball->radius);
    }
    for (int sweep = 0; sweep < SWEEPS_A_ROUND; sweep++)
        for (size_t i = 0; i < shop->pairs.count; i++)
            push_apart(world, shop->pairs.items[i], &manner, random);
    shop->work += shop->pairs.count * SWEEPS_A_ROUND * 4;
}

static void close_shop(Workshop *shop)
{
    grid_free(&shop->grid);
    free(shop->pairs.items);
}

Separation separate_survey(const World *world)
{
    Workshop shop = {0};
    const Separation result = survey(world, &shop, 0);
    close_shop(&shop);
    return result;
}

Separation separate_balls(World *world)
{
    Workshop shop = {0};
    Random random = {1};
    Separation result = survey(world, &shop, 0);
    Separation now = result;
    const double smallest = totals_smallest_radius(world);
    const Work most_work = MOST_WORK + MOST_WORK_A_BALL * world->count;
    for (int round = 0;
         now.succeeded && now.overlaps > 0 && round < MOST_ROUNDS && shop.work < most_work;
         round++) {
        push_all_apart(world, &shop, round, &random);
        now = survey(world, &shop, smallest / 4);
    }
    result.succeeded = now.succeeded && now.overlaps == 0;
    close_shop(&shop);
    return result;
}
