/* Whether equal balls, dense enough to freeze, suit their periodic box. */
#ifndef CAROM_SCENE_CRYSTAL_H
#define CAROM_SCENE_CRYSTAL_H

#include "base/error.h"
#include "scene/place/region.h"

/* For a world whose balls all come from one fill of this region. The message names a box that
 * fits their crystal; it is empty if this one does, or if they form none. */
Error crystal_advice(const World *world, const FillRegion *region);

#endif
