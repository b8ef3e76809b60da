/* The exact solver's own state. Times are counted from its epoch, to keep their precision. */
#ifndef CAROM_PHYSICS_EXACT_STATE_H
#define CAROM_PHYSICS_EXACT_STATE_H

#include "physics/collide/cluster.h"
#include "physics/collide/grid.h"
#include "physics/collide/pair_list.h"
#include "physics/exact/queue.h"
#include "physics/model/preview.h"
#include "physics/model/slowing.h"
#include "physics/run.h"

#define WEAR_UNIT 0x1p-31

/* A ball as it was at its last collision. One cache line: all that its neighbours read. */
typedef struct {
    Ball ball;
    double time;   /* s */
    uint32_t hits; /* changes with its course, which shows an event planned for it to be stale */
    uint32_t wear; /* a Wear, in units of WEAR_UNIT */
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

typedef enum { NEXT_LOOK, NEXT_HIT, NEXT_POCKET, NEXT_STOP, NEXT_SLEEPER } NextKind;

/* What a ball meets next of the obstacles, the moving sides, the pockets and the sleepers, or its
 * own stop. It stands until the ball's course changes. */
typedef struct {
    double time;       /* s */
    uint32_t hits;     /* the body's, when this was planned */
    Fixture fixture;   /* or the index of a pocket */
    bool by_free_side; /* it is within the band of one */
    NextKind kind;     /* NEXT_LOOK if it meets none until then */
} ApparatusPlan;

enum { MOST_NEIGHBORS = 11 };

/* In a dense gas, a ball keeps a list of all that it can touch while each stays in its cage: a
 * square about an anchor. The grid then holds the anchors. */
typedef struct {
    Vec2 anchor;
    uint32_t neighbors[MOST_NEIGHBORS]; /* the spare ones are the ball itself */
    uint8_t count;
    bool at_edge; /* of a periodic box, so that a neighbour may lie across it */
} Cage;

_Static_assert(sizeof(Cage) == 64, "a cage fills one cache line");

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
    Cage *cages;                    /* NULL unless the gas is dense */
    ApparatusPlan *apparatus_plans; /* NULL if there is nothing of the kind */
    Spin *spins;                    /* as at each body's time; NULL if the world has none */
    uint32_t count, capacity;       /* of slots, vacant ones too */
    uint32_t *vacant_slots;
    uint32_t vacancies;
    BallId resting;          /* NO_BALL until one has come to rest */
    uint32_t balls_laid_out; /* at the last layout */
    uint32_t balls_read;     /* the world's count when it was last read */
    Grid grid;
    PieceGrid sleepers; /* see sleepers.h */
    Queue queue;
    double epoch;      /* s, in world time */
    double now;        /* s, the last event */
    double mass_ratio; /* at the last layout */
    double touching;   /* m², a clearance that may be the round-off of a touch */
    unsigned touches;  /* of the balls whose hits have been predicted since it was cleared */
    uint64_t events;
    Work work_since_layout;
    double crowd_work;   /* of impacts of more than two bodies; see exact_crowd_excess */
    bool ends_collapses; /* by itself, as nothing presses balls together */
    Vec2 gravity;        /* m/s² */
    bool books_flights;  /* they do work that the ledger must have: on cloth, or along a tilted
                            channel */
    double deceleration; /* m/s² */
    double cage_reach;   /* m, from an anchor to each side of its cage */
    bool too_crowded;    /* a list of neighbours has overflowed, so there are no more cages */
    bool decelerates;
    /* With no box and no apparatus it falls with the balls, or they would cross cells for ever. */
    bool grid_falls;
    double grid_speed; /* m/s, upwards, at the epoch */
    LedgerPreview preview;
    /* A free piston stays within this band of insets until the next layout, so only the balls that
     * are in it need plan again when it is struck. */
    Range bands[SIDE_NONE];
    unsigned moving_sides;  /* a bit for each */
    unsigned waiting_sides; /* likewise, at the last layout */
    /* Scratch. */
    Cluster cluster;
    PairList fixtures;
} ExactSolver;

/* The work of crowds beyond their share, which is half of all. */
static inline double exact_crowd_excess(const ExactSolver *exact)
{
    return greater(exact->crowd_work - (double)exact->work_since_layout / 2, 0);
}

/* NULL in a world without spin. */
static inline Spin *slot_spin(const ExactSolver *exact, uint32_t slot)
{
    return exact->spins ? &exact->spins[slot] : NULL;
}

/* Only where balls fly straight: with no gravity and no deceleration. */
static inline Vec2 slot_position_now(const ExactSolver *exact, uint32_t slot)
{
    const Body *body = &exact->bodies[slot];
    return vec2_add_scaled(body->ball.position, body->ball.velocity, exact->now - body->time);
}

static inline Ball slot_ball_at(const ExactSolver *exact, uint32_t slot, double time)
{
    Body body = exact->bodies[slot];
    if (exact->decelerates)
        slowing_fly(&body.ball, exact->deceleration, time - body.time);
    else
        ball_fly(&body.ball, exact->gravity, time - body.time);
    return body.ball;
}

static inline Ball slot_ball_now(const ExactSolver *exact, uint32_t slot)
{
    return slot_ball_at(exact, slot, exact->now);
}

/* A body as a grid that falls sees it. */
static inline Body body_in_falling_grid(const ExactSolver *exact, Body body, double gravity)
{
    body.ball.position.y -= (exact->grid_speed - gravity * body.time / 2) * body.time;
    body.ball.velocity.y -= exact->grid_speed - gravity * body.time;
    return body;
}

/* Takes in the hit that a search has found, and returns the time of the ball's first event. */
INLINE double plan_next(ExactSolver *exact, uint32_t slot, Face entered, double delay,
                        uint32_t partner, double exit_time)
{
    Plan *plan = &exact->plans[slot];
    /* A hit that was planned before stands, even if stale: it is the cue to look again. */
    const double time = exact->now + delay;
    const bool sooner = entered == FACE_NONE || time < plan->collision_time;
    plan->partner = pick(sooner, partner, plan->partner);
    plan->partner_hits = pick(sooner, exact->bodies[partner].hits, plan->partner_hits);
    plan->collision_time = entered == FACE_NONE ? time : lesser(time, plan->collision_time);
    const double next = lesser(exit_time, plan->collision_time);
    return exact->apparatus_plans ? lesser(exact->apparatus_plans[slot].time, next) : next;
}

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
