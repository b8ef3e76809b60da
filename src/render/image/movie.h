/* Draws the frames of a movie, and writes them as a GIF. */
#ifndef CAROM_RENDER_IMAGE_MOVIE_H
#define CAROM_RENDER_IMAGE_MOVIE_H

#include "render/image/format.h"
#include "render/picture.h"

#include <stdio.h>

enum { MOVIE_FRAMES_A_SECOND = 20, MOST_MOVIE_SECONDS = 300, MOST_MOVIE_SIDE = 2048 };

typedef struct Movie Movie;

/* The simulated time between frames, at this playback speed. */
static inline double movie_spacing(const Rules *rules, double speed)
{
    return speed * rules->timescale / MOVIE_FRAMES_A_SECOND;
}

/* How long `duration` of simulated time plays for. */
static inline double movie_seconds(double duration, double spacing)
{
    return duration / spacing / MOVIE_FRAMES_A_SECOND;
}

/* Refuses a movie past the limits. `to_shorten` is the advice for one that is too long. */
bool movie_check(ImageSpec spec, double seconds, const char *to_shorten, Error *error);

/* A failure to write is left in the stream. */
Movie *movie_open(ImageSpec spec, double spacing, FILE *out);
void movie_add(Movie *movie, const Picture *picture);
bool movie_close(Movie *movie, Error *error);

#endif
