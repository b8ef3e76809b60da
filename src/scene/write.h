/* Writes a world so that it reads back with nothing rounded. */
#ifndef CAROM_SCENE_WRITE_H
#define CAROM_SCENE_WRITE_H

#include "scene/scene.h"

#include <stdio.h>

#define SAVED_SCENE_MARK "# A carom scene"

/* As a scene file, with the title, about and seed of the scene that it came from. */
void scene_write(FILE *out, const Scene *scene, const World *world);

/* As a ball table, rounded only if `digits` is not ALL_DIGITS. */
void scene_write_table(FILE *out, const World *world, int digits);

#endif
