#include "render/image/strobe.h"

#include "base/memory.h"
#include "render/shapes.h"

#include <stdlib.h>

void strobe_expose(Strobe *strobe, const World *world)
{
    for (uint32_t i = 0; i < world->count; i++) {
        strobe->ghosts =
            memory_reserve(strobe->ghosts, &strobe->capacity, strobe->count + 1, sizeof(Ghost));
        strobe->ghosts[strobe->count++] =
            (Ghost){world->balls[i].position, world->balls[i].radius,
                    shapes_has_spoke(world, i) ? world_spin(world, i).angle : (double)NAN,
                    world->time, world->tags[i].color};
    }
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++) {
        strobe->cords = memory_reserve(strobe->cords, &strobe->cord_capacity,
                                       strobe->cord_count + 1, sizeof(Cord));
        strobe->cords[strobe->cord_count++] = cord_of(world, &links->parts[i].link);
    }
}

void strobe_free(Strobe *strobe)
{
    free(strobe->ghosts);
    free(strobe->cords);
    *strobe = (Strobe){0};
}
