/* The stepping solver's own state. */
#ifndef CAROM_PHYSICS_CONTACT_STATE_H
#define CAROM_PHYSICS_CONTACT_STATE_H

#include "physics/collide/cluster.h"
#include "physics/collide/pair_list.h"
#include "physics/contact/constraint/sweep.h"
#include "physics/contact/impact/due.h"
#include "physics/contact/joint/joint.h"
#include "physics/model/preview.h"

/* What the balls are like, as far as that sets the substep and the lists. */
typedef struct {
    double radius; /* m, the typical one */
    double smallest_radius;
    double lightest, heaviest, mass; /* kg, the last of them all */
    double push;                     /* N, of the free pistons */
    double tension;                  /* N, of the springs, as they are now */
    double attraction;               /* m/s², the most on the surface of a peg */
    uint32_t balls;                  /* when the grid was planned */
} Scales;

typedef struct {
    double start;           /* s, in world time */
    double length;          /* s */
    double linked, pressed; /* s, what the links allow, and the contacts in a plain one */
    double lasting; /* s, what the loads have allowed for some time; `pressed` soon returns to it */
    double unloaded_length; /* s, that it would have if no contact were pressed */
    uint32_t hardest_link;  /* the id of the one that sets that, or 0 */
    double now, end;        /* s, from the start; it ends early if its forces no longer hold */
    bool first;             /* none has been chosen yet, so any length will do */
    bool open;              /* its forces have been found */
    bool thorough;          /* it has more sweeps than a plain one, and is longer */
    double kept;            /* the share of the loads that the next begins with */
    double easing;          /* see Sweep */
    double give_limit;      /* s, the longest plain one that the gives allow */
    double limit; /* s, the longest that the next may be, for all else that has been seen in this
                     one */
    double typical_speed; /* m/s, as the last ended */
    double most_give;     /* in radii, as the last ended */
} Substep;

/* What is not yet in the ledger. */
typedef struct {
    double work;                      /* J, of this substep, besides what particle_work gives */
    double surplus;                   /* J, that contacts have put in and not yet taken out again */
    double sleepers_force[SIDE_NONE]; /* N, on each side */
    double sleepers_virial;           /* J */
    double moment;                    /* kg m, of the moves along x in this substep, likewise */
    LedgerPreview preview;
} Books;

typedef struct {
    uint32_t slot; /* or NO_INDEX */
    Vec2 start;    /* m, where the ball began the substep */
    Vec2 pull;     /* m/s² */
} Hand;

typedef struct {
    /* For each slot. */
    Particle *particles;
    Twist *twists;
    Chord *chords;
    Cage *cages;
    ParticleInfo *infos;
    bool *near_pocket;
    Stamp *marks;             /* of the last listing that knew it for a neighbour */
    uint32_t *awake, *vacant; /* slots of balls */
    uint32_t slot_count, slot_capacity, awake_count, vacant_count;
    uint32_t balls_read; /* the world's count when it was last read */

    Neighbor *neighbors;
    Bearing *bearings; /* of each */
    uint32_t neighbor_count, neighbor_capacity;
    uint32_t first_unused; /* they are chained by `place` */
    uint32_t dormant_count;
    EdgePool edge_pool;
    WatchSet watched;
    ContactGraph graph;
    Grid grid;
    double widest_margin; /* m */
    uint64_t relistings;  /* since the grid was planned */

    Joints joints;
    Hand hand;
    Vec2 gravity;          /* m/s² */
    unsigned struck_sides; /* a bit for each free piston whose velocity has jumped */
    unsigned moving_sides; /* a bit for each */
    Scales scales;
    Substep substep;
    Books books;
    DueQueue due;
    Stamp stamp;
    uint32_t still_count; /* balls that were still at the last look, but could not sleep */
    double next_look;     /* s, for islands that can sleep */
    uint64_t idle_moves;  /* of a ball in a substep, since anything that is awake has rested */
    bool unloaded;        /* it has just started, and knows no forces */
    bool relinking;       /* the links are to be taken in before the next substep */
    bool heaped;          /* too many balls lie on top of each other to be listed */
    Work work;            /* of this tick */

    /* Scratch. */
    Cluster cluster;
    PairList fixtures;
    Remark *remarks;
    uint32_t *places;
    size_t remark_count, remark_capacity, place_capacity;
} ContactSolver;

