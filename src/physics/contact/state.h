/* The stepping solver's own state. */
#ifndef CAROM_PHYSICS_CONTACT_STATE_H
#define CAROM_PHYSICS_CONTACT_STATE_H

#include "physics/contact/impacts.h"
#include "physics/contact/linkage.h"
#include "physics/contact/motion.h"
#include "physics/contact/schedule.h"
#include "physics/contact/sleep.h"
#include "physics/contact/verlet.h"

/* Plastic impacts of clusters may save up so much work. */
#define CLUSTER_SAVINGS 1e6

typedef struct {
    Schedule schedule;
    VerletList verlet;
    Motion motion;
    Linkage linkage;
    Sleep sleep;
    ImpactState impacts;
    double unbooked; /* J, that resting contacts have put in and not yet taken out again */
    double
        impulse_to_force; /* 1/s: turns the stored impulses into the next substep's, per second */
    bool surveyed;        /* false until the balls have been looked at since the last change */
    unsigned patience;
    double last_rest; /* s */
    Slot *suspects;   /* scratch */
    size_t suspects_capacity;
} ContactSolver;

#endif
