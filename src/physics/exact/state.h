/* The exact solver's own state. Times are counted from its epoch, to keep their precision. */
#ifndef CAROM_PHYSICS_EXACT_STATE_H
#define CAROM_PHYSICS_EXACT_STATE_H

#include "physics/collide/grid.h"
#include "physics/exact/exact.h"
#include "physics/exact/queue.h"
#include "physics/exact/rest.h"

/* A ball as it was at its last collision. One cache line: all that its neighbours read. */
typedef struct {
    Ball ball;
    double time;   /* s */
    uint32_t hits; /* changes with its course, which shows an event planned for it to be stale */
    Rattle rattle;
} Body;

/* What a ball does next: it meets a partner, or it leaves its cell or hits a wall. */
typedef struct {
    double meeting_time; /* s */
    uint32_t partner, partner_hits;
    GridCell cell;
    uint32_t index; /* in the world; bodies are stored in spatial order */
    uint8_t exit;   /* a Side */
    bool exit_is_wall;
    uint8_t level;
} Plan;

/* Where cells and the box end, with a lane for each Side. Places are measured outwards. */
typedef struct {
    Lanes first_edges, pitches; /* m: the edges of cell 0, and the change from cell to cell */
    Lanes outermost;            /* the cell that has no edge on that side; NaN if all have */
    Lanes walls;                /* m; infinite if there are none */
} Fences;

struct Exact {
    Fences fences;
    Body *bodies;
    Plan *plans;
    uint32_t count;
    uint32_t resting; /* a body */
    Grid grid;
    Queue queue;
    double epoch; /* s, in world time */
    double now;   /* s, the last event */
    Work work_since_layout;
    RestWatch watch;
};

/* Takes the balls from the world afresh: a new epoch, a new grid and a new order. */
void exact_lay_out(Exact *exact, const World *world);

RunResult exact_take_events_plain(Exact *exact, World *world, Run *run, Odometer *odometer);
RunResult exact_take_events_avx2(Exact *exact, World *world, Run *run, Odometer *odometer);

#endif
