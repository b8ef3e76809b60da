/* Makes the world that a scene describes. */
#ifndef CAROM_SCENE_BUILD_H
#define CAROM_SCENE_BUILD_H

#include "scene/scene.h"

/* The world points to the scene's texts. `warning` is left empty unless balls were pushed apart,
 * or the box strains their crystal. */
bool scene_build(const Scene *scene, World *world, Error *warning, Error *error);

/* Gives it the loads of the scene's contacts again, as an engine uses those up when it starts. */
void scene_build_contacts(const Scene *scene, World *world);

#endif
