/* A ball as the stepping solver keeps it. Within a substep it moves on one parabola. */
#ifndef CAROM_PHYSICS_CONTACT_PARTICLE_H
#define CAROM_PHYSICS_CONTACT_PARTICLE_H

#include "physics/collide/grid.h"
#include "physics/model/world.h"

/* A particle keeps its slot for as long as it lasts. The first slots are those of the sides, by
 * their Side, and then one that never moves, for the obstacles. */
enum { FIXED_SLOT = SIDE_NONE, FIRST_BALL_SLOT };

/* The order of changes and predictions, which shows a prediction to be stale. */
typedef uint64_t Stamp;

/* What the sweeps change. */
typedef struct {
    Vec2 velocity; /* m/s */
    Vec2 spin;     /* rad/s in x; as a pair it is loaded like the velocity */
} Twist;

/* What the search for impacts reads. */
typedef struct {
    Vec2 end;  /* m, the position at the end of the substep */
    Vec2 move; /* m, from its start */
} Chord;

typedef struct {
    /* As at the start of the substep. After an impact, they are where the new parabola would have
     * been then. */
    Vec2 position, velocity;
    Vec2 acceleration; /* m/s², by all forces */
    Vec2 field;        /* m/s², by those that have a potential energy */
    double spin, spin_acceleration, angle;
    double radius, mass, moment;
} Particle;

/* The rest of what is known of one. */
typedef struct {
    uint32_t index; /* in the world, or NO_INDEX if the slot is vacant */
    BallId id;
    double inertia, inverse_moment;
    Twist resistance; /* the part of its acceleration that comes from moving through cloth or air */
    Stamp changed;
    uint32_t first_edge;
    uint32_t colors[2];   /* a bit for each that it has, among pairs and among fixtures */
    uint32_t place;       /* among those that are awake, or NO_INDEX */
    uint32_t next_asleep; /* round its island */
    uint32_t body;        /* among the joints' bodies, or 0 */
    double last_stir;     /* see sleep.c */
    double substep;       /* s, at which it fell asleep */
    GridCell cell;
    uint8_t level;
    bool near_pocket;
} ParticleInfo;

static inline Vec2 particle_move(const Particle *particle, double time)
{
    return vec2_scale(vec2_add_scaled(particle->velocity, particle->acceleration, time / 2), time);
}

static inline Vec2 particle_position(const Particle *particle, double time)
{
    return vec2_add(particle->position, particle_move(particle, time));
}

static inline Vec2 particle_velocity(const Particle *particle, double time)
{
    return vec2_add_scaled(particle->velocity, particle->acceleration, time);
}

static inline double particle_spin(const Particle *particle, double time)
{
    return particle->spin + particle->spin_acceleration * time;
}

static inline double particle_turn(const Particle *particle, double time)
{
    return (particle->spin + particle->spin_acceleration * (time / 2)) * time;
}

static inline Ball particle_ball(const Particle *particle, double time)
{
    return (Ball){particle_position(particle, time), particle_velocity(particle, time),
                  particle->radius, particle->mass};
}

/* J, done on it up to then by the forces that have no potential energy. */
static inline double particle_work(const Particle *particle, double time)
{
    return particle->mass * vec2_dot(vec2_sub(particle->acceleration, particle->field),
                                     particle_move(particle, time)) +
           particle->moment * particle->spin_acceleration * particle_turn(particle, time);
}

#endif
