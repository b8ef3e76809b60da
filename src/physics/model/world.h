/* What there is: balls, the rules they move by, and the account of what has happened to them. */
#ifndef CAROM_PHYSICS_MODEL_WORLD_H
#define CAROM_PHYSICS_MODEL_WORLD_H

#include "base/walk.h"
#include "physics/model/apparatus.h"
#include "physics/model/ledger.h"
#include "physics/model/sleepers.h"
#include "physics/model/spin.h"
#include "physics/model/watched.h"

enum { MOST_BALLS = 2000000 };

/* The user's hand, which pulls one ball towards a point. */
typedef struct {
    BallId ball; /* NO_BALL when the hand is empty */
    Vec2 target; /* m */
    double lag;  /* s, how far the ball trails the target */
} MouseJoint;

/* The balls stand in the order in which they were made. Removing one only leaves its place
 * vacant, so that no other index changes under a solver. Whoever reads the world through the engine
 * finds the vacancies closed. */
typedef struct {
    Rules rules;
    double time; /* s */
    Ball *balls;
    Tag *tags;
    Surface *surfaces;        /* NULL until a ball has one of its own */
    Drag *drags;              /* likewise */
    Spin *spins;              /* NULL in a world with no friction and no spin */
    uint32_t count, capacity; /* of places, vacant ones too */
    uint32_t vacancies;
    BallId last_id; /* the highest ever given */
    MouseJoint mouse_joint;
    Ledger ledger;
    Apparatus apparatus;
    WatchList watched;
    SavedContacts saved_contacts; /* the solver takes them as it starts */
    Sleepers sleepers;
} World;

/* All that a world knows of one ball, gathered from its arrays. */
typedef struct {
    Ball ball;
    Tag tag;
    Surface surface;
    Spin spin;
    Drag drag;
} BallRecord;

void world_walk(World *world, Walk *walk);
World world_copy(const World *world);
void world_free(World *world);

/* Changes the count; new balls are the caller's to fill in. */
void world_resize(World *world, uint32_t count);

/* The ball's index, or NO_INDEX. */
uint32_t world_find(const World *world, BallId id);

/* Replaces the ball with this tag's id, or adds it after the last. */
void world_put(World *world, const BallRecord *record);

BallRecord world_get(const World *world, uint32_t index);

/* The index may be any below the capacity. */
void world_set(World *world, uint32_t index, const BallRecord *record);

static inline Surface world_surface(const World *world, uint32_t index)
{
    return world->surfaces ? world->surfaces[index] : PLAIN_SURFACE;
}

static inline Spin world_spin(const World *world, uint32_t index)
{
    return world->spins ? world->spins[index] : NO_SPIN;
}

/* What acts on a ball: its own, or else the world's. */
static inline Drag world_drag(const World *world, uint32_t index)
{
    const Drag own = world->drags ? world->drags[index] : PLAIN_DRAG;
    return (Drag){own.linear == UNSET ? world->rules.drag.linear : own.linear,
                  own.quadratic == UNSET ? world->rules.drag.quadratic : own.quadratic};
}

static inline bool world_has_drag(const World *world)
{
    return world->drags || drag_acts(world->rules.drag);
}

/* Whether any force would take a ball in flight off its parabola, so that it must be stepped. */
static inline bool world_needs_steps(const World *world)
{
    return world->apparatus.lists[THING_LINK].count > 0 || world_has_drag(world) ||
           world->apparatus.attractor_count > 0;
}

/* Gives it drags for good. */
void world_allow_drag(World *world);

/* J, of a ball of this mass at a place, from the pegs that attract. */
double world_attraction_energy(const World *world, const Ball *ball, Vec2 place);

/* NULL in a world without spin. */
static inline Spin *world_spin_at(World *world, uint32_t index)
{
    return world->spins ? &world->spins[index] : NULL;
}

/* Gives it spins for good, as it must have before any contact has friction. */
void world_allow_spin(World *world);

/* Whether the world, a side or an obstacle has friction. */
bool world_has_friction(const World *world);

/* Kinetic, spin included, and potential. */
double world_energy_of(const World *world, const Ball *ball, Spin spin);

/* Whether a side moves, or waits to. */
bool world_has_moving_sides(const World *world);

/* Brings the rules' insets to `time`. */
void world_place_sides(World *world, double time);

static inline bool world_has_links(const World *world)
{
    return world->apparatus.lists[THING_LINK].count > 0;
}

/* From its ball `a` to its other end. Its balls must be there. */
Vec2 world_link_offset(const World *world, const Link *link);

LinkSpan world_link_span(const World *world, const Link *link);

double world_spring_energy(const World *world);

/* The ball's links go with it. */
void world_vacate(World *world, uint32_t index);

static inline bool world_is_vacant(const World *world, uint32_t index)
{
    return world->balls[index].mass == 0;
}

/* Closes the vacancies. Returns the new index for each old one, NO_INDEX for a vacant place, in a
 * block for the caller to free. */
uint32_t *world_compact(World *world);

/* From now on the ball's hits are counted, and it is followed into any that it sticks to. That
 * changes nothing else. It need not exist yet. */
static inline void world_watch(World *world, BallId id)
{
    watched_add(&world->watched, id);
}

/* NULL unless it is watched. */
static inline const WatchedBall *world_watched(const World *world, BallId id)
{
    return watched_find(&world->watched, id);
}

#endif
