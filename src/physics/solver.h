/* What the engine asks of a solver. */
#ifndef CAROM_PHYSICS_SOLVER_H
#define CAROM_PHYSICS_SOLVER_H

#include "base/error.h"
#include "physics/model/world.h"
#include "physics/run.h"

/* How far an edit of the world reaches, from least to most. */
typedef enum {
    CHANGE_LABEL,     /* a name or a colour */
    CHANGE_TARGET,    /* where the hand pulls to */
    CHANGE_MATERIAL,  /* restitution or friction */
    CHANGE_BALLS,     /* places were vacated, or balls were added in free space */
    CHANGE_MOTION,    /* how balls or sides move, gravity, deceleration, or what the hand holds */
    CHANGE_STRUCTURE, /* anything else, such as obstacles and pockets */
} Change;

typedef enum { ROOM_FREE, ROOM_TAKEN, ROOM_UNKNOWN } Room;

/* For edits of one ball, at the world's time, while the world's other balls are stale. Whether it
 * has been read changes no bit of what these do. */
typedef struct {
    /* Among all balls but the one at `except`. ROOM_UNKNOWN if its grid cannot tell. */
    Room (*find_room)(void *state, const World *world, const Ball *ball, uint32_t except);
    /* Brings that ball up to date, or returns false if it cannot be changed alone. */
    bool (*single_out)(void *state, World *world, uint32_t index);
    /* Of one that has been singled out. */
    void (*take_out)(void *state, World *world, uint32_t index);
    /* This may close the world's vacancies. */
    void (*take_in)(void *state, World *world, uint32_t index);
} BallOps;

/* A solver with no state has only `kind` and `run`. */
typedef struct {
    Solver kind;
    size_t size; /* of its state, which starts as zeros */
    void (*start)(void *state, World *world);
    Walker *walk;
    RunResult (*run)(void *state, World *world, Run *run, Odometer *odometer, Error *error);
    /* Brings the world's balls up to its time, and closes its vacancies. This changes no later
     * bit of the run. NULL if running leaves the world that way. */
    void (*read)(void *state, World *world);
    /* Takes in an edit of a world that it had read. Returns false if it must start afresh. */
    bool (*adapt)(void *state, World *world, Change change);
    const BallOps *one_ball;
} SolverOps;

#endif
