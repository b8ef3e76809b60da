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
    Vec2 axis; /* as from shapes_block_axis */
} Ghost;

/* The pieces of all the obstacles, as they stood for some flashes. */
typedef struct {
    Piece *pieces;
    size_t count;
} Course;

enum { MOST_GHOSTS = 200000, MOST_COURSES = 32 };

/* Oldest first. */
typedef struct {
    Ghost *ghosts;
    size_t count, capacity;
    Cord *cords;
    size_t cord_count, cord_capacity;
    Course courses[MOST_COURSES]; /* each differs from the one before */
    size_t course_count;
    double interval; /* s, between flashes, for the caption; it is not archived */
} Strobe;

bool strobe_same_piece(const Piece *a, const Piece *b);

void strobe_expose(Strobe *strobe, const World *world);
void strobe_archive(Strobe *strobe, Archive *archive);
void strobe_free(Strobe *strobe);

#endif
