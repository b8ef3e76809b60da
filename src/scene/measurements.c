#include "scene/measurements.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    STENCIL = 4,            /* samples in a third difference */
    STARTING_SAMPLES = 8,   /* at most, for the first velocity */
    NOISE_SAMPLES = 100000, /* enough to know it */
};
static const double MEDIAN_OF_NORMAL = 0.6745; /* of the size of a draw, in standard deviations */
static const double OUTLYING = 2.5;            /* in those too */

/* One coordinate of one track. Points are a time and a value. */
typedef struct {
    Vec2 first[STARTING_SAMPLES];
    Vec2 latest[STENCIL];
    size_t count, repeats;
    double travel; /* m */
} Series;

void measurements_free(Measurements *tracks)
{
    free(tracks->items);
    free(tracks->samples);
    *tracks = (Measurements){0};
}

static int compare_reals(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_samples(const void *left, const void *right)
{
    const TrackSample *a = left;
    const TrackSample *b = right;
    return a->time != b->time ? compare_reals(a->time, b->time) : compare_reals(a->track, b->track);
}

static int compare_sizes(const void *left, const void *right)
{
    return compare_reals(*(const double *)left, *(const double *)right);
}

/* How far the points are from any parabola, scaled so that pure noise gives a draw of itself. */
static double third_difference(const Vec2 points[static STENCIL])
{
    double sum = 0;
    double norm = 0;
    for (size_t i = 0; i < STENCIL; i++) {
        double weight = 1;
        for (size_t j = 0; j < STENCIL; j++)
            weight *= i == j ? 1 : (points[1].x - points[0].x) / (points[i].x - points[j].x);
        sum += weight * points[i].y;
        norm += weight * weight;
    }
    return fabs(sum) / sqrt(norm);
}

/* Returns whether its latest points are new, and enough for a third difference. */
static bool add_point(Series *series, Vec2 point)
{
    if (series->count > 0 && series->latest[(series->count - 1) % STENCIL].x == point.x) {
        series->repeats++;
        return false;
    }
    if (series->count > 0)
        series->travel += fabs(point.y - series->latest[(series->count - 1) % STENCIL].y);
    if (series->count < STARTING_SAMPLES)
        series->first[series->count] = point;
    series->latest[series->count++ % STENCIL] = point;
    return series->count >= STENCIL;
}

/* The median passes over hits. What does not move at all says nothing of the noise. */
static void survey(Measurements *tracks, Series *series)
{
    double *differences = memory_zeroed(NOISE_SAMPLES, sizeof *differences);
    size_t count = 0;
    Bounds bounds = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (size_t i = 0; i < tracks->sample_count; i++) {
        const TrackSample *sample = &tracks->samples[i];
        const Vec2 at = sample->position;
        bounds = (Bounds){{fmin(bounds.low.x, at.x), fmin(bounds.low.y, at.y)},
                          {fmax(bounds.high.x, at.x), fmax(bounds.high.y, at.y)}};
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            Series *own = &series[sample->track * AXIS_COUNT + axis];
            const Vec2 point = {sample->time, vec2_along(at, axis)};
            if (!isnan(point.y) && add_point(own, point) && count < NOISE_SAMPLES &&
                (own->latest[0].y != own->latest[1].y || own->latest[2].y != own->latest[3].y))
                differences[count++] = third_difference(own->latest);
        }
    }
    qsort(differences, count, sizeof *differences, compare_sizes);
    tracks->noise =
        isfinite(differences[count / 2]) ? differences[count / 2] / MEDIAN_OF_NORMAL : 0;
    free(differences);
    tracks->bounds = bounds;
}

/* The slope of the best line through the points. Returns how far the worst is from it. */
static double fit_line(const Vec2 *points, size_t count, double *slope)
{
    Vec2 mean = {0, 0};
    for (size_t i = 0; i < count; i++)
        mean = vec2_add_scaled(mean, vec2_sub(points[i], points[0]), 1 / (double)count);
    double spread = 0;
    double covariance = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 offset = vec2_sub(vec2_sub(points[i], points[0]), mean);
        spread += offset.x * offset.x;
        covariance += offset.x * offset.y;
    }
    *slope = spread > 0 ? covariance / spread : 0;
    double worst = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 offset = vec2_sub(vec2_sub(points[i], points[0]), mean);
        worst = greater(worst, fabs(offset.y - *slope * offset.x));
    }
    return worst;
}

/* From as many of the first points as lie on a line, but for the noise. */
static double first_velocity(const Series *series, double noise)
{
    double velocity = 0;
    for (size_t count = 2; count <= series->count && count <= STARTING_SAMPLES; count++) {
        double slope;
        if (fit_line(series->first, count, &slope) > OUTLYING * noise && count > 2)
            break;
        velocity = slope;
    }
    return velocity;
}

