/* Edits of one ball, which leave the others as stale as they are. */
#include "physics/engine.h"

#include "physics/collide/separate.h"

#include <assert.h>

World *engine_outline(Engine *engine)
{
    World *world = &engine->world;
    /* Only a read closes them, and a run that nobody watches would pile them up. */
    if (world->vacancies > world->count / 2)
        return engine_edit(engine);
    world_place_sides(world, world->time);
    return world;
}

bool engine_has_room(Engine *engine, const Ball *ball, BallId except)
{
    World *world = engine_outline(engine);
    const BallOps *ops = engine->solver->one_ball;
    const Room room =
        ops ? ops->find_room(engine->state, world, ball, world_find(world, except)) : ROOM_UNKNOWN;
    if (room != ROOM_UNKNOWN)
        return room == ROOM_FREE && separate_depth_in_fixtures(world, ball) == 0;
    engine_edit(engine);
    return separate_is_clear(world, ball, world_find(world, except));
}

bool engine_single_out(Engine *engine, BallId id)
{
    World *world = engine_outline(engine);
    const BallOps *ops = engine->solver->one_ball;
    const uint32_t index = world_find(world, id);
    return ops && index != NO_INDEX && ops->single_out(engine->state, world, index);
}

/* Enters a ball that comes, or with a `sign` of -1 one that goes. */
static double enter(World *world, const BallRecord *record, double sign)
{
    if (world->apparatus.has_sides)
        apparatus_rescale(&world->apparatus, sign * record->ball.mass, record->ball.radius);
    return sign * world_energy_of(world, &record->ball, record->spin);
}

/* Returns the change of energy. */
static double take_out(Engine *engine, uint32_t index)
{
    engine->solver->one_ball->take_out(engine->state, &engine->world, index);
    const BallRecord record = world_get(&engine->world, index);
    return enter(&engine->world, &record, -1);
}

static void finish(Engine *engine, double energy)
{
    ledger_add(&engine->world.ledger, energy, engine->world.time);
    engine->odometer.ticks++;
    engine->stale = engine->solver->read != NULL;
    engine_choose_solver(engine);
}

void engine_put_ball(Engine *engine, const BallRecord *record)
{
    World *world = &engine->world;
    const BallOps *ops = engine->solver->one_ball;
    const bool fresh = record->tag.id > world->last_id;
    assert(ops || (fresh && !engine->solver->read));
    const uint32_t index = fresh ? world->count : world_find(world, record->tag.id);
    const double energy = fresh ? 0 : take_out(engine, index);
    world_put(world, record);
    if (ops)
        ops->take_in(engine->state, world, index);
    finish(engine, energy + enter(world, record, 1));
}

void engine_remove_ball(Engine *engine, BallId id)
{
    const uint32_t index = world_find(&engine->world, id);
    const double energy = take_out(engine, index);
    world_vacate(&engine->world, index);
    finish(engine, energy);
}
