/* How long the substeps are, and the speeds and stiffness that go with them.
 *
 * No constant has a unit. All come from the scene's radii and tempo, so a scene in
 * micrometres behaves like one in kilometres. */
#ifndef CAROM_PHYSICS_CONTACT_SCHEDULE_H
#define CAROM_PHYSICS_CONTACT_SCHEDULE_H

#include "base/error.h"
#include "physics/contact/firmness.h"
#include "physics/model/world.h"

/* A heavy ball sinks into a light one by all that it moves in the substep in which they jam. So
 * the more masses differ, the more its speed counts, up to this factor. */
#define SCHEDULE_MOST_CAUTION 10.0

/* A resting contact is a stiff, heavily damped spring, integrated implicitly. */
typedef struct {
    double rate;        /* 1/s, the speed of pushing out for each metre of overlap */
    double easing;      /* 1/s, the most that can be, once the load is borne */
    double leak;        /* the share of a push that is let go in each substep */
    double per_substep; /* 1/s */
} SoftConstraint;

/* Substeps are planned a span at a time: a step, or a part of one that is not much longer than the
 * tempo. */
typedef struct {
    double substep;  /* s */
    double longest;  /* s, that it might have been */
    double span_end; /* s */
    uint32_t substeps_left;
    double tempo;           /* s */
    double typical_speed;   /* m/s, as the span began */
    double smallest_radius; /* m */
    double planned_radius;  /* m, the same but for specks */
    double caution;         /* how much more the typical speed counts */
    double mass_ratio;      /* of the heaviest ball to the lightest */
    double link_substep;    /* s, the longest that the links allow; the caller keeps it up */
    uint32_t hardest_link;  /* the id of the one that sets it */
    Firmness firmness;
    double planned_firmness;
    double kept_overlap; /* over the smaller radius: what is left of one that the world came with */
    double least_speed;  /* m/s; a slower approach is never an impact */
    double resting_speed; /* m/s; nor is one slower than this, under load */
    SoftConstraint spring;
} Schedule;

/* Measures the balls again; `asleep` more are out of the solver. The next substep will be planned
 * afresh. */
void schedule_reset(Schedule *schedule, const World *world, uint32_t asleep);

/* Sees that the next substep is planned, and short enough for the fastest ball, the firmness and
 * the deadline. Fails if a step would need more substeps than could ever be taken. */
bool schedule_prepare(Schedule *schedule, const World *world, double top_speed, double deadline,
                      Error *error);

/* Whether links that need a substep this short can be followed. */
bool schedule_can_follow(const Rules *rules, double link_substep);

/* The substep of a world in which nothing is fast. */
double schedule_calm_substep(const Schedule *schedule);

/* Takes an overlap that no load explains. The springs are kept weak until it has been eased out,
 * in case there is no room for that. */
void schedule_keep_overlap(Schedule *schedule, double overlap);

/* Moves the clock of a world in which all sleep, to the end of the step or the deadline. */
void schedule_skip(Schedule *schedule, World *world, double deadline);

/* Moves the world's clock over the substep. */
void schedule_tick(Schedule *schedule, World *world);

#endif
