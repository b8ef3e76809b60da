/* How extended XYZ holds the keys of a scene that it has no names of its own for. */
#ifndef CAROM_SCENE_XYZ_KEYS_H
#define CAROM_SCENE_XYZ_KEYS_H

#include "scene/keys.h"

/* In a ball's column, for a key that it was not given. A column can have no gaps. */
#define XYZ_NO_NUMBER (-1)
#define XYZ_NO_TEXT "-"

/* Whether it stands in a frame's second line under its own name. */
static inline bool xyz_has_world_key(const Key *key)
{
    return key_is_stored(key) || (key->type == TYPE_TEXT && key->id != KEY_RANDOM_OFFSET);
}

/* Whether it is a property under its own name. */
static inline bool xyz_has_ball_key(const Key *key)
{
    return key->flags & IS_COLUMN && (key->flags & (IS_RARE | IS_FORMAT_3) || key->id == KEY_NAME);
}

#endif
