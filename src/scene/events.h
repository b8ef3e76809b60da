/* What can be known of a world's events before their time. */
#ifndef CAROM_SCENE_EVENTS_H
#define CAROM_SCENE_EVENTS_H

#include "scene/check.h"

/* Whether it needs a ball or a part that is gone, in a way that could not be foreseen: into a
 * pocket, by sticking, or by an event that waits for a condition. */
bool events_is_void(const WorldEvent *event, const World *world);

/* The first to act: the earliest, and of those the first in the file. NULL if there is none. */
const Part *events_next(const Apparatus *apparatus);

/* Drops the events for this thing, and those for the events that are dropped. */
void events_forget(Apparatus *apparatus, Thing thing);

/* The same for every ball that is gone, as into a pocket, and for its links. */
void events_forget_lost_balls(World *world);

/* Goes through them in turn, without moving any ball, and refuses the first that must fail. */
bool events_check(const World *world, Culprit *culprit, Error *error);

#endif
