/* The links of a world, and the balls that they join, as the stepping solver keeps them. */
#ifndef CAROM_PHYSICS_CONTACT_JOINT_JOINT_H
#define CAROM_PHYSICS_CONTACT_JOINT_JOINT_H

#include "physics/collide/factor.h"
#include "physics/contact/particle.h"

typedef struct {
    Link link;
    uint32_t id;
    uint32_t part;    /* its index among the world's links */
    uint32_t a, b;    /* bodies */
    uint32_t next[2]; /* joints, in the chains of those */
    double tension;   /* N, over the last substep */
    /* It keeps a ball off the pulley that is its pivot. To the solver that is a string turned
     * inside out, which is stretched as the ball comes nearer than its length. */
    bool stop;
    bool slack; /* a string that is out of the solve, until it snaps taut */
} Joint;

/* Body 0 stands for every pivot. */
typedef struct {
    uint32_t slot;
    uint32_t first_joint;
    Vec2 pull; /* m/s², by its strings and rods in this substep */
    bool held; /* it has any of those */
} JointBody;

/* All zeros in a world without links. */
typedef struct {
    Joint *joints; /* the strings and the rods, each with its row; then the springs */
    uint32_t count, rigid_count;
    JointBody *bodies;
    RowBody *velocities;
    uint32_t body_count;
    Row *rows;
    Factor factor;
    bool computed;           /* the factor fits the rows */
    double compliance;       /* m/N, of every string and rod; 0 until the first substep */
    double spring_frequency; /* rad/s, a bound on the fastest */
    uint32_t stiffest;       /* the id of a spring that sets that */
    double work;             /* J, of the strings and rods in this substep */
    bool dissipating; /* in this substep a string has come taut, or a held ball touches something */
} Joints;

static inline uint32_t joint_next(const Joint *joint, uint32_t body)
{
    return joint->next[joint->a != body];
}

#endif
