/* Finds sections and keys by the names that users type, in any letter case. */
#ifndef CAROM_SCENE_LOOKUP_H
#define CAROM_SCENE_LOOKUP_H

#include "base/error.h"
#include "scene/schema.h"

typedef struct {
    char text[256];
} SectionList;

/* Every section, for a message: "[a], [b] or [c]". */
SectionList lookup_sections(void);

/* By the first `length` bytes of `name`; SECTION_NONE if there is none. */
SectionKind lookup_section(const char *name, size_t length);

/* NULL if the section has no such key. */
const Key *lookup_key(SectionKind kind, const char *name);

/* The same, with an error that names the key's own section, or a key that is near or means the
 * same. */
const Key *lookup_needed_key(SectionKind kind, const char *name, Error *error);

/* The key that the status bar writes as `name`, such as gravity for g; else `name` itself. */
const char *lookup_full_name(const char *name);

/* The first section that has this key, or SECTION_NONE. */
SectionKind lookup_owner(const char *name);

/* The key of this section that is the fewest slips from `name`. */
const Key *lookup_nearest_key(SectionKind kind, const char *name, int *slips);

#endif
