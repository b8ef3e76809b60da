#include "physics/contact/one_ball.h"

#include "physics/collide/separate.h"
#include "physics/contact/particles.h"
#include "physics/contact/population.h"

typedef struct {
    const ContactSolver *solver;
    const Rules *rules;
    const Ball *ball;
    uint32_t except;
    Room room;
} RoomSearch;

static void look_at(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    (void)shift;
    RoomSearch *search = context;
    for (const uint32_t *slot = found; slot < found + count; slot++) {
        Ball other = particles_now(search->solver, *slot).ball;
        other.position = rules_wrap(search->rules, other.position);
        if (search->solver->infos[*slot].index != search->except &&
            separate_depth(search->rules, search->ball, &other) > 0)
            search->room = ROOM_TAKEN;
    }
}

static Room find_room(void *state, const World *world, const Ball *ball, uint32_t except)
{
    ContactSolver *solver = state;
    Grid *grid = &solver->grid;
    if (solver->heaped || !grid_suits(grid, ball->radius))
        return ROOM_UNKNOWN;
    RoomSearch search = {solver, &world->rules, ball, except, ROOM_FREE};
    grid_search_anywhere(grid, grid_cell_at(grid, ball->position),
                         grid_level_of(grid, ball->radius), FACE_NONE, look_at, &search);
    return search.room;
}

static uint32_t slot_of(const ContactSolver *solver, uint32_t index)
{
    uint32_t slot = FIRST_BALL_SLOT;
    while (solver->infos[slot].index != index)
        slot++;
    return slot;
}

/* Only a ball in free flight: the forces on any other must be found again, with all they bear on.
 */
static bool single_out(void *state, World *world, uint32_t index)
{
    const ContactSolver *solver = state;
    const uint32_t slot = slot_of(solver, index);
    if (solver->heaped || solver->relinking || solver->infos[slot].body != 0 ||
        slot == solver->hand.slot || !slot_is_awake(solver, slot) ||
        drag_acts(world_drag(world, index)) || world->rules.deceleration > 0 ||
        world->apparatus.attractor_count > 0)
        return false;
    FOR_EACH_EDGE (edge, solver, slot)
        if (solver->neighbors[edge->neighbor].state == NEIGHBOR_RESTING)
            return false;
    particles_write(solver, world, slot);
    return true;
}

static void take_out(void *state, World *world, uint32_t index)
{
    ContactSolver *solver = state;
    preview_withdraw(&solver->books.preview, world);
    population_remove(solver, world, slot_of(solver, index));
}

static void take_in(void *state, World *world, uint32_t index)
{
    ContactSolver *solver = state;
    preview_withdraw(&solver->books.preview, world);
    population_add(solver, world, index);
}

const BallOps contact_one_ball = {find_room, single_out, take_out, take_in};
