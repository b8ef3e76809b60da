/* Measured positions over time, such as a video's, to lay over the model. */
#ifndef CAROM_SCENE_MEASUREMENTS_H
#define CAROM_SCENE_MEASUREMENTS_H

#include "base/error.h"
#include "physics/model/world.h"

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

/* All zeros for none. The scene owns the texts. */
typedef struct {
    const char *path;
    MeasuredTrack *items;
    uint32_t count;
    TrackSample *samples; /* in order of time */
    size_t sample_count;
    Bounds bounds; /* of the samples; 0 along an axis that none has */
    double speed;  /* m/s, the mean along an axis, of the coordinate that moves fastest */
    double noise;  /* m, the scatter of a coordinate about a smooth curve */
} Measurements;

void measurements_free(Measurements *tracks);

/* Sorts the samples, counts time from the first, and works out what follows from them. Fails if a
 * track is in several places at once. */
bool measurements_complete(Measurements *tracks, Error *error);

/* Gives each track its ball: by id or name where it has one, and else in order. */
bool measurements_match(Measurements *tracks, const World *world, Error *error);

static inline double measurements_duration(const Measurements *tracks)
{
    return tracks->samples[tracks->sample_count - 1].time;
}

/* The longer side of their bounds, or 1 m if nothing moves. */
double measurements_extent(const Measurements *tracks);

/* How many samples are not after `time`. */
size_t measurements_count_until(const Measurements *tracks, double time);

#endif
