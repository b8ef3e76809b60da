/* Makes the apparatus that a scene describes. */
#ifndef CAROM_SCENE_ASSEMBLE_H
#define CAROM_SCENE_ASSEMBLE_H

#include "scene/check.h"
#include "scene/scene.h"

/* Adds it to a world that has its rules and no balls yet. */
bool assemble_apparatus(const Scene *scene, World *world, Error *error);

/* The id of the part or fill with these settings, after others of its kind with ids up to `*last`,
 * which it keeps up. */
uint32_t assemble_id(const Settings *settings, uint32_t *last);

/* Starts the message with the culprit's line. */
bool assemble_blame(const Scene *scene, Culprit culprit, Error *error);

/* The state that the draws of sources and warm sides start from, but for `random_offset`. */
Random assemble_random(const Scene *scene);

#endif
