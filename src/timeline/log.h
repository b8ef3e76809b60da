/* Numbers recorded over a whole run in bounded memory: when the log is full, it keeps every other
 * entry and doubles its spacing. */
#ifndef CAROM_TIMELINE_LOG_H
#define CAROM_TIMELINE_LOG_H

#include "measure/sampling.h"
#include "physics/model/world.h"
#include "physics/run.h"

enum { LOG_VALUES = 6 };

typedef struct {
    double time; /* s */
    union {
        double values[LOG_VALUES]; /* as its owner numbers them */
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

#endif
