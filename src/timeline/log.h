/* Numbers recorded over a whole run in bounded memory: when the log is full, it keeps every other
 * entry and doubles its spacing. */
#ifndef CAROM_TIMELINE_LOG_H
#define CAROM_TIMELINE_LOG_H

#include "physics/model/world.h"
#include "physics/run.h"

typedef enum { LOG_KINETIC, LOG_POTENTIAL, LOG_LOST, LOG_PX, LOG_PY, LOG_VALUES } LogValue;

typedef struct {
    double time; /* s */
    union {
        double values[LOG_VALUES]; /* in a log of totals */
        Vec2 position;             /* in a log of one ball's path */
    };
} LogEntry;

typedef struct {
    LogEntry *entries;
    size_t count, capacity;
    double spacing; /* s */
} Log;

Log log_new(size_t capacity, double spacing);
void log_free(Log *log);

/* When the next entry is wanted. */
double log_due(const Log *log);

void log_add(Log *log, const LogEntry *entry);
void log_forget_after(Log *log, double time);

/* The world's totals, as an entry. */
LogEntry log_totals(const World *world);

/* The first multiple of `spacing` that is clearly after `time`. */
double time_after(double time, double spacing);

#endif
