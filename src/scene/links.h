/* What the schema alone cannot say of links: how they must agree with their balls. */
#ifndef CAROM_SCENE_LINKS_H
#define CAROM_SCENE_LINKS_H

#include "base/error.h"
#include "physics/model/world.h"
#include "scene/keys.h"

/* The checks name the key most at fault. This one needs no balls, and takes an UNSET length. */
bool links_check_alone(const Rules *rules, const Link *link, KeyId *key, Error *error);

/* That its balls are there, as all that follows takes for granted. */
bool links_check_ends(const World *world, const Link *link, KeyId *key, Error *error);

bool links_check_fit(const World *world, const Link *link, KeyId *key, Error *error);

/* How much too far apart its ends are at `distance`; below 0 if a rod's are too near. */
double links_misfit(const Link *link, double distance);

/* Whether its misfit is no more than rounded numbers or a load would explain. */
bool links_fits(const World *world, const Link *link);

/* Whether any is further out than a run leaves them, so that the solver would jerk it to length. */
bool links_are_strained(const World *world);

/* Gives each link that has no length the distance between its ends. */
void links_measure(World *world);

/* For saving: the same for each that is strained, so that opening moves no ball; and only a link
 * that does not go the nearest way keeps its offset. */
void links_refit(World *world);

/* Puts ball `a` at the link's angle, which is then spent. Returns the ball, or NULL if the link has
 * no angle. */
const Ball *links_hang(World *world, Link *link);

#endif
