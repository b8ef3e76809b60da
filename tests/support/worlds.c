#include "worlds.h"

#include "scene/build.h"
#include "scene/lookup.h"
#include "timeline/agenda.h"

Scene scene_of(const char *description)
{
    Scene scene = scene_new("test");
    char *rest = format("%s", description);
    Error error;
    ck_assert_msg(settings_parse(&scene.world, strsep(&rest, "|"), &scene.pool, &error), "%s",
                  error.message);
    for (uint32_t line = 1; rest; line++) {
        const char *words = strsep(&rest, "|");
        SectionKind kind = strstr(words, "count=") ? SECTION_FILL : SECTION_BALL;
        words += strspn(words, " ");
        if (*words == '[') {
            const size_t length = strcspn(words, "]");
            kind = lookup_section(words + 1, length - 1);
            ck_assert_int_ne(kind, SECTION_NONE);
            words += length + 1;
        }
        Settings settings = {.kind = kind};
        bool good = settings_parse(&settings, words, &scene.pool, &error);
        for (size_t i = 0; good && i < settings.count; i++)
            good = override_resolve(&settings.given[i], &scene.pool, &error);
        if (!good || !scene_add_section(&scene, line, &settings, &error))
            ck_abort_msg("%s", error.message);
    }
    return scene;
}

World build(const Scene *scene)
{
    World world;
    Error warning;
    Error error;
    ck_assert_msg(scene_build(scene, &world, &warning, &error), "%s", error.message);
    return world;
}

World world_of(const char *description)
{
    Scene scene = scene_of(description);
    World world = build(&scene);
    for (; scene.pool; scene.pool = scene.pool->older)
        keep(scene.pool);
    scene_free(&scene);
    return world;
}

Engine engine_of(const char *description)
{
    World world = world_of(description);
    return engine_start(&world);
}

char *pile_of(int count, double restitution, double unit)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "width=%.17g height=%.17g gravity=%.17g restitution=%g", 40 * unit, 50 * unit,
            9.8 * unit, restitution);
    for (int i = 0; i < count; i++) {
        const int layer = i / 30;
        const double x = (i % 30 + 0.5) * 4 / 3;
        fprintf(out, "| x=%.17g..%.17g y=%.17g radius=%.17g..%.17g density=1", (x - 0.02) * unit,
                (x + 0.02) * unit, (0.9 + layer * 1.3) * unit, 0.4 * unit, 0.6 * unit);
    }
    fclose(out);
    return keep(text);
}

static RunResult try_to_run(Engine *engine, double time, Error *error)
{
    Run run = {.until = time, .last_tick = ANY_TICK, .last_work = UINT64_MAX};
    return agenda_run(engine, &run, error);
}

const World *run_to(Engine *engine, double time)
{
    Error error = {0};
    if (try_to_run(engine, time, &error) != RUN_ARRIVED)
        ck_abort_msg("the run failed: %s", error.message);
    return engine_world(engine);
}

char *failure_of(const char *description, double time)
{
    Engine engine = engine_of(description);
    Error error;
    ck_assert_int_eq(try_to_run(&engine, time, &error), RUN_FAILED);
    engine_free(&engine);
    return format("%s", error.message);
}

double drift_of(const World *world)
{
    const Totals totals = totals_of(world);
    return totals_drift(world, &totals);
}

double top_speed(const World *world)
{
    double top = 0;
    for (uint32_t i = 0; i < world->count; i++)
        top = fmax(top, vec2_length(world->balls[i].velocity));
    return top;
}

static uint64_t mix_in(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    return hash;
}

uint64_t fingerprint(const World *world)
{
    uint64_t hash = mix_in(0xcbf29ce484222325U, &world->time, sizeof world->time);
    hash = mix_in(hash, &world->ledger, sizeof world->ledger);
    return mix_in(hash, world->balls, world->count * sizeof(Ball));
}
