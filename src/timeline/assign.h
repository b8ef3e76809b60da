/* Turns KEY=VALUE into a command for a world that is running. */
#ifndef CAROM_TIMELINE_ASSIGN_H
#define CAROM_TIMELINE_ASSIGN_H

#include "scene/override.h"
#include "timeline/command.h"

/* Whether it can be one. A fill's keys, the seed and the title need the scene instead. */
bool assign_is_live(const Override *override);

/* Fails if it is not live, or if the thing is not there. A ball's range is drawn from `random`.
 * The command is yet to be checked. */
bool assign_command(const Override *override, const World *world, Random *random, Command *command,
                    Error *error);

#endif
