#include "physics/collide/link_fit.h"

#include "base/memory.h"
#include "physics/collide/active_set.h"
#include "physics/tolerances.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 200 };

/* A row for each link, and a body for each ball, whose velocity is its move. */
typedef struct {
    Row *rows;
    RowBody *bodies;
    uint32_t count;
} Fit;

static uint32_t body_of(const World *world, BallId id)
{
    return id == NO_BALL ? 0 : world_find(world, id) + 1;
}

/* Returns whether any link is out. */
static bool aim(const Fit *fit, const World *world, BallId fixed)
{
    bool out = false;
    for (uint32_t i = 0; i < fit->count; i++) {
        const Link *link = &world->apparatus.lists[THING_LINK].parts[i].link;
        const LinkSpan span = world_link_span(world, link);
        const double misfit = span.length - link->length;
        const bool counts = link->kind != LINK_SPRING && !(link->a == fixed && link->b == NO_BALL);
        const bool rod = counts && link->kind == LINK_ROD;
        fit->rows[i] = (Row){.ends = {{body_of(world, link->a), span.at_a, 0},
                                      {body_of(world, link->b), span.at_b, 0}},
                             .target = counts ? -misfit : HUGE_VAL,
                             .low = rod ? -HUGE_VAL : 0,
                             .high = counts ? HUGE_VAL : 0,
                             .state = rod || (counts && misfit > 0) ? ROW_FREE : ROW_AT_LOW};
        out |= counts && (rod ? fabs(misfit) : misfit) > TOUCHING * link->length;
    }
    return out;
}

/* A chain that is too short to reach has no solution, and its balls must not fly off in search of
 * one. */
static void move(const Fit *fit, World *world)
{
    double farthest = 0;
    double needed = 0;
    for (uint32_t i = 0; i < world->count; i++)
        farthest = greater(farthest, vec2_length(fit->bodies[i + 1].velocity));
    for (const Row *row = fit->rows; row < fit->rows + fit->count; row++)
        needed += row->impulse != 0 ? fabs(row->target) : 0;
    for (uint32_t i = 0; i < world->count && farthest > 0; i++) {
        Vec2 *position = &world->balls[i].position;
        *position =
            rules_wrap(&world->rules, vec2_add_scaled(*position, fit->bodies[i + 1].velocity,
                                                      lesser(needed / farthest, 1)));
    }
}

/* By Newton's method. Returns whether any link was out. */
static bool fit_around(World *world, BallId fixed)
{
    const uint32_t count = world->apparatus.lists[THING_LINK].count;
    const Fit fit = {memory_aligned(count, sizeof(Row)),
                     memory_zeroed((size_t)world->count + 1, sizeof(RowBody)), count};
    Factor factor = {0};
    int round = 0;
    for (; round < MOST_ROUNDS && aim(&fit, world, fixed); round++) {
        if (round == 0)
            factor_analyse(&factor, fit.rows, count, world->count + 1);
        for (uint32_t i = 0; i < world->count; i++)
            fit.bodies[i + 1] =
                (RowBody){.inverse_mass = world->tags[i].id == fixed || world_is_vacant(world, i)
                                              ? 0
                                              : 1 / world->balls[i].mass};
        active_set_solve(&factor, &(bool){false}, fit.rows, count, fit.bodies,
                         SPEED_ROUND_OFF * world->apparatus.lists[THING_LINK].parts->link.length);
        move(&fit, world);
    }
    factor_free(&factor);
    free(fit.rows);
    free(fit.bodies);
    return round > 0;
}

bool link_fit_all(World *world, BallId placed)
{
    if (!world_has_links(world))
        return false;
    const bool moved = placed != NO_BALL && fit_around(world, placed);
    return fit_around(world, NO_BALL) || moved;
}

/* The balls that strings and rods join to one, and how they turn together. */
typedef struct {
    Vec2 *arms; /* m, to each ball from what they turn about */
    bool *joined;
    uint32_t pivots;
    double momentum, moment; /* kg m²/s, kg m² */
} Linkage;

/* Returns whether it reached another ball. Arms go by the links, which may cross a periodic edge.
 */
static bool follow(Linkage *linkage, const World *world, const Link *link)
{
    if (link->kind == LINK_SPRING || link->b == NO_BALL || link->over.count > 0)
        return false;
    const uint32_t a = world_find(world, link->a);
    const uint32_t b = world_find(world, link->b);
    if (linkage->joined[a] == linkage->joined[b])
        return false;
    const bool from_a = linkage->joined[a];
    linkage->arms[from_a ? b : a] = vec2_add_scaled(
        linkage->arms[from_a ? a : b], world_link_offset(world, link), from_a ? 1 : -1);
    linkage->joined[a] = linkage->joined[b] = true;
    return true;
}

static Vec2 find_axis(Linkage *linkage, const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    Vec2 axis = {0, 0};
    Vec2 pivot = {0, 0};
    for (const Part *part = links->parts; part < links->parts + links->count; part++) {
        const Link *link = &part->link;
        const uint32_t a = world_find(world, link->a);
        if (link->over.count > 0 &&
            (linkage->joined[a] ||
             (link->b != NO_BALL && linkage->joined[world_find(world, link->b)])))
            linkage->pivots += 2;
        if (link->kind == LINK_SPRING || link->b != NO_BALL || !linkage->joined[a])
            continue;
        linkage->pivots += linkage->pivots == 0 || !vec2_equal(pivot, link->pivot);
        pivot = link->pivot;
        axis = vec2_add(linkage->arms[a], world_link_offset(world, link));
    }
    double mass = 0;
    for (uint32_t i = 0; linkage->pivots == 0 && i < world->count; i++) {
        mass += linkage->joined[i] ? world->balls[i].mass : 0;
        if (linkage->joined[i])
            axis = vec2_add_scaled(axis, vec2_sub(linkage->arms[i], axis),
                                   world->balls[i].mass / mass);
    }
    return axis;
}

static Linkage linkage_of(const World *world, BallId ball)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    Linkage linkage = {.arms = memory_zeroed(world->count, sizeof(Vec2)),
                       .joined = memory_zeroed(world->count, sizeof(bool))};
    linkage.joined[world_find(world, ball)] = true;
    for (bool spread = true; spread;) {
        spread = false;
        for (uint32_t i = 0; i < 2 * links->count; i++)
            spread |= follow(&linkage, world,
                             &links->parts[i < links->count ? i : 2 * links->count - 1 - i].link);
    }
    const Vec2 axis = find_axis(&linkage, world);
    for (uint32_t i = 0; i < world->count; i++) {
        const Vec2 arm = linkage.arms[i] =
            linkage.joined[i] ? vec2_sub(linkage.arms[i], axis) : (Vec2){0, 0};
        linkage.momentum +=
            world->balls[i].mass * vec2_dot(vec2_left(arm), world->balls[i].velocity);
        linkage.moment += world->balls[i].mass * vec2_square(arm);
    }
    free(linkage.joined);
    linkage.joined = NULL;
    return linkage;
}

bool link_fit_after_change(World *world, const Link *changed)
{
    const Linkage before = linkage_of(world, changed->a);
    free(before.arms);
    if (!link_fit_all(world, NO_BALL))
        return false;
    const Linkage after = linkage_of(world, changed->a);
    for (uint32_t i = 0; after.pivots <= 1 && after.moment > 0 && i < world->count; i++) {
        Vec2 *velocity = &world->balls[i].velocity;
        *velocity = vec2_add_scaled(*velocity, vec2_left(after.arms[i]),
                                    (before.momentum - after.momentum) / after.moment);
    }
    free(after.arms);
    return true;
}
