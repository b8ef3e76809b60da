/* Measured positions over time, such as a video's, to lay over the model. */
#ifndef CAROM_SCENE_MEASUREMENTS_H
#define CAROM_SCENE_MEASUREMENTS_H

#include "base/error.h"
#include "physics/model/world.h"
#include "scene/unit.h"

enum { MOST_MEASURED_TRACKS = 10000, MOST_TRACK_SAMPLES = 5000000 };

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

static inline double vec2_along(Vec2 vector, Axis axis)
{
    return axis == AXIS_X ? vector.x : vector.y;
}

static inline void vec2_set_along(Vec2 *vector, Axis axis, double value)
{
    *(axis == AXIS_X ? &vector->x : &vector->y) = value;
}

typedef struct {
    double time;    /* s, from the earliest sample */
    Vec2 position;  /* m; NaN for what was not measured */
    uint32_t track; /* its index */
} TrackSample;

typedef struct {
    const char *name; /* or "" */
    BallId id;        /* that the file gives it, or NO_BALL */
    bool needs_id;    /* that is no mere number in a heading, so the scene must have it */
    uint32_t run;     /* the same for tracks that were measured together, from 0 */
    bool measured[AXIS_COUNT];
    Vec2 position, velocity; /* at time 0, as its first samples show them; 0 if not measured */
    BallId ball;             /* the model's, once they are matched */
} MeasuredTrack;

/* What a fit has found of one key. */
typedef struct {
    const char *name;
    Unit unit;
    bool of_start; /* it is one of those that `start` stands for */
    double value, error;
} FittedKey;

/* All zeros for none. The scene owns the texts. */
typedef struct {
    const char *path;
    MeasuredTrack *items;
    uint32_t count;
    TrackSample *samples; /* in order of time */
    size_t sample_count;
    Bounds bounds; /* of the samples; from infinity down, along an axis that none has */
    double speed;  /* m/s, the mean along an axis, of the coordinate that moves fastest */
    double noise;  /* m, the scatter of a coordinate about a smooth curve */
    const FittedKey *fitted;
    size_t fitted_count;
} Measurements;

void measurements_free(Measurements *tracks);

/* Sorts the samples, counts time from the first, and works out what follows from them. Fails if a
 * track is in several places at once. */
bool measurements_complete(Measurements *tracks, Error *error);

/* Gives each track its ball: by id or name where it has one, and else in order. */
bool measurements_match(Measurements *tracks, const World *world, Error *error);

static inline const Measurements *measurements_if_any(const Measurements *tracks)
{
    return tracks->count > 0 ? tracks : NULL;
}

static inline double measurements_duration(const Measurements *tracks)
{
    return tracks->samples[tracks->sample_count - 1].time;
}

/* The longer side of their bounds, or 1 m if nothing moves. */
double measurements_extent(const Measurements *tracks);

/* In an open world, widens the bounds to hold the samples, with room for their balls. `tracks` may
 * be NULL. */
Bounds measurements_hold(const Measurements *tracks, const World *world, Bounds bounds);

/* The index of the sample at `place` among `wanted` that stand for the first `count`: one from each
 * stretch, in no rhythm that a track could share. If there are no more than that, `place`. */
size_t measurements_choose(size_t count, size_t wanted, size_t place);

/* How many samples are not after `time`. */
size_t measurements_count_until(const Measurements *tracks, double time);

#endif
