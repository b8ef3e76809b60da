#include "timeline/log.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <stdlib.h>

Log log_new(size_t capacity, double spacing)
{
    return (Log){memory_aligned(capacity, sizeof(LogEntry)), 0, capacity, spacing};
}

void log_free(Log *log)
{
    free(log->entries);
    *log = (Log){0};
}

double log_due(const Log *log)
{
    return log->count > 0 ? time_after(log->entries[log->count - 1].time, log->spacing) : 0;
}

void log_add(Log *log, const LogEntry *entry)
{
    if (log->count == log->capacity) {
        log->count /= 2;
        log->spacing *= 2;
        for (size_t i = 0; i < log->count; i++)
            log->entries[i] = log->entries[2 * i];
    }
    log->entries[log->count++] = *entry;
}

void log_forget_after(Log *log, double time)
{
    while (log->count > 0 && log->entries[log->count - 1].time > time)
        log->count--;
}
