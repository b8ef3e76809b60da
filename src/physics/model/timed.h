/* The parts that act at set times. The engine stops at those, and leaves the rest to its caller. */
#ifndef CAROM_PHYSICS_MODEL_TIMED_H
#define CAROM_PHYSICS_MODEL_TIMED_H

#include "base/archive.h"
#include "physics/model/region.h"
#include "physics/model/surface.h"
#include "physics/model/thing.h"

typedef struct {
    double low, high; /* equal, unless the value is to be drawn */
} Range;

/* What a source draws each ball from, by the keys of a ball. Those not given are UNSET. */
typedef struct {
    Range x, y, vx, vy, speed, angle, radius, mass, density, spin, inertia, restitution, friction,
        linear_drag, quadratic_drag;
} Recipe;

/* Its balls take the name and the colour of its part. */
typedef struct {
    Recipe recipe;
    double rate;    /* Hz */
    double count;   /* of balls still to come, or UNSET for no end */
    double start;   /* s, its first turn */
    uint64_t turns; /* since then */
    double next;    /* s, its next turn; infinite when it has finished */
} Source;

/* KEY=VALUE, as it was written and as the scene has read it. */
typedef struct {
    const char *text; /* NULL if there is none */
    const struct Override *parsed;
} Assignment;

/* The ids of two balls; zeros if there is no pair. */
typedef struct {
    uint32_t a, b;
} BallPair;

enum { PRESSURE_MARKS = 17 };

/* What the ledger held at even times, for the pressure over the last moments. */
typedef struct {
    double start, spacing; /* s */
    uint64_t count;
    double pushes[PRESSURE_MARKS]; /* a ring: the impulse on the sides, or else the virial */
} PressureMarks;

static inline void pressure_marks_archive(PressureMarks *marks, Archive *archive)
{
    ARCHIVE_REALS(archive, &marks->start, &marks->spacing);
    marks->count = archive_whole(archive, marks->count, UINT64_MAX);
    for (size_t i = 0; i < PRESSURE_MARKS; i++)
        archive_real(archive, &marks->pushes[i]);
}

/* The condition that an event waits for. The timeline reads it and keeps the rest up. */
typedef struct {
    const char *text;   /* empty if the event has a time instead */
    const char *parsed; /* the text that the next five stand for */
    uint32_t quantity, section, id, relation;
    double threshold;
    bool begun, met;
    double due;   /* s, up to which it has looked ahead; if it is `met`, it fires then */
    double armed; /* s, since when it has once been false */
    double span;  /* s, how far to look next */
    PressureMarks moments;
} Trigger;

/* It has one of `set`, `removed` and `burst`. */
typedef struct {
    double time; /* s; UNSET if it waits for its trigger */
    Trigger trigger;
    Assignment set;
    Thing removed;
    BallPair burst;
    double energy; /* J, of the burst */
} WorldEvent;

static inline bool event_waits(const WorldEvent *event)
{
    return event->time == UNSET;
}

static inline Range range_or(Range range, double otherwise)
{
    return range.low == UNSET ? (Range){otherwise, otherwise} : range;
}

/* Where a source's centres may be, in a box of this size. */
static inline Bounds source_bounds(const Source *source, Vec2 size)
{
    const Range x = range_or(source->recipe.x, size.x / 2);
    const Range y = range_or(source->recipe.y, size.y / 2);
    return (Bounds){{x.low, y.low}, {x.high, y.high}};
}

/* Works out `next`. Each turn is reckoned from the first, so that no round-off adds up. */
static inline void source_plan(Source *source)
{
    source->next =
        source->count > 0 ? source->start + (double)source->turns / source->rate : HUGE_VAL;
}

/* The same after an edit: a turn that would be before `time` is at `time`. */
static inline void source_plan_from(Source *source, double time)
{
    source_plan(source);
    if (source->next < time) {
        source->start = source->next = time;
        source->turns = 0;
    }
}

#endif
