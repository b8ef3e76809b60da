/* How a side of the box moves: as a driven piston, shaking on parabolas, or as a free piston. */
#ifndef CAROM_PHYSICS_MODEL_DRIVE_H
#define CAROM_PHYSICS_MODEL_DRIVE_H

#include "physics/model/surface.h"

typedef struct {
    double at, to;    /* m, inside the box; `to` may be UNSET */
    double speed;     /* m/s */
    double amplitude; /* m */
    double frequency; /* Hz */
    double phase;     /* of a cycle, from 0 to 1 */
    double since;     /* s, when it stood at `at` or had that phase */
    bool waiting;     /* it has stalled, and stands as it did then */
    /* Of a free piston. All is measured inwards. */
    double mass;         /* kg; 0 if it is not one */
    double push;         /* N */
    double velocity;     /* m/s, as it stood at `at` */
    double acceleration; /* m/s², since then; see free_side.h */
    double farthest;     /* m, the inset at which it would meet the side opposite */
} Drive;

#define STILL_DRIVE ((Drive){.to = UNSET, .speed = 1, .frequency = 1})

/* All of it is measured inwards. */
typedef struct {
    double inset;        /* m */
    double speed;        /* m/s */
    double acceleration; /* m/s² */
    double until;        /* s, for which that acceleration holds */
} Stroke;

Stroke drive_stroke(const Drive *drive, double time);

/* Whether it will move again, once it need not wait. */
bool drive_has_travel(const Drive *drive, double time);

/* The farthest in that it goes; for a free piston, where it starts. */
double drive_deepest(const Drive *drive);

double drive_top_speed(const Drive *drive);

/* Of two that are described as from the same time. */
bool drive_same_motion(const Drive *a, const Drive *b);
/* Describes the same motion as from `time`. Do this before changing any member. */
void drive_rebase(Drive *drive, double time);

static inline bool drive_is_free(const Drive *drive)
{
    return drive->mass > 0;
}

#endif
