/* A ball as the stepping solver keeps it. Within a substep it moves on one parabola. */
#ifndef CAROM_PHYSICS_CONTACT_PARTICLE_H
#define CAROM_PHYSICS_CONTACT_PARTICLE_H

#include "physics/collide/grid.h"
#include "physics/contact/edges.h"
#include "physics/lanes.h"
#include "physics/model/world.h"

/* A particle keeps its slot for as long as it lasts. The first slots are those of the sides, by
 * their Side, and then one that never moves, for the obstacles. */
enum { FIXED_SLOT = SIDE_NONE, FIRST_BALL_SLOT };

/* The order of changes and predictions, which shows a prediction to be stale. */
typedef uint64_t Stamp;

/* What the sweeps change; between substeps, the particle's own velocities. Here and below, lanes
 * hold x, y and the turn, so that one vector instruction serves all three. */
typedef union {
    struct {
        Vec2 velocity; /* m/s */
        double spin;   /* rad/s */
        double zero;
    };
    Lanes lanes;
} Twist;

/* What the search for impacts reads. */
typedef union {
    struct {
        Vec2 end;  /* m, the position at the end of the substep */
        Vec2 move; /* m, from its start */
    };
    Lanes lanes;
} Chord;

/* As at the start of the substep. After an impact, it is where the new parabola would have been
 * then. */
typedef union {
    struct {
        Vec2 velocity;
        double spin, velocity_zero;
        Vec2 position;
        double angle, radius;
        Vec2 field; /* m/s², by the forces that have a potential energy */
        double mass, moment;
        Vec2 acceleration; /* m/s², by all forces */
        double spin_acceleration, acceleration_zero;
    };
    struct {
        Lanes velocities, places, field_and_inertia, accelerations;
    };
} Particle;

/* The part of an acceleration that comes from moving through cloth or air. */
typedef struct {
    Vec2 linear;    /* m/s² */
    double angular; /* rad/s² */
} Resistance;

/* The rest of what is known of one. */
typedef struct {
    uint32_t index; /* in the world, or NO_INDEX if the slot is vacant */
    BallId id;
    double inertia, inverse_moment;
    Resistance resistance;
    Stamp changed;
    EdgeList edges;
    uint32_t colors[2];   /* a bit for each that it has, among pairs and among fixtures */
    uint32_t place;       /* among those that are awake, or NO_INDEX */
    uint32_t next_asleep; /* round its island */
    uint32_t body;        /* among the joints' bodies, or 0 */
    double last_stir;     /* see islands.c */
    double substep;       /* s, at which it fell asleep */
    GridCell cell;
    uint8_t level;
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