bool measurements_complete(Measurements *tracks, Error *error)
{
    bool sorted = true;
    for (size_t i = 1; sorted && i < tracks->sample_count; i++)
        sorted = tracks->samples[i - 1].time <= tracks->samples[i].time;
    if (!sorted)
        qsort(tracks->samples, tracks->sample_count, sizeof(TrackSample), compare_samples);
    const double start = tracks->samples[0].time;
    for (size_t i = 0; i < tracks->sample_count; i++)
        tracks->samples[i].time -= start;
    Series *series = memory_zeroed((size_t)tracks->count * AXIS_COUNT, sizeof *series);
    survey(tracks, series);
    bool single = true;
    for (size_t i = 0; i < (size_t)tracks->count * AXIS_COUNT; i++) {
        MeasuredTrack *track = &tracks->items[i / AXIS_COUNT];
        const Axis axis = (Axis)(i % AXIS_COUNT);
        const double velocity = first_velocity(&series[i], tracks->noise);
        track->measured[axis] = series[i].count > 0;
        vec2_set_along(&track->velocity, axis, velocity);
        vec2_set_along(&track->position, axis,
                       series[i].first[0].y - velocity * series[i].first[0].x);
        const double span =
            series[i].latest[(series[i].count - 1) % STENCIL].x - series[i].first[0].x;
        if (span > 0)
            tracks->speed = greater(tracks->speed, series[i].travel / span);
        single = single && 2 * series[i].repeats <= series[i].count;
    }
    free(series);
    return single ||
           error_set(error, "the same times come again and again in one track; give them more "
                            "digits, or add a column id that says which ball each row is of");
}

/* Letter case does not count, and a blank is as good as an underscore. */
static bool same_name(const char *a, const char *b)
{
    for (; *a && *b; a++, b++)
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b) &&
            !((*a == ' ' || *a == '_') && (*b == ' ' || *b == '_')))
            return false;
    return *a == *b;
}

/* Numbers in headings are ids only if they all are. */
static bool numbers_are_ids(const Measurements *tracks, const World *world)
{
    for (const MeasuredTrack *track = tracks->items; track < tracks->items + tracks->count; track++)
        if (track->id != NO_BALL && !track->needs_id && world_find(world, track->id) == NO_INDEX)
            return false;
    return true;
}

static uint32_t find_named(const World *world, const bool *taken, const char *name)
{
    for (uint32_t i = 0; *name && i < world->count; i++)
        if (!taken[i] && same_name(name, world->tags[i].name))
            return i;
    return NO_INDEX;
}

static bool match_known(Measurements *tracks, const World *world, bool *taken, Error *error)
{
    const bool by_number = numbers_are_ids(tracks, world);
    const bool has_sources = world->apparatus.lists[THING_SOURCE].count > 0;
    for (MeasuredTrack *track = tracks->items; track < tracks->items + tracks->count; track++) {
        const uint32_t index = track->id != NO_BALL && (track->needs_id || by_number)
                                   ? world_find(world, track->id)
                                   : find_named(world, taken, track->name);
        const bool to_come = track->needs_id && has_sources && track->id > world->last_id;
        if (track->needs_id && index == NO_INDEX && !to_come)
            return error_set(error, "it has a track for ball %u, and the scene has no such ball",
                             (unsigned)track->id);
        track->ball = to_come ? track->id : NO_BALL;
        if (index != NO_INDEX && !taken[index]) {
            track->ball = world->tags[index].id;
            taken[index] = true;
        }
    }
    return true;
}

bool measurements_match(Measurements *tracks, const World *world, Error *error)
{
    bool *taken = memory_zeroed(world->count, sizeof *taken);
    bool good = match_known(tracks, world, taken, error);
    uint32_t next = 0;
    for (MeasuredTrack *track = tracks->items; good && track < tracks->items + tracks->count;
         track++) {
        while (next < world->count && taken[next])
            next++;
        if (track->ball == NO_BALL && next == world->count)
            good = error_set(error, "it has %u track%s, and the scene only %u ball%s",
                             (unsigned)tracks->count, tracks->count == 1 ? "" : "s",
                             (unsigned)world->count, world->count == 1 ? "" : "s");
        else if (track->ball == NO_BALL)
            track->ball = world->tags[next++].id;
    }
    free(taken);
    return good || error_prefix(error, "%s", tracks->path);
}

double measurements_extent(const Measurements *tracks)
{
    const Vec2 size = vec2_sub(tracks->bounds.high, tracks->bounds.low);
    return size.x > 0 || size.y > 0 ? greater(size.x, size.y) : 1;
}

Bounds measurements_hold(const Measurements *tracks, const World *world, Bounds bounds)
{
    if (!tracks || world->rules.boundary != BOUNDARY_OPEN)
        return bounds;
    double radius = 0;
    for (uint32_t i = 0; i < world->count; i++)
        radius = greater(radius, world->balls[i].radius);
    const Vec2 margin = {radius, radius};
    bounds = bounds_join(bounds, (Bounds){vec2_sub(tracks->bounds.low, margin),
                                          vec2_add(tracks->bounds.high, margin)});
    /* With no ball left, one axis may have nothing. */
    if (bounds.low.x > bounds.high.x)
        bounds.low.x = bounds.high.x = 0;
    if (bounds.low.y > bounds.high.y)
        bounds.low.y = bounds.high.y = 0;
    return bounds;
}

size_t measurements_choose(size_t count, size_t wanted, size_t place)
{
    static const double GOLDEN_RATIO = 0.6180339887498949;
    const size_t first = place * count / wanted;
    const size_t stretch = (place + 1) * count / wanted - first;
    return count <= wanted
               ? place
               : first + (size_t)(fmod((double)place * GOLDEN_RATIO, 1) * (double)stretch);
}

size_t measurements_count_until(const Measurements *tracks, double time)
{
    size_t low = 0;
    for (size_t high = tracks->sample_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (tracks->samples[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