static inline bool slot_is_awake(const ContactSolver *solver, uint32_t slot)
{
    return slot < FIRST_BALL_SLOT ? solver->moving_sides >> slot & 1
                                  : solver->infos[slot].place != NO_INDEX;
}

static inline uint32_t solver_ball_count(const ContactSolver *solver)
{
    return solver->slot_count - FIRST_BALL_SLOT - solver->vacant_count;
}

static inline bool slot_has_ball(const ContactSolver *solver, uint32_t slot)
{
    return solver->infos[slot].index != NO_INDEX;
}

static inline Bearing *neighbor_bearing(const ContactSolver *solver, const Neighbor *neighbor)
{
    return &solver->bearings[neighbor - solver->neighbors];
}

static inline const Edge *edges_of(const ContactSolver *solver, uint32_t slot)
{
    return &solver->edge_pool.edges[solver->infos[slot].edges.first];
}

/* Whether its ball is the neighbour's `b`. */
static inline bool edge_is_at_b(const ContactSolver *solver, const Edge *edge)
{
    return solver->neighbors[edge->neighbor].a == edge->other;
}

/* Runs the statement that follows for each `edge` of a slot, newest first. It may remove that edge,
 * but add none. */
#define FOR_EACH_EDGE(edge, solver, slot)                                                          \
    for (const Edge *const oldest_ = edges_of(solver, slot),                                       \
                           *(edge) = oldest_ + (solver)->infos[slot].edges.count;                  \
         (edge) != oldest_ && (edge)--;)

/* The same for the `index` of each joint that ends on its ball. */
#define FOR_EACH_JOINT(index, solver, slot)                                                        \
    for (uint32_t body_ = (solver)->infos[slot].body,                                              \
                  (index) = body_ ? (solver)->joints.bodies[body_].first_joint : NO_INDEX;         \
         (index) != NO_INDEX; (index) = joint_next(&(solver)->joints.joints[index], body_))

/* The same for each `slot` that is awake. It must neither wake any nor put any to sleep. */
#define FOR_EACH_AWAKE(slot, solver)                                                               \
    for (uint32_t place_ = 0, count_ = (solver)->awake_count, (slot);                              \
         place_ < count_ && ((slot) = (solver)->awake[place_], true); place_++)

static inline double scales_ratio(const Scales *scales)
{
    return greater(scales->heaviest / scales->lightest, 1);
}

/* m/s², that presses the lasting contacts together. */
static inline double solver_gravity(const ContactSolver *solver, const World *world)
{
    return world->rules.gravity + (solver->graph.count > 0 ? solver->scales.attraction : 0);
}

/* N, a bound on the load that the balls can put on a contact, but for wedging. */
static inline double solver_weight(const ContactSolver *solver, const World *world)
{
    return solver->scales.mass * solver_gravity(solver, world) + solver->scales.push +
           solver->scales.tension;
}

/* s, the length of a plain substep in which contacts give as much. */
static inline double substep_as_plain(const Substep *substep)
{
    return substep->thorough ? substep->pressed : substep->length;
}

/* s, that turns an impulse into a move, for its give. */
static inline double substep_give_time(const Substep *substep)
{
    return substep->thorough ? substep->pressed / THOROUGH_LENGTH : substep->length;
}

/* The next substep is to be no longer than this. */
static inline void substep_limit(Substep *substep, double limit)
{
    substep->limit = lesser(limit, substep->limit);
}

/* m/s², by gravity and the pegs that attract. */
static inline Vec2 solver_field_at(const ContactSolver *solver, const World *world, Vec2 place)
{
    const Apparatus *apparatus = &world->apparatus;
    Vec2 field = solver->gravity;
    for (uint32_t i = 0; i < apparatus->attractor_count; i++)
        field = vec2_add(field, attractor_field(&apparatus->attractors[i], place));
    return field;
}

static inline bool slot_has_lasting_contacts(const ContactSolver *solver, uint32_t slot)
{
    return (solver->infos[slot].colors[KIND_PAIR] | solver->infos[slot].colors[KIND_FIXTURE]) != 0;
}

#endif
