/* What stands above a ball table's header: a title, and keys of the world. */
#ifndef CAROM_SCENE_READ_PREAMBLE_H
#define CAROM_SCENE_READ_PREAMBLE_H

#include "scene/read/decimal.h"
#include "scene/read/header.h"
#include "scene/scene.h"

/* Sets the keys, and warns of other rows that hold numbers. An error names its line. */
bool preamble_read(Scene *scene, const char *text, const Header *header, const DecimalStyle *style,
                   Error *error);

/* The key of the world that a cell such as `Width (cm):` names, or NULL. */
const Key *preamble_key(const char *cell);

#endif
