/* The description of a world, as it was read: nothing is drawn or placed yet. */
#ifndef CAROM_SCENE_SCENE_H
#define CAROM_SCENE_SCENE_H

#include "scene/measurements.h"
#include "scene/override.h"
#include "scene/settings.h"

/* A section of the file other than [world]. Its settings run from `first` to the next one's. */
typedef struct {
    SectionKind kind;
    uint32_t line; /* 0 if it did not come from the file */
    size_t first;
} SceneSection;

/* A Setting in less room, as a scene may hold millions. */
typedef struct {
    Value value;
    uint32_t line;
    uint32_t key; /* its index among the section's keys */
} PackedSetting;

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* What is kept of the file, so that saving over it loses nothing. */
typedef struct {
    char *text; /* of a scene file, with '\n' for its line ends; NULL for any other kind */
    const char *line_end;
    bool has_byte_order_mark;
    bool is_only_balls; /* it is a table, and sets no key of the world */
    const char *extras; /* such as "comments", if it has any that no report writes; or NULL */
} SceneSource;

typedef struct {
    const char *path; /* for messages */
    const char *name; /* for the status bar */
    SceneSource source;
    Settings world;
    uint32_t world_line; /* of its last header; 0 if there is none */
    SceneSection *sections;
    size_t section_count, section_capacity;
    size_t count_of_kind[SECTION_NONE];
    PackedSetting *settings;
    size_t setting_count, setting_capacity;
    Override *overrides; /* of those sections */
    size_t override_count, override_capacity;
    Measurements measured; /* to compare it with */
    TextPool *pool;
    Error *warnings; /* in the order that they were given */
    size_t warning_count, warning_capacity;
    size_t warnings_given; /* past a limit, they are only counted */
} Scene;

/* An empty scene that goes by this name. */
Scene scene_new(const char *path);
void scene_free(Scene *scene);

/* The title, or the name if it has none. */
const char *scene_title(const Scene *scene);

/* What the file has that a saved scene, or with `as_table` a ball table, would not; or NULL. */
const char *scene_lost_on_saving(const Scene *scene, bool as_table);

/* Of any kind but the world. */
bool scene_add_section(Scene *scene, uint32_t line, const Settings *settings, Error *error);

/* The section's own settings, without overrides. */
void scene_read_section(const Scene *scene, size_t index, Settings *settings);

bool scene_override(Scene *scene, const Override *override, Error *error);

/* Applies the overrides that reach the thing of this id. Returns whether there were any. */
bool scene_apply_overrides(const Scene *scene, uint32_t id, Settings *settings);

/* Starts the message with FILE:LINE. With line 0, marks it as the fault of an option. */
bool scene_blame(const Scene *scene, uint32_t line, Error *error);

/* Adds a warning, which starts with FILE:LINE as in scene_blame. */
void scene_warn(Scene *scene, uint32_t line, const char *format, ...) PRINTF_LIKE(3);

/* Adds one that is complete, unless it is empty. */
void scene_add_warning(Scene *scene, const Error *warning);

#endif
