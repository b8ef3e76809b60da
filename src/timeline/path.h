/* The whole path of one ball. A cursor of its own replays the history to catch up with the
 * present; from then on, the path is fed as the present moves. */
#ifndef CAROM_TIMELINE_PATH_H
#define CAROM_TIMELINE_PATH_H

#include "timeline/history.h"
#include "timeline/log.h"

typedef struct {
    BallId ball; /* NO_BALL when there is no path */
    Log log;
    bool behind;
    Cursor cursor; /* while it is behind */
} Path;

void path_start(Path *path, const History *history, BallId ball);
void path_free(Path *path);

/* One slice of catching up. */
void path_catch_up(Path *path, const History *history, double present);

/* When the present should next be recorded; infinity if it need not be. */
double path_due(const Path *path);

void path_record(Path *path, const World *world);
void path_forget_after(Path *path, const History *history, double time);

#endif
