/* Replays the run so far into a movie or a strobe picture, a slice at a time. The present is left
 * as it is. */
#ifndef CAROM_LAB_FILMING_H
#define CAROM_LAB_FILMING_H

#include "render/image/format.h"
#include "render/picture.h"
#include "timeline/player.h"

typedef struct Filming Filming;

typedef enum { FILMING_GOES_ON, FILMING_SAVED, FILMING_FAILED } FilmingResult;

/* Of the last moments up to the present, in simulated seconds. */
typedef struct {
    double from, interval;
} Flashes;

Flashes filming_flashes(const Player *player, double speed);

/* A GIF is a movie, and any other format a strobe picture.
 * Every frame is drawn like `model`, at its speed. The player's history must stay as it is until
 * the filming ends. Returns NULL on failure. */
Filming *filming_start(const Player *player, const Picture *model, ImageSpec spec, const char *path,
                       Error *error);

/* Unless it goes on, it has been freed. */
FilmingResult filming_work(Filming *filming, Error *error);

/* Frees it, and leaves no file. */
void filming_abandon(Filming *filming);

/* From 0 to 1. */
double filming_progress(const Filming *filming);

#endif
