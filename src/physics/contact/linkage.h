/* The links of a world, and the balls that they join, as the stepping solver keeps them. */
#ifndef CAROM_PHYSICS_CONTACT_LINKAGE_H
#define CAROM_PHYSICS_CONTACT_LINKAGE_H

#include "physics/contact/plastic.h"

/* Body 0 stands for every pivot. */
typedef struct {
    Link link;
    uint32_t id;
    uint32_t a, b; /* bodies */
    double aiming,
        projecting; /* N: its impulses before and after the last move, over the substep */
    double force;   /* N, the sum of those */
    double tension; /* N, as far as that has lasted two substeps, which leaves out a snap */
} Joint;

typedef struct {
    uint32_t ball;   /* its index in the world */
    uint32_t island; /* a body that stands for all that strings and rods join it to */
    bool held;       /* by a string or a rod */
    bool borne;      /* of an island: one of its balls has a resting contact */
} LinkedBody;

/* All zeros in a world without links. */
typedef struct {
    Joint *joints; /* the strings and the rods, then the springs */
    uint32_t count, rigid_count;
    LinkedBody *bodies;
    uint32_t body_count;
    uint32_t *body_of; /* for each of the world's balls; 0 if it has no link */
    uint32_t balls;
    double spring_frequency; /* rad/s, a bound on the fastest */
    bool jolted;             /* by an impact in the last substep */
    uint32_t stiffest;       /* the id of a spring that sets it */
    /* Scratch. */
    RigidBody *velocities;
    PlasticContact *constraints;
} Linkage;

/* Takes in the links afresh. */
void linkage_survey(Linkage *linkage, const World *world);

void linkage_walk(Linkage *linkage, Walk *walk);

/* From a joint's `a` to its other end. */
Vec2 linkage_offset(const Linkage *linkage, const World *world, const Joint *joint);

/* Of the springs and of the linked balls, but for their spin. */
double linkage_energy(const Linkage *linkage, const World *world);

/* Gives the balls what the springs do in `duration`. */
void linkage_kick(const Linkage *linkage, World *world, double duration);

/* The acceleration by its springs of the ball at `index`, if it were at `position`. */
Vec2 linkage_pull(const Linkage *linkage, const World *world, uint32_t index, Vec2 position);

/* The longest substep that follows the links well, and the id of the link that sets it. */
double linkage_longest_substep(const Linkage *linkage, const World *world, uint32_t *culprit);

/* The same for a world's springs alone, which needs no solver. */
double linkage_spring_substep(const World *world, uint32_t *culprit);

#endif
