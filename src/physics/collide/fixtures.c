#include "physics/collide/fixtures.h"

#include "base/memory.h"
#include "physics/model/effort.h"

typedef struct {
    const World *world;
    const Ball *ball;
    double margin;
    uint32_t index;
    PairList *found;
    size_t first; /* of this ball's pairs */
    Touch deepest;
} PieceSearch;

Touch fixture_touch(const World *world, Fixture fixture, const Ball *ball, Vec2 *shift)
{
    const Rules *rules = &world->rules;
    if (shift)
        *shift = (Vec2){0, 0};
    if (fixture < SIDE_NONE)
        return (Touch){side_normal((Side)fixture), side_gap(rules, ball, (Side)fixture), 0, false};
    const Piece *piece = apparatus_piece(&world->apparatus, fixture);
    Touch nearest = piece_touch(piece, ball->position, ball->radius);
    if (!rules_wraps(rules))
        return nearest;
    const Vec2 across = {copysign(rules->size.x, ball->position.x - rules->size.x / 2),
                         copysign(rules->size.y, ball->position.y - rules->size.y / 2)};
    const Vec2 shifts[] = {{across.x, 0}, {0, across.y}, across};
    for (size_t i = 0; i < (rules_wraps_upwards(rules) ? COUNT_OF(shifts) : 1); i++) {
        const Touch touch = piece_touch(piece, vec2_sub(ball->position, shifts[i]), ball->radius);
        if (touch.gap >= nearest.gap)
            continue;
        nearest = touch;
        if (shift)
            *shift = shifts[i];
    }
    return nearest;
}

static Touch touch_copy(const PieceSearch *search, uint32_t piece, Vec2 shift)
{
    return piece_touch(&search->world->apparatus.grid.pieces[piece],
                       vec2_sub(search->ball->position, shift), search->ball->radius);
}

static void list_near(void *context, const uint32_t *pieces, size_t count, Vec2 shift)
{
    PieceSearch *search = context;
    PairList *found = search->found;
    for (size_t i = 0; i < count; i++) {
        if (touch_copy(search, pieces[i], shift).gap > search->margin)
            continue;
        size_t place = search->first;
        while (place < found->count && found->items[place].b != FIRST_PIECE + pieces[i])
            place++;
        if (place == found->count)
            pair_list_add(found, (Pair){search->index, FIRST_PIECE + pieces[i]});
    }
}

void fixtures_find_near(PairList *found, const World *world, const Ball *ball, uint32_t index,
                        double margin)
{
    PieceSearch search = {.world = world,
                          .ball = ball,
                          .margin = margin,
                          .index = index,
                          .found = found,
                          .first = found->count};
    piece_grid_search(&world->apparatus.grid, &world->rules,
                      bounds_around(ball->position, ball->radius + margin), list_near, &search);
}

void fixtures_find_all_near(PairList *found, const World *world, const Ball *ball, uint32_t index,
                            double margin)
{
#pragma GCC unroll 4
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (side_gap(&world->rules, ball, side) <= margin && rules_has_side(&world->rules, side))
            pair_list_add(found, (Pair){index, side});
    if (world->apparatus.grid.count > 0)
        fixtures_find_near(found, world, ball, index, margin);
}

static void keep_deepest(void *context, const uint32_t *pieces, size_t count, Vec2 shift)
{
    PieceSearch *search = context;
    for (size_t i = 0; i < count; i++) {
        const Touch touch = touch_copy(search, pieces[i], shift);
        if (touch.gap < search->deepest.gap)
            search->deepest = touch;
    }
}

Touch fixtures_deepest(const World *world, const Ball *ball)
{
    PieceSearch search = {.world = world, .ball = ball};
    piece_grid_search(&world->apparatus.grid, &world->rules,
                      bounds_around(ball->position, ball->radius), keep_deepest, &search);
    return search.deepest;
}

void fixtures_book_impulse(World *world, Fixture fixture, Vec2 impulse, double time)
{
    Tally *tally = apparatus_tally(&world->apparatus, fixture);
    tally->booked = vec2_add(tally->booked, impulse);
    if (fixture < SIDE_NONE)
        effort_bear(world, (Side)fixture, vec2_dot(impulse, side_normal((Side)fixture)), time);
}

void fixtures_book_work(World *world, Side side, double work, double time)
{
    world->apparatus.accounts[side].work += work;
    ledger_add(&world->ledger, work, time);
}

void fixtures_book_heat(World *world, Side side, double heat, double time)
{
    world->apparatus.accounts[side].heat += heat;
    ledger_add(&world->ledger, heat, time);
}
