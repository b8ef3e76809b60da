/* What is drawn in the world, as shapes in world units. Cells and images draw the same list of
 * them, which list.h makes. */
#ifndef CAROM_RENDER_SHAPES_SHAPE_H
#define CAROM_RENDER_SHAPES_SHAPE_H

#include "physics/model/totals.h"
#include "render/shapes/cord.h"

/* What a shape stands for. Each medium has its own way to show a role. */
typedef enum {
    /* Under the balls. */
    ROLE_GRID, /* of draw mode */
    ROLE_TRAIL,
    ROLE_PATH, /* of the selected ball, over the whole run */
    ROLE_GHOST,
    ROLE_SAMPLE, /* of a measured track */
    ROLE_SAMPLE_AHEAD,
    ROLE_OBSTACLE,
    ROLE_SIDE,
    ROLE_POCKET,
    ROLE_SOURCE,
    ROLE_PROBE,
    ROLE_LINK,
    ROLE_PIVOT,
    ROLE_PULLEY,

    ROLE_BALL,

    /* Over them. */
    ROLE_SPOKE,
    ROLE_TRACKED, /* where a measured track is now */
    ROLE_VECTOR,  /* a velocity or a momentum */
    ROLE_CHAIN,   /* the force between two balls of a crowd */
    ROLE_FORCE,
    ROLE_NET_FORCE,
    ROLE_COLLISION, /* the normal, and the names of the pair */
    ROLE_SELECTION,
    ROLE_GRAVITY, /* where it is tilted */
    ROLE_CENTRE,  /* of mass */

    /* Of draw mode. */
    ROLE_PREVIEW,
    ROLE_HANDLE,
    ROLE_CURSOR,
} Role;

static inline bool role_is_measured(Role role)
{
    return role == ROLE_SAMPLE || role == ROLE_SAMPLE_AHEAD || role == ROLE_TRACKED;
}

typedef enum {
    SHAPE_PIECE,
    SHAPE_BOX,
    SHAPE_LABEL,
    SHAPE_CORD,
    SHAPE_BALLS,
    SHAPE_GHOST,
    SHAPE_LINE,
    SHAPE_ARROW,
    SHAPE_MARK,
    SHAPE_NOTE,
} ShapeKind;

/* Where there is little room, the detail goes first and then the name. */
typedef struct {
    Vec2 place;       /* m, a point of its top edge */
    double anchor;    /* which point: 0 is the left end and 1 the right */
    double room;      /* m, across */
    const char *name; /* the user's text; may be empty */
    char figure[16], detail[32];
} Label;

/* All the balls of a world are one shape, so that a million are not copied for each frame. */
typedef struct {
    const World *world;
    double speed_band; /* as for speeds_ball_color */
    BallId held;       /* drawn in INK_HELD; or NO_BALL */
    bool dimmed;       /* all in one dull colour, under a crowd's forces */
} BallBatch;

/* A ball at an earlier flash of a strobe. */
typedef struct {
    Vec2 centre;     /* m */
    double radius;   /* m */
    double angle;    /* rad; NaN if it has no spoke */
    double strength; /* from 0 for the oldest to 1 */
    Vec2 axis;       /* as from shapes_block_axis */
} GhostShape;

typedef struct {
    Vec2 from, to;   /* m */
    double strength; /* from 0, the faintest, to 1 */
    union {
        size_t serial; /* of a leg of a trail; it stays the same as the leg ages */
        double width;  /* m, of the heaviest line of a force chain */
    };
} Segment;

typedef struct {
    Vec2 tail, way; /* m */
} ArrowShape;

/* Its role says what it looks like. */
typedef struct {
    Vec2 centre;   /* m */
    double radius; /* m, of what it marks; 0 for a point */
} Mark;

/* Words on a ball, or next to it. */
typedef struct {
    Mark ball;
    uint32_t index;   /* of that ball; NO_INDEX if the note is on a point */
    const char *name; /* the user's text; may be empty */
    char figure[32];  /* for ROLE_BALL its mass in kg; else what to write if there is no name */
    Vec2 shunned;     /* the side to keep off, as a direction; may be zero */
    bool may_stand_beside;
} Note;

typedef struct {
    ShapeKind kind;
    Role role;
    Color color;
    union {
        Piece piece; /* a disk, a capsule or an arc */
        Bounds box;  /* finite */
        Label label;
        Cord cord;
        BallBatch balls;
        GhostShape ghost;
        Segment line;
        ArrowShape arrow;
        Mark mark;
        Note note;
    };
} Shape;

/* Of its ball's radius. A spoke is a segment from the centre, upwards before the ball has turned.
 */
#define SPOKE_LENGTH 0.8

/* Starts as zeros. Within a role, they go from back to front. */
typedef struct {
    Shape *items;
    size_t count, capacity;
    double arrow_scale;     /* m of arrow for each `arrow_unit`; 0 if no arrow has a scale */
    const char *arrow_unit; /* such as "m/s" */
} Shapes;

#define ARROW_ON_SCREEN 0.11 /* a typical one, over the view's width */

/* What the list must know of where it will be drawn. All is in metres. */
typedef struct {
    Bounds view;
    /* Sides reach out of the box by this. A ball whose radius is under twice that, or in a crowd
     * five times, is too small for a spoke. */
    Vec2 border;
    double column; /* the width of a letter */
    double arrow;  /* the length of a typical one */
    /* On paper, arrows are measured against a key, so all shrink until each ends in `page`. On a
     * screen those of motion keep their scale from frame to frame, and are cut short. */
    bool on_paper;
    Bounds page;
} Medium;

/* The pointer holds until the next is added. */
Shape *shapes_add(Shapes *shapes, Shape shape);
void shapes_add_line(Shapes *shapes, Role role, Color color, Vec2 from, Vec2 to);
void shapes_add_mark(Shapes *shapes, Role role, Color color, Vec2 centre, double radius);

/* Adds what is in view of a box, which may be without bound. Returns that, or NULL for nothing. */
const Bounds *shapes_add_box(Shapes *shapes, Bounds view, Role role, Color color, Bounds box);

void shapes_free(Shapes *shapes);

/* Of a list from shapes_of, which always has them. */
const BallBatch *shapes_balls(const Shapes *shapes);

/* What to add to a place for each of its images: nine in a periodic world, three in a channel, and
 * else only zero. */
typedef struct {
    Vec2 items[9];
    int count;
} Shifts;

Shifts shapes_image_shifts(const Rules *rules);

/* A box with deceleration is a table seen from above, and has green cloth. */
Color shapes_paper(const Rules *rules);

/* Of the obstacles within `reach` of a point; the gap is infinite if there are none. */
Touch shapes_nearest_piece(const World *world, Vec2 point, double reach);

/* A block is drawn as the square round its disk, flat on any obstacle that it touches. This is the
 * direction of its base; zero for a ball that is no block. */
Vec2 shapes_block_axis(const World *world, uint32_t index);

bool shapes_has_spoke(const World *world, uint32_t index);

#endif
