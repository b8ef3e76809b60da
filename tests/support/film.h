/* Reads a GIF back, by the GIF89a specification and with none of the writer's code. */
#ifndef CAROM_TESTS_FILM_H
#define CAROM_TESTS_FILM_H

#include "base/color.h"
#include "base/vec2.h"

typedef struct {
    int width, height;
    int frames, centiseconds; /* of the whole file */
    bool loops;
    /* Of the frame that was asked for. */
    Color *pixels; /* as it shows; they last until the test ends */
    int stored;    /* the pixels that are not left to the frames before */
} Film;

/* Frames count from 0. Any that is past the end is the last. */
Film film_read(const char *path, int frame);

/* The middle of the pixels that are nearly this colour, from the top left. */
Vec2 film_find(const Film *film, Color color);

#endif
