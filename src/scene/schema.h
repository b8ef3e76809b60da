/* Every section of a scene and every key of each. Reading, writing, overrides and forms follow. */
#ifndef CAROM_SCENE_SCHEMA_H
#define CAROM_SCENE_SCHEMA_H

#include "physics/model/world.h"
#include "scene/keys.h"

enum { MOST_SECTION_KEYS = 32, MOST_FILLS = 1000 };

/* One short of the most that fits, so that the id after it can be told from none and refused. */
#define HIGHEST_ID (UINT32_MAX - 1)

typedef enum { SECTION_WORLD, SECTION_BALL, SECTION_FILL, SECTION_NONE } SectionKind;

/* A record is the struct that a section's keys are stored in. This has room for any. */
typedef union {
    Rules rules;
    BallRecord ball;
} Record;

/* Copies out the world's record of one kind at `index`. Returns false past the last. */
typedef bool RecordGetter(const World *world, uint32_t index, Record *record);

typedef struct {
    const char *name;
    const Key *keys; /* in the order that they are drawn and written */
    size_t key_count;
    size_t most;       /* in one scene */
    bool collective;   /* `name.KEY` sets all of this kind; with an id, `name2.KEY` sets one */
    RecordGetter *get; /* NULL if a world keeps nothing of it */
    const char *const *form; /* the keys on its form, then NULL; NULL if it has none */
} Section;

extern const Section schema[SECTION_NONE];

/* NULL if the section has no such key. */
const Key *schema_find_key(SectionKind kind, KeyId id);

/* For a key that the section is known to have. */
const Key *schema_key(SectionKind kind, KeyId id);

#endif
