#include "timeline/prepare.h"

#include "measure/columns.h"
#include "scene/assemble.h"
#include "scene/build.h"
#include "timeline/trigger.h"

static bool check_shown(const Scene *scene, World *world, Error *error)
{
    const char *names = settings_text(&scene->world, KEY_SHOW);
    QuantityColumns columns = {0};
    const bool good =
        !*names || columns_parse(&columns, names, world, error) || error_prefix(error, "show");
    /* So that a saved scene can tell what has become of them. */
    for (size_t i = 0; i < columns.count; i++)
        if (columns.items[i].quantity.subject.kind == SECTION_BALL)
            world_watch(world, columns.items[i].quantity.subject.id);
    columns_free(&columns);
    return good || assemble_blame(scene, (Culprit){SECTION_WORLD, 0, KEY_SHOW}, error);
}

bool prepare_world(const Scene *scene, World *world, Error *warning, Error *error)
{
    if (!scene_build(scene, world, warning, error))
        return false;
    bool good = check_shown(scene, world, error);
    const PartList *events = &world->apparatus.lists[THING_EVENT];
    for (uint32_t i = 0; good && i < events->count; i++)
        good = trigger_prepare(&events->parts[i], world, error) ||
               assemble_blame(scene, (Culprit){SECTION_EVENT, events->parts[i].tag.id, KEY_WHEN},
                              error);
    if (!good)
        world_free(world);
    return good;
}
