/* Box2D 3 with the four substeps that it recommends, and otherwise its defaults. */
#include "contender.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <box2d/box2d.h>
#include <stdlib.h>

enum { SUBSTEPS = 4 };

typedef struct {
    b2WorldId world;
    b2BodyId *bodies;
} State;

static b2Vec2 narrowed(Vec2 vector)
{
    return (b2Vec2){(float)vector.x, (float)vector.y};
}

static void add_walls(b2WorldId world, b2Vec2 size, const b2ShapeDef *shape)
{
    const b2BodyDef fixed = b2DefaultBodyDef();
    const b2BodyId body = b2CreateBody(world, &fixed);
    for (int far = 0; far <= 1; far++) {
        const b2Polygon upright = b2MakeOffsetBox(
            1, size.y / 2 + 2, (b2Vec2){far ? size.x + 1 : -1, size.y / 2}, b2Rot_identity);
        const b2Polygon level = b2MakeOffsetBox(
            size.x / 2 + 2, 1, (b2Vec2){size.x / 2, far ? size.y + 1 : -1}, b2Rot_identity);
        b2CreatePolygonShape(body, shape, &upright);
        b2CreatePolygonShape(body, shape, &level);
    }
}

static void *start(const World *world, bool sleeping)
{
    State *state = memory_zeroed(1, sizeof *state);
    b2WorldDef rules = b2DefaultWorldDef();
    rules.gravity = narrowed((Vec2){0, -world->rules.gravity});
    rules.enableSleep = sleeping;
    /* Hits slower than the threshold do not bounce, which would cool a gas. */
    if (world->rules.restitution == 1)
        rules.restitutionThreshold = 0;
    state->world = b2CreateWorld(&rules);
    state->bodies = memory_zeroed(world->count, sizeof(b2BodyId));
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = (float)world->rules.friction;
    shape.material.restitution = (float)world->rules.restitution;
    add_walls(state->world, narrowed(world->rules.size), &shape);
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        b2BodyDef body = b2DefaultBodyDef();
        body.type = b2_dynamicBody;
        body.position = narrowed(ball->position);
        body.linearVelocity = narrowed(ball->velocity);
        state->bodies[i] = b2CreateBody(state->world, &body);
        shape.density = (float)(ball->mass / (PI * ball->radius * ball->radius));
        b2CreateCircleShape(state->bodies[i], &shape, &(b2Circle){{0, 0}, (float)ball->radius});
    }
    return state;
}

static void run(void *state, int from, int to)
{
    for (int step = from; step < to; step++)
        b2World_Step(((State *)state)->world, 1.0F / STEPS_A_SECOND, SUBSTEPS);
}

static void finish(void *context, World *world)
{
    State *state = context;
    for (uint32_t i = 0; i < world->count; i++) {
        const b2Vec2 position = b2Body_GetPosition(state->bodies[i]);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(state->bodies[i]);
        world->balls[i].position = (Vec2){position.x, position.y};
        world->balls[i].velocity = (Vec2){velocity.x, velocity.y};
        if (world->spins)
            world->spins[i].rate = b2Body_GetAngularVelocity(state->bodies[i]);
    }
    b2DestroyWorld(state->world);
    free(state->bodies);
    free(state);
}

const Contender box2d_contender = {"Box2D", start, run, finish};
