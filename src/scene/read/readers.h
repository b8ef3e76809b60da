/* The kinds of file. Each takes valid UTF-8 in lines of at most LONGEST_LINE bytes. */
#ifndef CAROM_SCENE_READERS_H
#define CAROM_SCENE_READERS_H

#include "scene/scene.h"

bool ini_is_scene(const char *text);
bool ini_read(Scene *scene, const char *text, Error *error);

bool particles_are_listed(const char *text);
bool particles_read(Scene *scene, const char *text, Error *error);

bool xyz_is_extended(const char *text);
bool xyz_read(Scene *scene, const char *text, Error *error);

bool table_read(Scene *scene, const char *text, Error *error);

#endif
