/* One key changed from outside the file: KEY=VALUE, or such as fill.KEY=VALUE and ball2.KEY=VALUE.
 */
#ifndef CAROM_SCENE_OVERRIDE_H
#define CAROM_SCENE_OVERRIDE_H

#include "scene/schema.h"
#include "scene/setting.h"

#define EVERY_ID ((uint32_t)0)

typedef struct Override {
    SectionKind kind;
    uint32_t id; /* of the one thing that it changes, or EVERY_ID */
    Setting setting;
} Override;

/* A ball's key with no prefix goes to `selected`, if that is a ball. */
bool override_parse(const char *text, BallId selected, TextPool **pool, Override *override,
                    Error *error);

/* Parses the KEY=VALUE of an event's `set`. Any other setting is left as it is. */
bool override_resolve(Setting *setting, TextPool **pool, Error *error);

static inline bool override_reaches(const Override *override, SectionKind kind, uint32_t id)
{
    return override->kind == kind && (override->id == EVERY_ID || override->id == id);
}

#endif
