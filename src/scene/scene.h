/* The description of a world, as it was read: nothing is drawn or placed yet. */
#ifndef CAROM_SCENE_SCENE_H
#define CAROM_SCENE_SCENE_H

#include "physics/model/world.h"
#include "scene/setting.h"

enum { MOST_FILLS = 1000 };

/* A [ball] or a [fill]. Its settings run from `first` to the next section's. */
typedef struct {
    SectionKind kind;
    uint32_t line; /* 0 if it did not come from the file */
    size_t first;
} Section;

/* KEY=VALUE, fill.KEY=VALUE or ballN.KEY=VALUE. */
typedef struct {
    SectionKind target;
    BallId ball;
    Setting setting;
} Override;

typedef struct {
    const char *path; /* for messages */
    const char *name; /* for the status bar */
    Settings world;
    Section *sections;
    size_t section_count, section_capacity, fill_count;
    Setting *settings;
    size_t setting_count, setting_capacity;
    Override *overrides; /* of balls and fills */
    size_t override_count, override_capacity;
    TextPool *pool;
    Error warning; /* its message is empty if there is none */
} Scene;

/* An empty scene that goes by this name. */
Scene scene_new(const char *path);
void scene_free(Scene *scene);

/* The title, or the name if it has none. */
const char *scene_title(const Scene *scene);

bool scene_add_section(Scene *scene, SectionKind kind, uint32_t line, const Settings *settings,
                       Error *error);

/* The section's own settings, without overrides. */
void scene_read_section(const Scene *scene, size_t index, Settings *settings);

/* Reads KEY=VALUE. A ball's key with no prefix goes to `selected`, if that is a ball. */
bool scene_parse_override(Scene *scene, const char *text, BallId selected, Override *override,
                          Error *error);

bool scene_override(Scene *scene, const Override *override, Error *error);

/* Starts the message with FILE:LINE. With line 0, marks it as the fault of an option. */
bool scene_blame(const Scene *scene, uint32_t line, Error *error);

#endif
