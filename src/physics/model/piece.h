/* The shapes that obstacles are made of: all the points within some distance of a line. */
#ifndef CAROM_PHYSICS_MODEL_PIECE_H
#define CAROM_PHYSICS_MODEL_PIECE_H

#include "base/scalar.h"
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

INLINE Touch piece_touch_point(Vec2 point, Vec2 centre, double reach, bool at_end)
{
    const Vec2 offset = vec2_sub(point, centre);
    const double distance = vec2_length(offset);
    /* A ball on the very point goes up. */
    const Vec2 normal =
        distance > 0 ? (Vec2){offset.x / distance, offset.y / distance} : (Vec2){0, -1};
    return (Touch){normal, distance - reach, 1 / greater(distance, reach), at_end};
}

INLINE Touch piece_touch_segment(const Piece *piece, Vec2 centre, double reach)
{
    const Vec2 offset = vec2_sub(centre, piece->start);
    const double along = vec2_dot(offset, piece->axis);
    if (along < 0 || along > piece->extent)
        return piece_touch_point(along < 0 ? piece->start : piece->end, centre, reach, true);
    const Vec2 left = vec2_left(piece->axis);
    const double across = vec2_dot(offset, left);
    const bool on_left = across > 0 || (across == 0 && left.y >= 0);
    return (Touch){vec2_scale(left, on_left ? -1 : 1), fabs(across) - reach, 0, false};
}

Touch piece_touch_arc(const Piece *piece, Vec2 centre, double reach);

/* Inline, as the stepping solver measures each ball that rests on a piece in every substep. */
INLINE Touch piece_touch(const Piece *piece, Vec2 centre, double radius)
{
    const double reach = radius + piece->thickness;
    if (piece->shape == PIECE_DISK)
        return piece_touch_point(piece->start, centre, reach, false);
    return piece->shape == PIECE_SEGMENT ? piece_touch_segment(piece, centre, reach)
                                         : piece_touch_arc(piece, centre, reach);
}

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
