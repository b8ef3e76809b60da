/* One ball. */
#ifndef CAROM_PHYSICS_MODEL_BALL_H
#define CAROM_PHYSICS_MODEL_BALL_H

#include "base/color.h"
#include "base/vec2.h"

#include <stdint.h>

typedef uint32_t BallId; /* the number that users see, from 1 */
#define NO_BALL ((BallId)0)
#define NO_INDEX UINT32_MAX

typedef struct {
    Vec2 position; /* m, of the centre */
    Vec2 velocity; /* m/s */
    double radius; /* m */
    double mass;   /* kg */
} Ball;

/* What a ball is known by. None of it changes how the ball moves. */
typedef struct {
    BallId id;
    Color color;
    const char *name; /* never NULL; the scene owns it */
} Tag;

static inline double ball_kinetic(double mass, Vec2 velocity)
{
    return mass * vec2_square(velocity) / 2;
}

/* Moves a ball along its parabola, forwards or backwards. */
static inline void ball_fly(Ball *ball, Vec2 gravity, double duration)
{
    const Vec2 fall = vec2_scale(gravity, duration);
    ball->position =
        vec2_add_scaled(ball->position, vec2_add_scaled(ball->velocity, fall, 0.5), duration);
    ball->velocity = vec2_add(ball->velocity, fall);
}

#endif
