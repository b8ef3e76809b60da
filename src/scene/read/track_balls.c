/* The world that tracks stand for when there is no scene to go with them. */
#include "scene/read/readers.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <stdlib.h>

static const double LONE_RADIUS = 0.01; /* of the tracks' extent */
static const double LANE_WIDTH = 0.1;   /* likewise, at least */
static const double NARROWEST_VIEW = 0.25;
static const double SHORTEST_PLAY = 3; /* s of real time, below which it plays in slow motion */
static const double MOST_PAIRS = 2e8;  /* to look at, for the closest approach */

/* Where a track is between its samples, along one axis. */
typedef struct {
    size_t before, after; /* indices of samples; past the last for none */
} Bracket;

static bool has_lanes(const MeasuredTrack *track)
{
    return !track->measured[AXIS_X] || !track->measured[AXIS_Y];
}

/* Lowers `least`, a square, to that of the nearest two that could meet. NaN is no place. */
static void approach(const Measurements *tracks, const Vec2 *places, double *least)
{
    for (uint32_t a = 0; a < tracks->count; a++) {
        for (uint32_t b = 0; b < a; b++) {
            const double square = vec2_square(vec2_sub(places[a], places[b]));
            if (square < *least &&
                (tracks->items[a].run == tracks->items[b].run || !has_lanes(&tracks->items[a])))
                *least = square;
        }
    }
}

static double interpolate(const Measurements *tracks, Bracket bracket, Axis axis, double time)
{
    if (bracket.before == tracks->sample_count)
        return (double)NAN;
    const TrackSample *before = &tracks->samples[bracket.before];
    const double from = vec2_along(before->position, axis);
    if (before->time == time || bracket.after == tracks->sample_count)
        return before->time == time ? from : (double)NAN;
    const TrackSample *after = &tracks->samples[bracket.after];
    return from + (vec2_along(after->position, axis) - from) * (time - before->time) /
                      (after->time - before->time);
}

/* For each sample and axis, the next sample of its track that has that coordinate. */
static uint32_t *link_samples(const Measurements *tracks, Bracket *brackets)
{
    uint32_t *next = memory_zeroed(tracks->sample_count * AXIS_COUNT, sizeof *next);
    for (size_t i = 0; i < (size_t)tracks->count * AXIS_COUNT; i++)
        brackets[i] = (Bracket){tracks->sample_count, tracks->sample_count};
    for (size_t i = tracks->sample_count * AXIS_COUNT; i-- > 0;) {
        const TrackSample *sample = &tracks->samples[i / AXIS_COUNT];
        Bracket *bracket = &brackets[(size_t)sample->track * AXIS_COUNT + i % AXIS_COUNT];
        next[i] = (uint32_t)bracket->after;
        if (!isnan(vec2_along(sample->position, (Axis)(i % AXIS_COUNT))))
            bracket->after = i / AXIS_COUNT;
    }
    return next;
}

/* At the start and at the times of the samples; in a great crowd, at as many as there is time for.
 * Infinite if no two could meet. */
static double closest_approach(const Measurements *tracks)
{
    Vec2 *places = memory_zeroed(tracks->count, sizeof *places);
    Bracket *brackets = memory_zeroed((size_t)tracks->count * AXIS_COUNT, sizeof *brackets);
    uint32_t *next = link_samples(tracks, brackets);
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < tracks->count; i++)
        places[i] = tracks->items[i].position;
    approach(tracks, places, &least);
    const double pairs = (double)tracks->count * tracks->count / 2;
    double allowed = 0;
    for (size_t i = 0; i < tracks->sample_count; i++) {
        const TrackSample *sample = &tracks->samples[i];
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            if (!isnan(vec2_along(sample->position, axis)))
                brackets[sample->track * AXIS_COUNT + axis] =
                    (Bracket){i, next[i * AXIS_COUNT + axis]};
        allowed += MOST_PAIRS / (double)tracks->sample_count;
        if (allowed < pairs || (i + 1 < tracks->sample_count && sample[1].time == sample->time))
            continue;
        allowed -= pairs;
        for (size_t j = 0; j < (size_t)tracks->count * AXIS_COUNT; j++) {
            const Axis axis = (Axis)(j % AXIS_COUNT);
            if (tracks->items[j / AXIS_COUNT].measured[axis])
                vec2_set_along(&places[j / AXIS_COUNT], axis,
                               interpolate(tracks, brackets[j], axis, sample->time));
        }
        approach(tracks, places, &least);
    }
    free(next);
    free(brackets);
    free(places);
    return sqrt(least);
}

static void set_unless_given(Settings *world, KeyId key, double value)
{
    if (!settings_find(world, key))
        settings_set(world, key, value);
}

static double within_limits(double size)
{
    return clamp(size, SMALLEST_MAGNITUDE, LARGEST_MAGNITUDE);
}

static bool add_ball(Scene *scene, const MeasuredTrack *track, double radius, double lane,
                     Error *error)
{
    Settings ball;
    settings_reset(&ball, SECTION_BALL);
    settings_set(&ball, KEY_ID, track->ball);
    settings_set(&ball, KEY_X, track->measured[AXIS_X] ? track->position.x : track->run * lane);
    settings_set(&ball, KEY_Y, track->measured[AXIS_Y] ? track->position.y : track->run * lane);
    settings_set(&ball, KEY_VX, track->velocity.x);
    settings_set(&ball, KEY_VY, track->velocity.y);
    settings_set(&ball, KEY_RADIUS, radius);
    for (size_t i = 0; i < ball.count; i++) {
        ball.given[i].line = 1;
        if (!setting_check(&ball.given[i], error))
            return error_prefix(error, "the start of track %u", (unsigned)track->ball);
    }
    settings_override(&ball,
                      &(Setting){schema_key(SECTION_BALL, KEY_NAME), {.text = track->name}, 1});
    return scene_add_section(scene, 1, &ball, error);
}

bool tracks_add_balls(Scene *scene, Error *error)
{
    const Measurements *tracks = &scene->measured;
    const double extent = measurements_extent(tracks);
    const double closest = tracks->count > 1 ? closest_approach(tracks) : 0;
    const double radius =
        within_limits(closest > 0 && closest < HUGE_VAL ? closest / 2 : LONE_RADIUS * extent);
    const Vec2 size = vec2_sub(tracks->bounds.high, tracks->bounds.low);
    const double slowing = measurements_duration(tracks) / SHORTEST_PLAY;
    set_unless_given(&scene->world, KEY_BOUNDARY, BOUNDARY_OPEN);
    if ((Boundary)settings_number(&scene->world, KEY_BOUNDARY) == BOUNDARY_OPEN) {
        set_unless_given(&scene->world, KEY_WIDTH,
                         within_limits(greater(size.x, NARROWEST_VIEW * extent)));
        set_unless_given(&scene->world, KEY_HEIGHT,
                         within_limits(greater(size.y, NARROWEST_VIEW * extent)));
    }
    if (slowing > 0 && slowing < 1)
        set_unless_given(&scene->world, KEY_TIMESCALE, number_round(within_limits(slowing), 1));
    bool has_ids = true;
    for (uint32_t i = 0; i < tracks->count; i++)
        has_ids &= tracks->items[i].id != NO_BALL;
    for (uint32_t i = 0; i < tracks->count; i++) {
        MeasuredTrack *track = &tracks->items[i];
        track->ball = has_ids ? track->id : i + 1;
        if (!add_ball(scene, track, radius, greater(LANE_WIDTH * extent, 3 * radius), error))
            return scene_blame(scene, 1, error);
    }
    return true;
}
