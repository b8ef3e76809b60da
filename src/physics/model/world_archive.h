/* A world in a checkpoint, member by member, so that any later release can read it. A new member
 * needs a new version of the checkpoint. */
#ifndef CAROM_PHYSICS_MODEL_WORLD_ARCHIVE_H
#define CAROM_PHYSICS_MODEL_WORLD_ARCHIVE_H

#include "physics/model/world.h"

/* Reading fills in a world of zeros. Its texts and points are then the archive's, and its events'
 * assignments those of `start`, the same scene at time 0. */
void world_archive(World *world, const World *start, Archive *archive);

#endif
