/* The earlier exposures of a strobe picture. */
#ifndef CAROM_RENDER_SHAPES_STROBE_H
#define CAROM_RENDER_SHAPES_STROBE_H

#include "base/archive.h"
#include "render/shapes/cord.h"

typedef struct {
    Vec2 position; /* m */
    double radius; /* m */
    double angle;  /* rad; NaN if it has no spoke */
    double time;   /* s */
    Color color;
} Ghost;

enum { MOST_GHOSTS = 200000 };

/* Oldest first. */
typedef struct {
    Ghost *ghosts;
    size_t count, capacity;
    Cord *cords;
    size_t cord_count, cord_capacity;
    double interval; /* s, between flashes, for the caption; it is not archived */
} Strobe;

void strobe_expose(Strobe *strobe, const World *world);
void strobe_archive(Strobe *strobe, Archive *archive);
void strobe_free(Strobe *strobe);

#endif
