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
static inline void ball_fly(Ball *ball, double gravity, double duration)
{
    const double fall = gravity * duration;
    ball->position.x += ball->velocity.x * duration;
    ball->position.y += (ball->velocity.y - fall / 2) * duration;
    ball->velocity.y -= fall;
}

#endif
