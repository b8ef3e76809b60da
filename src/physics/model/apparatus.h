/* All that a world holds besides its balls: obstacles, sides that do something, sources, pockets,
 * probes, events and links. All zeros is a plain box. */
#ifndef CAROM_PHYSICS_MODEL_APPARATUS_H
#define CAROM_PHYSICS_MODEL_APPARATUS_H

#include "base/random.h"
#include "physics/model/attractor.h"
#include "physics/model/drive.h"
#include "physics/model/piece_grid.h"
#include "physics/model/side.h"

/* A limit that holds for a short stretch of a side's travel. */
typedef struct {
    double inset; /* m, where the stretch began */
    double limit; /* J; 0 if there is no stretch */
    double until; /* s, the end of the stroke that it is in */
} EffortMark;

/* What a side has done of late, by which it knows when to wait. */
typedef struct {
    EffortMark crushing;     /* of the work that it does */
    EffortMark heating;      /* of the energy that the world keeps */
    double work;             /* J, done since it began to move in */
    double travel;           /* m, of the mark that made it wait */
    double impulse;          /* N s, taken since it last looked whether to go on */
    double reviewed, review; /* s, when that was and when it looks next, if it waits */
} Effort;

typedef struct {
    bool described; /* by the scene; if not, the rest is zeros and means nothing */
    Surface surface;
    double temperature; /* J, or UNSET */
    double slide;       /* m/s, of its surface along itself: to the right, or upwards */
    Drive drive;
    Effort effort;
} BoxSide;

/* Kept for every side, described or not. */
typedef struct {
    Tally tally;
    double work, heat; /* J, its two shares of `added` */
} SideAccount;

typedef struct {
    Part *parts;
    uint32_t count, capacity;
} PartList;

typedef struct {
    BoxSide sides[SIDE_NONE];
    SideAccount accounts[SIDE_NONE];
    PartList lists[THING_BALL]; /* by kind */
    Random random;              /* for warm sides and sources */
    struct {
        double mass, radius;
    } scale; /* of all the balls, and of the smallest; the engine keeps it up */
    /* These follow from the rest, by apparatus_prepare. */
    bool used;
    bool has_sides; /* that are described */
    PieceGrid grid;
    Attractor *attractors;
    uint32_t attractor_count;
    unsigned free_sides; /* a bit for each that is a free piston */
    double due;          /* s, when the next source or event acts */
} Apparatus;

/* Something fixed that a ball can touch: a Side, or FIRST_PIECE plus the index of a piece. */
typedef uint32_t Fixture;
enum { FIRST_PIECE = SIDE_NONE + 1 };

void apparatus_walk(Apparatus *apparatus, Walk *walk);

/* Marks a side as described, with the defaults if it was not. */
BoxSide *apparatus_describe(Apparatus *apparatus, Side side);

/* NULL if there is no such part. */
Part *apparatus_find(const Apparatus *apparatus, Thing thing);

/* After the last of its kind. The caller sees that its id is new. */
void apparatus_add(Apparatus *apparatus, const Part *part);

/* Returns whether it was there. */
bool apparatus_remove(Apparatus *apparatus, Thing thing);

/* Removes those that end on this ball. */
void apparatus_drop_links(Apparatus *apparatus, BallId ball);
/* Empties what is pending in every tally; with `book`, into what is booked. */
void apparatus_clear_pending(Apparatus *apparatus, bool book);

/* Call after any change, and then start the solver afresh. */
void apparatus_prepare(Apparatus *apparatus);

/* Enough after a change to sources and events alone. */
void apparatus_schedule(Apparatus *apparatus);

/* Keeps `scale` up as a ball comes, or with a negative mass goes. */
static inline void apparatus_rescale(Apparatus *apparatus, double mass, double radius)
{
    apparatus->scale.mass = greater(apparatus->scale.mass + mass, 0);
    apparatus->scale.radius = lesser(apparatus->scale.radius, radius);
}

/* When the next source or event acts; never, in a box that is all zeros. */
static inline double apparatus_due(const Apparatus *apparatus)
{
    return apparatus->used ? apparatus->due : HUGE_VAL;
}

static inline const Piece *apparatus_piece(const Apparatus *apparatus, Fixture fixture)
{
    return &apparatus->grid.pieces[fixture - FIRST_PIECE];
}

static inline const Part *apparatus_owner(const Apparatus *apparatus, const Piece *piece)
{
    return &apparatus->lists[piece->kind].parts[piece->part];
}

static inline Surface apparatus_surface(const Apparatus *apparatus, Fixture fixture)
{
    if (fixture >= FIRST_PIECE)
        return apparatus_owner(apparatus, apparatus_piece(apparatus, fixture))->obstacle.surface;
    return apparatus->sides[fixture].described ? apparatus->sides[fixture].surface : PLAIN_SURFACE;
}

static inline bool apparatus_is_warm(const Apparatus *apparatus, Fixture fixture)
{
    return fixture < SIDE_NONE && apparatus->sides[fixture].described &&
           apparatus->sides[fixture].temperature != UNSET;
}

static inline Stroke apparatus_stroke(const Apparatus *apparatus, Fixture fixture, double time)
{
    return fixture < SIDE_NONE && apparatus->sides[fixture].described
               ? drive_stroke(&apparatus->sides[fixture].drive, time)
               : (Stroke){0, 0, 0, HUGE_VAL};
}

/* That of the side, or of the obstacle that the piece is part of. */
static inline Tally *apparatus_tally(Apparatus *apparatus, Fixture fixture)
{
    if (fixture < SIDE_NONE)
        return &apparatus->accounts[fixture].tally;
    const Piece *piece = apparatus_piece(apparatus, fixture);
    return &apparatus->lists[piece->kind].parts[piece->part].tally;
}

/* The obstacle that a piece is part of; of kind THING_NONE for a side. */
static inline Thing apparatus_thing(const Apparatus *apparatus, Fixture fixture)
{
    if (fixture < FIRST_PIECE)
        return (Thing){THING_NONE, 0};
    const Part *part = apparatus_owner(apparatus, apparatus_piece(apparatus, fixture));
    return (Thing){part->kind, part->tag.id};
}

/* Of its surface. */
static inline Vec2 apparatus_velocity(const Apparatus *apparatus, Fixture fixture, double time)
{
    if (fixture >= SIDE_NONE || !apparatus->sides[fixture].described)
        return (Vec2){0, 0};
    const Side side = (Side)fixture;
    const double slide = apparatus->sides[side].slide;
    return vec2_add_scaled(side_is_upright(side) ? (Vec2){0, slide} : (Vec2){slide, 0},
                           side_normal(side), -apparatus_stroke(apparatus, side, time).speed);
}

static inline bool apparatus_is_free(const Apparatus *apparatus, Fixture fixture)
{
    return fixture < SIDE_NONE && apparatus->free_sides >> fixture & 1;
}

#endif
