/* Processes that each do one numbered task at a time. None outlives the program. */
#ifndef CAROM_RUN_WORKERS_H
#define CAROM_RUN_WORKERS_H

#include "base/error.h"

#include <poll.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { MOST_WORKERS = 1000 };

/* Runs in a worker. `result` starts as zeros. */
typedef void WorkerTask(const void *context, uint64_t number, void *result);

typedef struct {
    pid_t process; /* 0 until it is needed */
    int socket;
    bool busy;
    uint64_t number;
} Worker;

typedef struct {
    WorkerTask *task;
    const void *context;
    size_t result_size;
    Worker *workers;
    struct pollfd *polls;
    size_t count, busy;
} Workers;

typedef enum { WAIT_NOTHING, WAIT_RESULT, WAIT_LOST } WaitResult;

/* How many cores this process may use. */
size_t workers_cores(void);

Workers workers_new(size_t count, WorkerTask *task, const void *context, size_t result_size);

/* Ends them, whatever they are doing. */
void workers_free(Workers *workers);

/* One must be idle. Where the system allows no more processes, `count` falls instead, and the task
 * is not `given`; it fails only if there can be none. */
bool workers_give(Workers *workers, uint64_t number, bool *given, Error *error);

/* Waits a moment for a task to end. WAIT_LOST: its worker died, and `error` says how. */
WaitResult workers_wait(Workers *workers, uint64_t *number, void *result, Error *error);

#endif
