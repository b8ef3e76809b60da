#include "physics/model/apparatus.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

void apparatus_walk(Apparatus *apparatus, Walk *walk)
{
    for (PartList *list = apparatus->lists; list < apparatus->lists + THING_BALL; list++)
        if (list->parts)
            WALK_PART(walk, list->parts, list->count, list->capacity);
    piece_grid_walk(&apparatus->grid, walk);
    WALK_ARRAY(walk, apparatus->attractors, apparatus->attractor_count);
}

BoxSide *apparatus_describe(Apparatus *apparatus, Side side)
{
    if (!apparatus->sides[side].described)
        apparatus->sides[side] = (BoxSide){.described = true,
                                           .surface = PLAIN_SURFACE,
                                           .temperature = UNSET,
                                           .drive = STILL_DRIVE};
    return &apparatus->sides[side];
}

Part *apparatus_find(const Apparatus *apparatus, Thing thing)
{
    assert(thing.kind < THING_BALL);
    const PartList *list = &apparatus->lists[thing.kind];
    for (uint32_t i = 0; i < list->count; i++)
        if (list->parts[i].tag.id == thing.id)
            return &list->parts[i];
    return NULL;
}

void apparatus_add(Apparatus *apparatus, const Part *part)
{
    assert(part->kind > THING_NONE && part->kind < THING_BALL);
    PartList *list = &apparatus->lists[part->kind];
    if (list->count == list->capacity) {
        list->capacity += list->capacity / 2 + 1;
        list->parts = memory_resize(list->parts, list->capacity, sizeof *list->parts);
    }
    list->parts[list->count++] = *part;
}

bool apparatus_remove(Apparatus *apparatus, Thing thing)
{
    Part *part = apparatus_find(apparatus, thing);
    PartList *list = &apparatus->lists[thing.kind];
    if (part)
        memmove(part, part + 1, (size_t)(list->parts + --list->count - part) * sizeof *part);
    return part != NULL;
}

void apparatus_drop_links(Apparatus *apparatus, BallId ball)
{
    PartList *links = &apparatus->lists[THING_LINK];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < links->count; i++)
        if (links->parts[i].link.a != ball && links->parts[i].link.b != ball)
            links->parts[kept++] = links->parts[i];
    links->count = kept;
    apparatus_schedule(apparatus);
}

static void cut_into_pieces(Apparatus *apparatus)
{
    PieceGrid *grid = &apparatus->grid;
    piece_grid_walk(grid, &(Walk){.kind = WALK_FREE});
    *grid = (PieceGrid){0};
    size_t capacity = 0;
    for (ThingKind kind = THING_WALL; thing_is_obstacle(kind); kind++) {
        for (uint32_t i = 0; i < apparatus->lists[kind].count; i++) {
            const Part *part = &apparatus->lists[kind].parts[i];
            const size_t count = piece_count_of(part);
            grid->pieces =
                memory_reserve(grid->pieces, &capacity, grid->count + count + 1, sizeof(Piece));
            for (size_t index = 0; index < count; index++) {
                Piece *piece = &grid->pieces[grid->count++];
                *piece = piece_of(part, index);
                piece->kind = kind;
                piece->part = i;
                if (piece->shape == PIECE_ARC) {
                    grid->pieces[grid->count++] = *piece;
                    piece_halve_arc(piece, piece + 1);
                }
            }
        }
    }
    piece_grid_index(grid);
}

static void list_attractors(Apparatus *apparatus)
{
    const PartList *pegs = &apparatus->lists[THING_PEG];
    apparatus->attractor_count = 0;
    for (const Part *peg = pegs->parts; peg < pegs->parts + pegs->count; peg++) {
        if (peg->obstacle.attraction == 0)
            continue;
        apparatus->attractors = memory_resize(
            apparatus->attractors, (size_t)apparatus->attractor_count + 1, sizeof(Attractor));
        apparatus->attractors[apparatus->attractor_count++] = (Attractor){
            peg->obstacle.centre, peg->obstacle.attraction, peg->obstacle.radius, peg->tag.id};
    }
}

void apparatus_prepare(Apparatus *apparatus)
{
    list_attractors(apparatus);
    cut_into_pieces(apparatus);
    apparatus_schedule(apparatus);
}

void apparatus_schedule(Apparatus *apparatus)
{
    apparatus->has_sides = false;
    apparatus->free_sides = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        apparatus->has_sides |= apparatus->sides[side].described;
        apparatus->free_sides |= (unsigned)drive_is_free(&apparatus->sides[side].drive) << side;
    }
    apparatus->used = apparatus->has_sides;
    for (ThingKind kind = THING_WALL; kind < THING_BALL; kind++)
        apparatus->used |= apparatus->lists[kind].count > 0;
    apparatus->due = HUGE_VAL;
    const PartList *sources = &apparatus->lists[THING_SOURCE];
    for (uint32_t i = 0; i < sources->count; i++)
        apparatus->due = lesser(apparatus->due, sources->parts[i].source.next);
    const PartList *events = &apparatus->lists[THING_EVENT];
    for (uint32_t i = 0; i < events->count; i++)
        apparatus->due = lesser(apparatus->due, events->parts[i].event.time);
}

static void clear_pending(Tally *tally, bool book)
{
    if (book)
        tally->booked = tally_impulse(tally);
    tally->pending = (Vec2){0, 0};
}

void apparatus_clear_pending(Apparatus *apparatus, bool book)
{
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        clear_pending(&apparatus->accounts[side].tally, book);
    for (ThingKind kind = THING_WALL; thing_is_obstacle(kind); kind++)
        for (uint32_t i = 0; i < apparatus->lists[kind].count; i++)
            clear_pending(&apparatus->lists[kind].parts[i].tally, book);
}
