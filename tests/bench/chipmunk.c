/* Chipmunk with its spatial hash, and otherwise its defaults. */
#include "contender.h"

#include "base/memory.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

enum { WALLS = 4 };

static const double TIME_TO_SLEEP = 0.5; /* s, as in Box2D */

typedef struct {
    cpSpace *space;
    cpShape **shapes; /* the balls, then the walls */
} State;

static void *start(const World *world, bool sleeping)
{
    State *state = memory_zeroed(1, sizeof *state);
    state->space = cpSpaceNew();
    state->shapes = memory_zeroed(world->count + WALLS, sizeof(cpShape *));
    cpSpaceSetGravity(state->space, cpv(0, -world->rules.gravity));
    cpSpaceUseSpatialHash(state->space, 2, 10 * (int)world->count);
    if (sleeping)
        cpSpaceSetSleepTimeThreshold(state->space, TIME_TO_SLEEP);
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const double moment = world->spins ? spin_moment(ball, world->spins[i]) : INFINITY;
        cpBody *body = cpSpaceAddBody(state->space, cpBodyNew(ball->mass, moment));
        cpBodySetPosition(body, cpv(ball->position.x, ball->position.y));
        cpBodySetVelocity(body, cpv(ball->velocity.x, ball->velocity.y));
        state->shapes[i] = cpCircleShapeNew(body, ball->radius, cpvzero);
    }
    const Vec2 size = world->rules.size;
    const cpVect corners[] = {
        {-1, -1}, {size.x + 1, -1}, {size.x + 1, size.y + 1}, {-1, size.y + 1}};
    for (int i = 0; i < WALLS; i++)
        state->shapes[world->count + i] = cpSegmentShapeNew(
            cpSpaceGetStaticBody(state->space), corners[i], corners[(i + 1) % WALLS], 1);
    /* It multiplies the coefficients of the two shapes. */
    for (uint32_t i = 0; i < world->count + WALLS; i++) {
        cpShapeSetElasticity(state->shapes[i], sqrt(world->rules.restitution));
        cpShapeSetFriction(state->shapes[i], sqrt(world->rules.friction));
        cpSpaceAddShape(state->space, state->shapes[i]);
    }
    return state;
}

static void run(void *state, int from, int to)
{
    for (int step = from; step < to; step++)
        cpSpaceStep(((State *)state)->space, 1.0 / STEPS_A_SECOND);
}

static void finish(void *context, World *world)
{
    State *state = context;
    cpSpaceFree(state->space);
    for (uint32_t i = 0; i < world->count + WALLS; i++) {
        cpBody *body = cpShapeGetBody(state->shapes[i]);
        cpShapeFree(state->shapes[i]);
        if (i >= world->count)
            continue;
        world->balls[i].position = (Vec2){cpBodyGetPosition(body).x, cpBodyGetPosition(body).y};
        world->balls[i].velocity = (Vec2){cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y};
        if (world->spins)
            world->spins[i].rate = cpBodyGetAngularVelocity(body);
        cpBodyFree(body);
    }
    free(state->shapes);
    free(state);
}

const Contender chipmunk_contender = {"Chipmunk", start, run, finish};
