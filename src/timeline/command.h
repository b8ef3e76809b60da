/* Every change that the user makes, in world units, so that it can be made again. */
#ifndef CAROM_TIMELINE_COMMAND_H
#define CAROM_TIMELINE_COMMAND_H

#include "physics/engine.h"

/* One state of a run. */
typedef struct {
    double time; /* s */
    Tick tick;   /* ANY_TICK for the last state at that time */
} Moment;

typedef enum {
    COMMAND_RULES,
    COMMAND_PUT,
    COMMAND_REMOVE,
    COMMAND_GRIP,
    COMMAND_THROW
} CommandKind;

typedef struct {
    CommandKind kind;
    Moment when;  /* set by the timeline */
    bool unsaved; /* an edit that no file has; it makes no difference to the run */
    union {
        Rules rules;
        struct { /* replaces the ball with this id, or adds it */
            Ball ball;
            Tag tag;
            bool moves_ball; /* its position or velocity is new; set by the timeline */
        };
        BallId removed;
        Grip grip;     /* with NO_BALL, lets go */
        Vec2 velocity; /* m/s, of the held ball as it is let go */
    };
} Command;

static inline Moment moment_of(const Engine *engine)
{
    return (Moment){engine_time(engine), engine_odometer(engine).ticks};
}

/* Whether it gives a ball of this world another position or velocity. */
bool command_moves_ball(const Command *command, const World *world);

/* Whether the world that would result is a valid one. */
bool command_check(const Command *command, const World *world, Error *error);

/* Balls in the way are pushed aside, and the change of energy is entered as added. */
void command_apply(const Command *command, Engine *engine);

#endif
