#include "measure/statistics.h"

/* A maximum counts if the quantity rises to it and falls from it by this share of its range. */
static const double LEAST_PROMINENCE = 1e-3;
static const double ROUND_OFF = 1e-12; /* of its size */

static void count_maximum(Statistics *statistics)
{
    if (statistics->maxima++ == 0)
        statistics->first_maximum = statistics->peak.x;
    statistics->last_maximum = statistics->peak.x;
    statistics->prominence =
        greater(statistics->prominence, statistics->peak.y - statistics->trough);
}

static void add_point(Statistics *statistics, Vec2 point)
{
    if (isnan(point.y))
        return;
    statistics->lowest = lesser(statistics->lowest, point.y);
    statistics->highest = greater(statistics->highest, point.y);
    const double noise = ROUND_OFF * greater(fabs(statistics->lowest), fabs(statistics->highest));
    const double least =
        greater(LEAST_PROMINENCE * (statistics->highest - statistics->lowest), noise);
    /* What passed for maxima before the range was known was jitter. */
    if (statistics->prominence < least)
        statistics->maxima = statistics->prominence = 0;
    if (isnan(statistics->peak.x)) {
        statistics->trough = lesser(statistics->trough, point.y);
        if (point.y > statistics->trough + least)
            statistics->peak = point;
    } else if (point.y > statistics->peak.y + noise) {
        statistics->peak = point;
    } else if (point.y < statistics->peak.y - least) {
        count_maximum(statistics);
        statistics->trough = point.y;
        statistics->peak.x = (double)NAN;
    }
}

Statistics statistics_start(Vec2 first)
{
    Statistics statistics = {first, HUGE_VAL, -HUGE_VAL, .trough = HUGE_VAL, .peak.x = (double)NAN};
    add_point(&statistics, first);
    return statistics;
}

void statistics_add(Statistics *statistics, const Stretch *stretch, double time)
{
    Vec2 points[MOST_STRETCH_POINTS];
    const size_t count = stretch_points(stretch, points);
    for (size_t i = 0; i < count && points[i].x <= time; i++)
        add_point(statistics, points[i]);
    statistics->integral += stretch_integral(stretch, time, &statistics->duration);
}

double statistics_read(Statistics statistics, Suffix suffix, Vec2 last)
{
    add_point(&statistics, last);
    const double undefined = (double)NAN;
    const double span = last.x - statistics.first.x;
    if (statistics.lowest > statistics.highest)
        return undefined;
    switch (suffix) {
    case SUFFIX_MIN:
        return statistics.lowest;
    case SUFFIX_MAX:
        return statistics.highest;
    case SUFFIX_MEAN:
        return statistics.duration > 0 ? clamp(statistics.integral / statistics.duration,
                                               statistics.lowest, statistics.highest)
                                       : last.y;
    case SUFFIX_RATE:
        return span > 0 ? (last.y - statistics.first.y) / span : undefined;
    default:
        return statistics.maxima >= 2
                   ? (statistics.last_maximum - statistics.first_maximum) / (statistics.maxima - 1)
                   : undefined;
    }
}

void statistics_archive(Statistics *statistics, Archive *archive)
{
    ARCHIVE_REALS(archive, &statistics->first.x, &statistics->first.y, &statistics->lowest,
                  &statistics->highest, &statistics->integral, &statistics->duration,
                  &statistics->trough, &statistics->peak.x, &statistics->peak.y,
                  &statistics->maxima, &statistics->first_maximum, &statistics->last_maximum,
                  &statistics->prominence);
}
