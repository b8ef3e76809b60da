#include "physics/exact/one_ball.h"

#include "physics/collide/separate.h"
#include "physics/exact/slots.h"

typedef struct {
    const ExactSolver *exact;
    const World *world;
    const Ball *ball;
    uint32_t except;
    Room room;
} RoomSearch;

static void look_at(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    (void)shift;
    RoomSearch *search = context;
    const ExactSolver *exact = search->exact;
    const Rules *rules = &search->world->rules;
    for (const uint32_t *slot = found; slot < found + count; slot++) {
        Ball other = slot_ball_at(exact, *slot, slots_present(exact, search->world));
        other.position = rules_wrap(rules, other.position);
        if (exact->plans[*slot].index != search->except &&
            separate_depth(rules, search->ball, &other) > 0)
            search->room = ROOM_TAKEN;
    }
}

static Room find_room(void *state, const World *world, const Ball *ball, uint32_t except)
{
    ExactSolver *exact = state;
    Grid *grid = &exact->grid;
    const bool by_sleepers =
        exact->sleepers.count > 0 &&
        (grid->periodic ||
         bounds_meet(exact->sleepers.bounds, bounds_around(ball->position, ball->radius)));
    if (exact->grid_falls || by_sleepers || !grid_suits(grid, ball->radius))
        return ROOM_UNKNOWN;
    RoomSearch search = {exact, world, ball, except, ROOM_FREE};
    grid_search_anywhere(grid, grid_cell_at(grid, ball->position),
                         grid_level_of(grid, ball->radius), FACE_NONE, look_at, &search);
    return search.room;
}

/* NO_INDEX for a ball that sleeps. A table of these would cost every run memory, to save an event
 * some microseconds. */
static uint32_t slot_of(const ExactSolver *exact, uint32_t index)
{
    for (uint32_t slot = 0; slot < exact->count; slot++)
        if (exact->plans[slot].index == index)
            return slot;
    return NO_INDEX;
}

static bool single_out(void *state, World *world, uint32_t index)
{
    const ExactSolver *exact = state;
    const uint32_t slot = slot_of(exact, index);
    /* Without the last that flies, the other solver must see whether all are at rest. */
    if (slot == NO_INDEX || (exact->sleepers.count > 0 && exact->vacancies + 1 == exact->count))
        return false;
    const Ledger ledger = world->ledger; /* its flight is entered only when that ends */
    slots_write(exact, world, slot, slots_present(exact, world));
    world->ledger = ledger;
    return true;
}

static void take_out(void *state, World *world, uint32_t index)
{
    ExactSolver *exact = state;
    const uint32_t slot = slot_of(exact, index);
    preview_withdraw(&exact->preview, world);
    slots_write(exact, world, slot, slots_present(exact, world));
    slots_remove(exact, slot);
}

static void take_in(void *state, World *world, uint32_t index)
{
    ExactSolver *exact = state;
    preview_withdraw(&exact->preview, world);
    if ((exact->spins || !world->spins) && slots_add(exact, world, index) != NO_INDEX)
        return;
    slots_read(exact, world);
    slots_lay_out(exact, world);
}

const BallOps exact_one_ball = {find_room, single_out, take_out, take_in};
