/* How long the substeps are, and the speeds and stiffness that go with them.
 *
 * No constant has a unit. All come from the scene's radii, gravity and step, so a scene in
 * micrometres behaves like one in kilometres. */
#ifndef CAROM_PHYSICS_CONTACT_SCHEDULE_H
#define CAROM_PHYSICS_CONTACT_SCHEDULE_H

#include "base/error.h"
#include "physics/model/world.h"

/* In radii. Contacts stiffen while a load at rest sinks deeper than this. */
#define TOLERATED_OVERLAP 0.009
#define SLIGHT_OVERLAP (TOLERATED_OVERLAP / 2)

/* A resting contact is a stiff, heavily damped spring, integrated implicitly. */
typedef struct {
    double rate;        /* 1/s, the speed of pushing out for each metre of overlap */
    double fastest;     /* m/s, the most that speed can be */
    double leak;        /* the share of a push that is let go in each substep */
    double per_substep; /* 1/s */
} SoftConstraint;

typedef struct {
    double substep;  /* s */
    double step_end; /* s */
    uint32_t substeps_left;
    double smallest_radius; /* m */
    double mass_ratio;      /* of the heaviest ball to the lightest */
    double least_firmness;
    double firmness;      /* from 1: shortens the substeps under a load that sinks too deep */
    double least_speed;   /* m/s; a slower approach is never an impact */
    double resting_speed; /* m/s; nor is one slower than this, under load */
    SoftConstraint spring;
} Schedule;

/* Measures the balls again. The next substep will be planned afresh. */
void schedule_reset(Schedule *schedule, const World *world);

/* Sees that the next substep is planned, and short enough for the fastest ball. Fails if a step
 * would need more substeps than could ever be taken. */
bool schedule_prepare(Schedule *schedule, const World *world, double top_speed, Error *error);

/* Call between steps with the deepest overlap, over the smaller radius. */
void schedule_weigh(Schedule *schedule, double overlap, double top_speed);

/* Moves the world's clock over the substep. */
void schedule_tick(Schedule *schedule, World *world);

#endif
