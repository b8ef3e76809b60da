/* The shapes that obstacles are made of: all the points within some distance of a line. */
#ifndef CAROM_PHYSICS_MODEL_PIECE_H
#define CAROM_PHYSICS_MODEL_PIECE_H

#include "physics/model/part.h"

#include <stddef.h>

typedef enum { PIECE_DISK, PIECE_SEGMENT, PIECE_ARC } PieceShape;

typedef struct {
    Vec2 start, end;  /* m; a disk's are both its centre, and a whole circle's are one point */
    double thickness; /* m, from the line to the surface */
    double extent;    /* m: a segment's length, or an arc's radius */
    Vec2 axis;        /* a segment's direction, or an arc's centre */
    PieceShape shape;
    bool major;     /* an arc of more than half a turn */
    ThingKind kind; /* of its part */
    uint32_t part;  /* the index among those of that kind */
} Piece;

/* Where a piece is nearest to a ball. */
typedef struct {
    Vec2 normal;      /* from the ball to the piece */
    double gap;       /* m, negative in overlap */
    double curvature; /* 1/m, of the ball's path if it slides; negative in a hollow */
    bool at_end;
} Touch;

static inline Piece piece_disk(Vec2 centre, double radius)
{
    return (Piece){.start = centre, .end = centre, .thickness = radius, .shape = PIECE_DISK};
}

Touch piece_touch(const Piece *piece, Vec2 centre, double radius);

/* Whether the ray from an arc's centre along `offset` meets it. */
bool piece_arc_spans(const Piece *arc, Vec2 offset);

Bounds piece_bounds(const Piece *piece);

/* How many pieces an obstacle is made of. */
size_t piece_count_of(const Part *part);

/* Its piece at `index`. */
Piece piece_of(const Part *part, size_t index);

/* Takes two copies of an arc, and leaves a half in each. A ball can rest on both ends of an arc at
 * once, and has only one contact with a piece. */
void piece_halve_arc(Piece *first, Piece *second);

#endif
