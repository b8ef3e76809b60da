/* The kinds of file. Each takes valid UTF-8 in lines of at most LONGEST_LINE bytes. */
#ifndef CAROM_SCENE_READERS_H
#define CAROM_SCENE_READERS_H

#include "scene/scene.h"

bool ini_is_scene(const char *text);
bool ini_read(Scene *scene, const char *text, Error *error);

typedef struct {
    size_t start, end;
} ValueSpan;

/* Where the value stands, with any quotes, in a line that ini_read has taken for this key. */
ValueSpan ini_find_value(const char *line, const Key *key);

bool particles_are_listed(const char *text);
bool particles_read(Scene *scene, const char *text, Error *error);

bool xyz_has_frames(const char *text);
bool xyz_read(Scene *scene, const char *text, Error *error);

/* Whether it is a table whose times, or frames, differ. Only such a text can be read as tracks. */
bool tracks_are_listed(const char *text);
bool tracks_read(Scene *scene, const char *text, Error *error);

/* Gives a scene that has only tracks a ball for each. */
bool tracks_add_balls(Scene *scene, Error *error);

bool table_read(Scene *scene, const char *text, Error *error);

#endif
