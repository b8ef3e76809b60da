/* Every change that the user makes, in world units, so that it can be made again. */
#ifndef CAROM_TIMELINE_COMMAND_H
#define CAROM_TIMELINE_COMMAND_H

#include "physics/engine.h"
#include "scene/override.h"

/* One state of a run. */
typedef struct {
    double time; /* s */
    Tick tick;   /* ANY_TICK for the last state at that time */
} Moment;

typedef enum {
    COMMAND_RULES,
    COMMAND_PUT,
    COMMAND_REMOVE,
    COMMAND_MOUSE_JOINT,
    COMMAND_THROW,
    COMMAND_PUT_PART,
    COMMAND_REMOVE_PART,
    COMMAND_SIDE,
} CommandKind;

typedef struct {
    CommandKind kind;
    Moment when;     /* set by the timeline */
    bool unsaved;    /* an edit that no file has; it makes no difference to the run */
    bool continues;  /* it is undone with the one before, as the moves of one drag are */
    Override origin; /* the KEY=VALUE that it stands for, if it has a key; nor does this */
    union {
        Rules rules; /* but for the insets, which stay the world's */
        struct {     /* replaces the ball with this id, or adds it */
            BallRecord record;
            bool moves_ball; /* its position, velocity or spin is new; set by the timeline */
        };
        BallId removed;         /* the events for it go too */
        MouseJoint mouse_joint; /* with NO_BALL, lets go */
        Vec2 velocity;          /* m/s, of the held ball as it is let go */
        Part part;              /* replaces the one of its kind and id, or adds it */
        Thing removed_part;     /* the events for it go too */
        struct {
            Side side;
            BoxSide box_side; /* its motion is described as from the moment of the command */
        };
    };
} Command;

static inline Moment moment_of(const Engine *engine)
{
    return (Moment){engine_time(engine), engine_odometer(engine).ticks};
}

/* These would leave the thing as it is. Change their members to make an edit. */
Command command_for_ball(const World *world, uint32_t index);
Command command_for_side(const World *world, Side side);

/* The ball or the part that it puts or removes; of THING_NONE for any other command. */
Thing command_subject(const Command *command);

/* What the solver must take in. Ask before it is applied. */
Change command_extent(const Command *command, const World *world);
/* Whether all that it changes is the material of one ball, obstacle or side. */
bool command_changes_surface(const Command *command, const World *world);

/* Whether it gives a ball of this world another position, velocity or spin. */
bool command_moves_ball(const Command *command, const World *world);

/* Whether the world that would result is a valid one, whose events could still be carried out. */
bool command_check(const Command *command, const World *world, Error *error);

/* The same, but with no thought for later events. */
bool command_check_now(const Command *command, const World *world, Error *error);

/* Balls in the way are pushed aside, strings and rods pull theirs along, and the change of energy
 * is entered as added. */
void command_apply(const Command *command, Engine *engine);

/* For one that puts or removes a ball that the engine has singled out: whether it is valid, and
 * leaves all other balls as they are. */
bool command_stands_alone(const Command *command, Engine *engine);

/* Applies such a one, or puts a new ball where there is room, at the cost of that ball. */
void command_apply_alone(const Command *command, Engine *engine);

#endif
