/* What the schema alone cannot say of the rules and of a ball: the values that follow from others,
 * and the limits that involve several. */
#ifndef CAROM_SCENE_FIELDS_H
#define CAROM_SCENE_FIELDS_H

#include "scene/settings.h"

/* A ball with every default, which would be the world's next, at `index`. */
BallRecord fields_new_ball(const World *world, uint32_t index);

/* Changes what the settings give and keeps the rest: `speed` alone keeps the direction. */
void fields_set_ball(BallRecord *record, const Settings *settings, Random *random);

/* These check what no one key shows, and name the key most at fault. */
bool fields_check_rules(const Rules *rules, uint32_t balls, KeyId *culprit, Error *error);
bool fields_check_ball(const Rules *rules, const Ball *ball, BallId id, KeyId *culprit,
                       Error *error);

bool fields_check_spin(Spin spin, Error *error);

#endif
