/* A quantity over a stretch of time with no hit in it: five even samples, and through them a
 * parabola for each half. That is exact for a ball's flight. */
#ifndef CAROM_MEASURE_STRETCH_H
#define CAROM_MEASURE_STRETCH_H

#include "base/vec2.h"

#include <stddef.h>

enum { STRETCH_SAMPLES = 5, MOST_STRETCH_POINTS = STRETCH_SAMPLES + 2 };

typedef struct {
    double start, end; /* s */
    double values[STRETCH_SAMPLES];
} Stretch;

double stretch_time(const Stretch *stretch, size_t sample);

/* How far one parabola misses the samples; infinite if only some of them are defined. */
double stretch_error(const Stretch *stretch);

/* Lists the samples and the turning points between them, as time and value, in order. Where the
 * quantity jumps or jitters there are only the samples. Returns their number. */
size_t stretch_points(const Stretch *stretch, Vec2 points[MOST_STRETCH_POINTS]);

/* From its start to `time`. Adds the time for which it is defined to `duration`. */
double stretch_integral(const Stretch *stretch, double time, double *duration);

#endif
