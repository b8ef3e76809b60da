/* The apparatus and the marks of spin as a list of shapes in world units, for anything that draws
 * them. */
#ifndef CAROM_RENDER_SHAPES_H
#define CAROM_RENDER_SHAPES_H

#include "physics/model/totals.h"
#include "render/cord.h"

/* What a shape stands for. Each medium has its own way to show a role. */
typedef enum {
    ROLE_OBSTACLE,
    ROLE_SIDE,
    ROLE_POCKET,
    ROLE_SOURCE,
    ROLE_PROBE,
    ROLE_LINK,
    ROLE_PIVOT,
    ROLE_SPOKE
} Role;

typedef enum { SHAPE_PIECE, SHAPE_BOX, SHAPE_LABEL, SHAPE_CORD } ShapeKind;

/* Where there is little room, the detail goes first and then the name. */
typedef struct {
    Vec2 place;       /* m, a point of its top edge */
    double anchor;    /* which point: 0 is the left end and 1 the right */
    double room;      /* m, across */
    const char *name; /* the user's text; may be empty */
    char figure[16], detail[32];
} Label;

typedef struct {
    ShapeKind kind;
    Role role;
    Color color;
    union {
        Piece piece; /* a disk, a capsule or an arc */
        Bounds box;  /* finite */
        Label label;
        Cord cord;
    };
} Shape;

/* Of its ball's radius. A spoke is a segment from the centre, upwards before the ball has turned.
 */
#define SPOKE_LENGTH 0.8

#define LONGEST_TRAIL 0.24 /* of the view's width */

/* From back to front. The balls go over all but the spokes and the labels. */
typedef struct {
    Shape *items;
    size_t count, capacity;
} Shapes;

/* The shapes that may show in `view`. Sides reach out of the box by `border`, in metres; a ball
 * whose radius is under twice that, or in a crowd five times, is too small for a spoke.
 * `start_temperature` is the balls' kT at time 0, or NaN. */
Shapes shapes_of(const World *world, double start_temperature, Bounds view, Vec2 border);

/* What to add to a place for each of its images: nine in a periodic world, else only zero. */
typedef struct {
    Vec2 items[9];
    int count;
} Shifts;

Shifts shapes_image_shifts(const Rules *rules);

/* A box with deceleration is a table seen from above, and has green cloth. */
Color shapes_paper(const Rules *rules);

bool shapes_has_spoke(const World *world, uint32_t index);

void shapes_free(Shapes *shapes);

/* Widens `bounds` to hold the obstacles, the sources, the pivots and the round pockets. */
Bounds shapes_extent(const World *world, Bounds bounds);

#endif
