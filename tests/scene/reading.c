#include "reading.h"

#include "scene/build.h"
#include "scene/load.h"
#include "scene/write.h"

static char *written(const Scene *scene, const World *world)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (scene)
        scene_write(out, scene, world);
    else
        scene_write_table(out, world, ALL_DIGITS);
    fclose(out);
    return keep(text);
}

Reading reading_of(const char *text)
{
    ck_assert_ptr_nonnull(text);
    Scene scene;
    World world;
    Error warning;
    Error error;
    if (!scene_load_bytes(&scene, "f", text, strlen(text), &error) ||
        !scene_build(&scene, &world, &warning, &error)) {
        scene_free(&scene);
        return (Reading){.said = format("%s", error.message)};
    }
    scene_add_warning(&scene, &warning);
    char *said = format("%s", "");
    for (size_t i = 0; i < scene.warning_count; i++)
        said = format("%s%s%s", said, i ? "\n" : "", scene.warnings[i].message);
    const Reading reading = {written(NULL, &world), written(&scene, &world), said, world.rules};
    world_free(&world);
    scene_free(&scene);
    return reading;
}

char *table_of(const char *text)
{
    const Reading reading = reading_of(text);
    ck_assert_msg(reading.table != NULL, "%s", reading.said);
    return reading.table;
}
