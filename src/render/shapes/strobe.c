#include "render/shapes/strobe.h"

#include "base/memory.h"
#include "render/shapes/shape.h"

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

/* Room is made as they are read, so that a wrong count cannot take all the memory. */
void strobe_archive(Strobe *strobe, Archive *archive)
{
    strobe->count = archive_whole(archive, strobe->count, SIZE_MAX);
    for (size_t i = 0; i < strobe->count && !archive->failed; i++) {
        strobe->ghosts = memory_reserve(strobe->ghosts, &strobe->capacity, i + 1, sizeof(Ghost));
        Ghost *ghost = &strobe->ghosts[i];
        if (archive->reading)
            *ghost = (Ghost){0};
        ARCHIVE_REALS(archive, &ghost->position.x, &ghost->position.y, &ghost->radius,
                      &ghost->angle, &ghost->time);
        ghost->color = (Color)archive_whole(archive, ghost->color, UINT32_MAX);
    }
    strobe->cord_count = archive_whole(archive, strobe->cord_count, SIZE_MAX);
    for (size_t i = 0; i < strobe->cord_count && !archive->failed; i++) {
        strobe->cords = memory_reserve(strobe->cords, &strobe->cord_capacity, i + 1, sizeof(Cord));
        Cord *cord = &strobe->cords[i];
        if (archive->reading)
            *cord = (Cord){0};
        cord->kind = (LinkKind)archive_whole(archive, cord->kind, LINK_SPRING);
        ARCHIVE_REALS(archive, &cord->start.x, &cord->start.y, &cord->end.x, &cord->end.y,
                      &cord->sag.x, &cord->sag.y, &cord->reach);
    }
}

void strobe_free(Strobe *strobe)
{
    free(strobe->ghosts);
    free(strobe->cords);
    *strobe = (Strobe){0};
}
