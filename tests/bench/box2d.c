/* Box2D 3 with its defaults, but for the tuning that it is given. It takes what the benchmark's
 * scenes hold: walls, pegs, rods, sources, and pockets that are rectangles. */
#include "contender.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "scene/parts.h"

#include <box2d/box2d.h>
#include <stdlib.h>

typedef struct {
    World world; /* its balls are as they began */
    b2WorldId peer;
    b2BodyId ground;
    b2BodyId *bodies; /* for each place in the world */
    uint32_t capacity;
    b2ShapeDef shape;
    int substeps;
} State;

static b2Vec2 narrowed(Vec2 vector)
{
    return (b2Vec2){(float)vector.x, (float)vector.y};
}

static void add_sides(const State *state)
{
    const b2Vec2 size = narrowed(state->world.rules.size);
    for (int far = 0; far <= 1; far++) {
        const b2Polygon upright = b2MakeOffsetBox(
            1, size.y / 2 + 2, (b2Vec2){far ? size.x + 1 : -1, size.y / 2}, b2Rot_identity);
        const b2Polygon level = b2MakeOffsetBox(
            size.x / 2 + 2, 1, (b2Vec2){size.x / 2, far ? size.y + 1 : -1}, b2Rot_identity);
        b2CreatePolygonShape(state->ground, &state->shape, &upright);
        b2CreatePolygonShape(state->ground, &state->shape, &level);
    }
}

static void add_piece(const State *state, const Piece *piece)
{
    const b2Vec2 from = narrowed(piece->start);
    const b2Vec2 to = narrowed(piece->end);
    const float radius = (float)piece->thickness;
    if (piece->shape == PIECE_DISK)
        b2CreateCircleShape(state->ground, &state->shape, &(b2Circle){from, radius});
    else if (radius > 0)
        b2CreateCapsuleShape(state->ground, &state->shape, &(b2Capsule){from, to, radius});
    else
        b2CreateSegmentShape(state->ground, &state->shape, &(b2Segment){from, to});
}

static void add_ball(State *state, uint32_t index)
{
    if (state->capacity < state->world.capacity) {
        state->capacity = state->world.capacity;
        state->bodies = memory_resize(state->bodies, state->capacity, sizeof *state->bodies);
    }
    const Ball *ball = &state->world.balls[index];
    b2BodyDef body = b2DefaultBodyDef();
    body.type = b2_dynamicBody;
    body.position = narrowed(ball->position);
    body.linearVelocity = narrowed(ball->velocity);
    body.userData = (void *)(uintptr_t)index; /* NOLINT(performance-no-int-to-ptr) */
    state->bodies[index] = b2CreateBody(state->peer, &body);
    state->shape.density = (float)(ball->mass / (PI * ball->radius * ball->radius));
    b2CreateCircleShape(state->bodies[index], &state->shape,
                        &(b2Circle){{0, 0}, (float)ball->radius});
}

static void add_rod(const State *state, const Link *link)
{
    b2DistanceJointDef rod = b2DefaultDistanceJointDef();
    rod.base.bodyIdA = state->bodies[world_find(&state->world, link->a)];
    rod.base.bodyIdB = state->ground;
    if (link->b == NO_BALL)
        rod.base.localFrameB.p = narrowed(link->pivot);
    else
        rod.base.bodyIdB = state->bodies[world_find(&state->world, link->b)];
    /* The stiffest that it allows, or more substeps would not shorten the stretch. */
    rod.base.constraintHertz = (float)(STEPS_A_SECOND * state->substeps) / 4;
    rod.length = (float)link->length;
    b2CreateDistanceJoint(state->peer, &rod);
}

