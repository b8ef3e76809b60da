/* What the suffixes give: the extremes, mean, rate and period of a quantity so far. */
#ifndef CAROM_MEASURE_STATISTICS_H
#define CAROM_MEASURE_STATISTICS_H

#include "measure/quantity.h"
#include "measure/stretch.h"

/* Points are a time and a value. */
typedef struct {
    Vec2 first;
    double lowest, highest; /* the wrong way round until there is a value */
    double integral, duration;
    double trough; /* the lowest since the last maximum */
    Vec2 peak;     /* the highest since the trough; its time is NaN while it falls */
    double maxima, first_maximum, last_maximum; /* their number, and two times */
    double prominence;                          /* the greatest of them, over its trough */
} Statistics;

Statistics statistics_start(Vec2 first);

/* Takes in as much of the stretch as lies before `time`. */
void statistics_add(Statistics *statistics, const Stretch *stretch, double time);

/* Up to and with the point `last`. The extremes and the mean pass over what was undefined. */
double statistics_read(Statistics statistics, Suffix suffix, Vec2 last);

void statistics_archive(Statistics *statistics, Archive *archive);

#endif
