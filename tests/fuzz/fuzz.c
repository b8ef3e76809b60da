/* For libFuzzer: reads the input as a scene, runs a little of what is accepted, draws it, and
 * checks that it reads back from a saved copy. */
#include "base/text.h"
#include "physics/engine.h"
#include "render/screen.h"
#include "scene/build.h"
#include "scene/load.h"
#include "scene/write.h"
#include "timeline/agenda.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FUZZED_BALLS = 80 }; /* more would only make each trial slower */

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void insist(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "finding: %s\n", what);
        abort();
    }
}

static bool is_small(const Scene *scene)
{
    double balls = (double)scene->section_count;
    for (size_t i = 0; i < scene->section_count; i++) {
        Settings settings;
        scene_read_section(scene, i, &settings);
        balls += settings.kind == SECTION_FILL ? settings_number(&settings, KEY_COUNT) : 0;
    }
    return balls <= MOST_FUZZED_BALLS;
}

static void check_saved_copy(const Scene *scene, const World *world)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    scene_write(out, scene, world);
    fclose(out);
    Scene again;
    World copy;
    Error warning;
    Error error;
    insist(scene_load_bytes(&again, "saved", text, length, &error) &&
               scene_build(&again, &copy, &warning, &error),
           error.message);
    insist(copy.count == world->count, "the count changed");
    for (uint32_t i = 0; i < copy.count; i++) {
        insist(vec2_square(vec2_sub(copy.balls[i].position, world->balls[i].position)) == 0,
               "a ball moved");
        insist(strcmp(copy.tags[i].name, world->tags[i].name) == 0, "a name changed");
    }
    world_free(&copy);
    scene_free(&again);
    free(text);
}

static void draw(const Scene *scene, Engine *engine, size_t variety)
{
    const Picture picture = {.world = engine_world(engine),
                             .solver = engine_solver(engine),
                             .title = scene_title(scene),
                             .about = settings_text(&scene->world, KEY_ABOUT),
                             .view = FIRST_VIEW,
                             .speed = 1};
    Canvas canvas = {0};
    canvas_reset(&canvas, 30, 12,
                 (Look){GLYPHS_QUAD + variety % 3, variety % 2 ? DEPTH_256 : DEPTH_NONE, 2, false,
                        THEME_DARK});
    screen_draw(&canvas, &picture);
    canvas_free(&canvas);
}

static void play(const Scene *scene, World *world, size_t variety)
{
    check_saved_copy(scene, world);
    Engine engine = engine_start(world);
    Run run = {.until = 30 * rules_step(&engine.world.rules),
               .last_tick = ANY_TICK,
               .last_work = WORK_SLICE / 8};
    Error error;
    agenda_run(&engine, &run, &error);
    const Totals totals = totals_of(engine_world(&engine));
    insist(isfinite(totals_drift(&engine.world, &totals)) && isfinite(totals.centre.x),
           "a number is not finite");
    draw(scene, &engine, variety);
    engine_free(&engine);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) /* NOLINT: libFuzzer sets the signature */
{
    (void)argc;
    (void)argv;
    text_start();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Scene scene;
    World world;
    Error warning;
    Error error;
    if (!scene_load_bytes(&scene, "input", bytes, length, &error))
        return 0;
    if (is_small(&scene) && scene_build(&scene, &world, &warning, &error))
        play(&scene, &world, length);
    scene_free(&scene);
    return 0;
}
