/* Fits keys of a scene to its measured tracks, by least squares. */
#ifndef CAROM_RUN_FIT_H
#define CAROM_RUN_FIT_H

#include "scene/scene.h"

/* `names` are between commas, and `world` is the scene's. The scene gets the best values as
 * overrides, and the list of them with their errors. `warning` may be left empty. On a signal it
 * fails with no message. */
bool fit_scene(Scene *scene, const World *world, const char *names, Error *warning, Error *error);

#endif