static void *start(const World *world, Tuning tuning)
{
    b2WorldDef rules = b2DefaultWorldDef();
    rules.gravity = narrowed(rules_gravity(&world->rules));
    rules.enableSleep = tuning.sleeping;
    /* Hits slower than the threshold do not bounce, which would cool a gas. */
    if (world->rules.restitution == 1)
        rules.restitutionThreshold = 0;
    State *state = memory_zeroed(1, sizeof *state);
    *state = (State){.world = world_copy(world),
                     .peer = b2CreateWorld(&rules),
                     .shape = b2DefaultShapeDef(),
                     .bodies = memory_zeroed(world->capacity, sizeof(b2BodyId)),
                     .capacity = world->capacity,
                     .substeps = tuning.substeps};
    const b2BodyDef fixed = b2DefaultBodyDef();
    state->ground = b2CreateBody(state->peer, &fixed);
    state->shape.material.friction = (float)world->rules.friction;
    state->shape.material.restitution = (float)world->rules.restitution;
    if (world->rules.boundary != BOUNDARY_OPEN)
        add_sides(state);
    for (uint32_t i = 0; i < world->apparatus.grid.count; i++)
        add_piece(state, &world->apparatus.grid.pieces[i]);
    for (uint32_t i = 0; i < world->count; i++)
        add_ball(state, i);
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        add_rod(state, &links->parts[i].link);
    return state;
}

static bool note_overlap(b2ShapeId shape, void *taken)
{
    (void)shape;
    *(bool *)taken = true;
    return false;
}

/* It draws the same balls as in carom, and passes a turn likewise if there is no room. */
static void take_turns(State *state, Part *part, double time)
{
    World *world = &state->world;
    for (Source *source = &part->source; source->next <= time; source_plan(source)) {
        const BallRecord record = parts_draw_ball(world, part, &world->apparatus.random);
        const b2ShapeProxy disk = b2MakeProxy(&(b2Vec2){0, 0}, 1, (float)record.ball.radius);
        bool taken = false;
        b2World_OverlapShape(state->peer, narrowed(record.ball.position), &disk,
                             b2DefaultQueryFilter(), note_overlap, &taken);
        source->turns++;
        if (taken)
            continue;
        source->count--;
        world_put(world, &record);
        add_ball(state, world->count - 1);
    }
}

static void take_pocketed(State *state, Bounds pocket)
{
    const b2BodyEvents moved = b2World_GetBodyEvents(state->peer);
    for (int i = 0; i < moved.moveCount; i++) {
        const b2BodyMoveEvent *move = &moved.moveEvents[i];
        const uint32_t index = (uint32_t)(uintptr_t)move->userData;
        const Vec2 centre = {move->transform.p.x, move->transform.p.y};
        if (!bounds_meet(pocket, bounds_around(centre, 0)) || world_is_vacant(&state->world, index))
            continue;
        world_vacate(&state->world, index);
        state->world.ledger.pocketed++;
        b2DestroyBody(move->bodyId);
    }
}

static void run(void *context, int from, int to)
{
    State *state = context;
    const PartList *sources = &state->world.apparatus.lists[THING_SOURCE];
    const PartList *pockets = &state->world.apparatus.lists[THING_POCKET];
    for (int step = from; step < to; step++) {
        for (uint32_t i = 0; i < sources->count; i++)
            take_turns(state, &sources->parts[i], (double)step / STEPS_A_SECOND);
        b2World_Step(state->peer, 1.0F / STEPS_A_SECOND, state->substeps);
        for (uint32_t i = 0; i < pockets->count; i++)
            take_pocketed(state, pockets->parts[i].region.bounds);
    }
}

static World read_world(void *context)
{
    const State *state = context;
    World world = world_copy(&state->world);
    for (uint32_t i = 0; i < world.count; i++) {
        if (world_is_vacant(&world, i))
            continue;
        const b2Vec2 position = b2Body_GetPosition(state->bodies[i]);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(state->bodies[i]);
        world.balls[i].position = (Vec2){position.x, position.y};
        world.balls[i].velocity = (Vec2){velocity.x, velocity.y};
        if (world.spins)
            world.spins[i].rate = b2Body_GetAngularVelocity(state->bodies[i]);
    }
    free(world_compact(&world));
    return world;
}

static void finish(void *context)
{
    State *state = context;
    b2DestroyWorld(state->peer);
    world_free(&state->world);
    free(state->bodies);
    free(state);
}

const Contender box2d_contender = {"Box2D", start, run, read_world, finish};
