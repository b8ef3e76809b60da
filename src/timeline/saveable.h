/* A scene and its world, put so that a saved file opens and carries on. A rough pile has the loads
 * of its contacts. In `show` and `when`, what has lost its name goes by its id, what is gone is
 * left out, and tallies start again from now. */
#ifndef CAROM_TIMELINE_SAVEABLE_H
#define CAROM_TIMELINE_SAVEABLE_H

#include "physics/engine.h"
#include "scene/scene.h"

/* It borrows from the scene and the world. */
typedef struct {
    Scene scene;
    World world;
    TextPool *pool;
} Saveable;

/* `engine` is the one whose world it is, or NULL at time 0. */
Saveable saveable_of(const Scene *scene, const World *world, Engine *engine);
void saveable_free(Saveable *saveable);

#endif
