/* How the things of a world are named: by kind, and by id. */
#ifndef CAROM_PHYSICS_MODEL_THING_H
#define CAROM_PHYSICS_MODEL_THING_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    THING_NONE,
    THING_WALL,
    THING_PEG,
    THING_ARC,
    THING_SOURCE,
    THING_POCKET,
    THING_PROBE,
    THING_EVENT,
    THING_LINK,
    THING_BALL, /* the kinds before this are the parts of the apparatus */
} ThingKind;

typedef struct {
    ThingKind kind;
    uint32_t id; /* from 1 */
} Thing;

static inline bool thing_is_obstacle(ThingKind kind)
{
    return kind == THING_WALL || kind == THING_PEG || kind == THING_ARC;
}

#endif
