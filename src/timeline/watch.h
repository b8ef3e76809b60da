/* What the screen has been asked to show and to stop at, in a run that can be rewound. */
#ifndef CAROM_TIMELINE_WATCH_H
#define CAROM_TIMELINE_WATCH_H

#include "measure/meter.h"
#include "timeline/history.h"
#include "timeline/records.h"

/* The texts must outlive the watch. */
typedef struct {
    const char *show; /* names between commas; may be NULL */
    const char *const *stops;
    size_t stop_count;
    const double *misfit; /* m; may be NULL */
} WatchRequest;

typedef struct {
    Meter meter;
    const char **stops; /* the text for each of the meter's first channels */
    Meter *marks;       /* copies of it from the past, each due at its own time */
    size_t mark_count;
    double mark_spacing; /* s */
    double since;        /* s, the last instant that the meter has taken in */
} Watch;

/* That the world has all that it names. */
bool watch_check(const WatchRequest *request, const World *world, Error *error);
bool watch_check_shown(const char *names, const World *world, Error *error);

/* Takes the engine at its start, and chooses the columns of `shown`. Names are looked up there, or
 * else in `later`, and those that are in neither are left out. */
Watch watch_new(const WatchRequest *request, Engine *start, const World *later, Shown *shown);
void watch_free(Watch *watch);

/* Call when the meter is due, and the run is to go on. */
bool watch_advance(Watch *watch, const History *history, Cursor *present, Error *error);

/* The text of the condition that is met when the meter is due, which it then passes; or NULL. */
const char *watch_pass(Watch *watch);

/* Forgets what came after `time`. Returns the time, no later, from which it must see the run. */
double watch_rewind(Watch *watch, double time);

/* The future of the present has changed. */
void watch_interrupt(Watch *watch, double now);

/* Reads the present values of the columns. */
void watch_read(const Meter *meter, Engine *engine, Shown *shown);

/* Adds up to LOG_VALUES of these names, passing over any that neither world has. */
void watch_choose(Shown *shown, const char *names, const World *start, const World *later);

#endif
