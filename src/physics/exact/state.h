/* The exact solver's own state. Times are counted from its epoch, to keep their precision. */
#ifndef CAROM_PHYSICS_EXACT_STATE_H
#define CAROM_PHYSICS_EXACT_STATE_H

#include "physics/collide/grid.h"
#include "physics/exact/queue.h"
#include "physics/exact/rest.h"
#include "physics/run.h"

/* A ball as it was at its last collision. One cache line: all that its neighbours read. */
typedef struct {
    Ball ball;
    double time;   /* s */
    uint32_t hits; /* changes with its course, which shows an event planned for it to be stale */
    Rattle rattle;
} Body;

_Static_assert(sizeof(Body) == 64, "a body fills one cache line");

/* What a ball does next: it meets a partner, or it leaves its cell or hits a wall. */
typedef struct {
    double collision_time; /* s */
    uint32_t partner, partner_hits;
    GridCell cell;
    uint32_t index; /* in the world, or NO_INDEX if the slot is vacant */
    uint8_t exit;   /* a Face */
    bool exit_is_wall;
    uint8_t level;
} Plan;

typedef enum { NEXT_LOOK, NEXT_HIT, NEXT_POCKET } NextKind;

/* What a ball meets next of the obstacles, the moving sides and the pockets. It stands until the
 * ball's course changes. */
typedef struct {
    double time;   /* s */
    uint32_t hits; /* the body's, when this was planned */
    Fixture fixture;
    NextKind kind; /* NEXT_LOOK if it meets none until then */
} ApparatusPlan;

/* Where cells and the box end, with a lane for each Face. Places are measured outwards. */
typedef struct {
    Lanes first_edges, pitches; /* m: the edges of cell 0, and the change from cell to cell */
    Lanes outermost;            /* the cell that has no edge on that side; NaN if all have */
    Lanes walls;                /* m; infinite if there are none */
} CellBounds;

/* A ball keeps its slot among the bodies, the plans, the grid and the queue until the next layout.
 */
typedef struct {
    CellBounds bounds;
    Body *bodies;
    Plan *plans;
    ApparatusPlan *apparatus_plans; /* NULL if there is nothing of the kind */
    uint32_t count, capacity;       /* of slots, vacant ones too */
    uint32_t *vacant_slots;
    uint32_t vacancies;
    BallId resting;          /* NO_BALL until one has come to rest */
    uint32_t balls_laid_out; /* at the last layout */
    uint32_t balls_read;     /* the world's count when it was last read */
    Grid grid;
    Queue queue;
    double epoch; /* s, in world time */
    double now;   /* s, the last event */
    double tempo; /* s, at the last layout */
    uint64_t events;
    Work work_since_layout;
    RestWatch watch;
    unsigned moving_sides;  /* a bit for each */
    unsigned waiting_sides; /* likewise, at the last layout */
} ExactSolver;

/* The side of the box that a ball meets on its way out by this face. */
static inline Side side_behind(Face face)
{
    static const Side sides[] = {[FACE_WEST] = SIDE_LEFT,
                                 [FACE_EAST] = SIDE_RIGHT,
                                 [FACE_SOUTH] = SIDE_FLOOR,
                                 [FACE_NORTH] = SIDE_CEILING};
    return sides[face];
}

#endif
