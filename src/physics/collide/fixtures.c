#include "physics/collide/fixtures.h"

#include "base/memory.h"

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
    if (rules->boundary != BOUNDARY_PERIODIC)
        return nearest;
    const Vec2 across = {copysign(rules->size.x, ball->position.x - rules->size.x / 2),
                         copysign(rules->size.y, ball->position.y - rules->size.y / 2)};
    const Vec2 shifts[] = {{across.x, 0}, {0, across.y}, across};
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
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
        if (place < found->count)
            continue;
        found->items =
            memory_reserve(found->items, &found->capacity, found->count + 1, sizeof(Pair));
        found->items[found->count++] = (Pair){search->index, FIRST_PIECE + pieces[i]};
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
