/* One part of the apparatus, as a scene describes it. Pointers lead into the scene. */
#ifndef CAROM_PHYSICS_MODEL_PART_H
#define CAROM_PHYSICS_MODEL_PART_H

#include "physics/model/ball.h"
#include "physics/model/link.h"
#include "physics/model/region.h"
#include "physics/model/tally.h"
#include "physics/model/timed.h"

/* The colour of a part that was given none. Such a probe counts balls of any colour. */
#define NO_COLOR ((Color)UINT32_MAX)

typedef struct {
    Surface surface;
    double thickness;       /* m, of a wall or an arc */
    Polyline line;          /* of a wall; at least 2 */
    Vec2 centre;            /* m, of an arc, or the middle of the top row of pegs */
    double radius;          /* m, of an arc or of each peg */
    double from, to;        /* degrees, anticlockwise, of an arc */
    uint32_t rows, columns; /* of pegs */
    double spacing;         /* m */
    double attraction;      /* m³/s², of a single peg */
} Obstacle;

typedef struct {
    ThingKind kind;
    union {
        Obstacle obstacle;
        Source source;
        Region region; /* of a pocket or a probe */
        WorldEvent event;
        Link link;
    };
    Tag tag;
    Tally tally; /* of an obstacle; a pocket's `hits` are the balls that it has taken */
} Part;

#endif
