/* Every section of a scene and every key of each. Reading, writing, overrides and forms follow. */
#ifndef CAROM_SCENE_SCHEMA_H
#define CAROM_SCENE_SCHEMA_H

#include "base/number.h"
#include "physics/model/world.h"
#include "scene/keys.h"

enum {
    MOST_SECTION_KEYS = 32,
    MOST_FILLS = 1000,
    MOST_CONTACTS = 4 * MOST_BALLS,
    MOST_OBSTACLES = 10000, /* of each kind */
    MOST_PIECES = 100000,   /* of them all */
    MOST_SOURCES = 100,
    MOST_POCKETS = 100,
    MOST_PROBES = 32,
    MOST_EVENTS = 1000,
    MOST_LINKS = 10000,
};

/* One short of the most that fits, so that the id after it can be told from none and refused. */
#define HIGHEST_ID (UINT32_MAX - 1)

typedef enum {
    SECTION_WORLD,
    SECTION_BALL,
    SECTION_FILL,
    SECTION_CONTACT,
    SECTION_LEFT, /* the sides, in the order of Side */
    SECTION_RIGHT,
    SECTION_FLOOR,
    SECTION_CEILING,
    SECTION_WALL, /* the parts, in the order of ThingKind */
    SECTION_PEG,
    SECTION_ARC,
    SECTION_SOURCE,
    SECTION_POCKET,
    SECTION_PROBE,
    SECTION_EVENT,
    SECTION_LINK,
    SECTION_NONE,
} SectionKind;

_Static_assert(SECTION_NONE - SECTION_WALL == THING_BALL - THING_WALL, "a section for each part");

static inline bool section_is_side(SectionKind kind)
{
    return kind >= SECTION_LEFT && kind <= SECTION_CEILING;
}

static inline bool section_is_part(SectionKind kind)
{
    return kind >= SECTION_WALL && kind < SECTION_NONE;
}

static inline Side section_side(SectionKind kind)
{
    return (Side)(kind - SECTION_LEFT);
}

static inline SectionKind section_of_side(Side side)
{
    return (SectionKind)(SECTION_LEFT + side);
}

/* THING_NONE for the world, a fill, a contact or a side. */
static inline ThingKind section_thing(SectionKind kind)
{
    return section_is_part(kind)  ? (ThingKind)(kind - SECTION_WALL + THING_WALL)
           : kind == SECTION_BALL ? THING_BALL
                                  : THING_NONE;
}

static inline SectionKind section_of_thing(ThingKind kind)
{
    return kind == THING_BALL ? SECTION_BALL : (SectionKind)(kind - THING_WALL + SECTION_WALL);
}

/* A record is the struct that a section's keys are stored in. This has room for any. */
typedef union {
    Rules rules;
    BallRecord ball;
    SavedContact contact;
    BoxSide side;
    Part part;
} Record;

typedef struct {
    const char *name;
    const Key *keys; /* in the order that they are drawn and written */
    size_t key_count;
    size_t most;     /* in one scene */
    bool collective; /* `name.KEY` sets all of this kind; with an id, `name2.KEY` sets one */
    bool is_format_3;
    const char *const *form; /* the keys on its form, then NULL; NULL if it has none */
} Section;

extern const Section schema[SECTION_NONE];

/* Copies out the world's record of one kind at `index`. Returns false past the last. */
bool schema_get(const World *world, SectionKind kind, uint32_t index, Record *record);

/* Such as "wall1". */
NumberText schema_name(Thing thing);

/* NULL if the section has no such key. */
const Key *schema_find_key(SectionKind kind, KeyId id);

/* For a key that the section is known to have. */
const Key *schema_key(SectionKind kind, KeyId id);

#endif
