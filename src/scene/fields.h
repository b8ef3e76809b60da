/* Between settings and the structs of physics, in both directions. */
#ifndef CAROM_SCENE_FIELDS_H
#define CAROM_SCENE_FIELDS_H

#include "base/number.h"
#include "physics/model/world.h"
#include "scene/setting.h"

/* The defaults, changed by the settings. */
Rules fields_rules(const Settings *settings);

/* Does nothing for a key that is not a rule. */
void fields_set_rule(Rules *rules, const Setting *setting);

/* The rule as a setting. Returns false for a key that is not a rule, or is left to follow another.
 */
bool fields_get_rule(const Rules *rules, KeyId key, Setting *setting);

/* A ball with every default, which would be the world's next, at `index`. */
void fields_new_ball(const World *world, uint32_t index, Ball *ball, Tag *tag);

/* Changes what the settings give and keeps the rest: `speed` alone keeps the direction. */
void fields_set_ball(Ball *ball, Tag *tag, const Settings *settings, Random *random);

/* For the keys from KEY_ID to KEY_NAME. */
Setting fields_get_ball(const Ball *ball, const Tag *tag, KeyId key);

/* A single value as text that reads back unchanged. It may be kept in `scratch`. */
const char *fields_text(const Setting *setting, NumberText *scratch);

/* These check what no one key shows, and name the key most at fault. */
bool fields_check_rules(const Rules *rules, uint32_t balls, KeyId *culprit, Error *error);
bool fields_check_ball(const Rules *rules, const Ball *ball, BallId id, KeyId *culprit,
                       Error *error);

#endif
