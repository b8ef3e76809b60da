/* An engine that is saved and loaded goes on with the same bits. */
#include "worlds.h"

static const char *const scenes[] = {
    "| count=100 radius=0.2 temperature=3",
    "width=16 height=16 boundary=periodic | count=220 temperature=1",
    "width=6 gravity=9.8 restitution=0.2 friction=0.6 rolling_friction=0.1 | count=40 radius=0.3 | "
    "[source] x=1..5 y=8 radius=0.2 rate=0.3 name=drop | [event] time=5 set=restitution=0.4",
    "deceleration=0.2 friction=0.2 | count=30 radius=0.3 temperature=2 | [pocket] x=3 y=3 radius=1",
    "stick=yes boundary=periodic | count=200 radius=0.1 temperature=1",
    "gravity=5 | x=3 y=8 | x=5 y=8 | [link] a=1 x=4 y=8.5 | [link] a=1 b=2 kind=spring stiffness=9",
    "gravity=2 | count=30 radius=0.2 | [right] to=12 speed=2 | [floor] temperature=5 | [probe] | "
    "[wall] points=\"1,3 3,2\" | [arc] x=2 y=6 radius=1 | [event] time=2 set=wall1.thickness=0.1",
    "gravity=9.8 | x=12 y=0.5 | x=12 y=1.5 | x=1 y=0.9 vx=1.5 | x=2 y=8",
    "solver=mirror gravity=1 | count=5 temperature=3",
};

/* Runs a scene whole, and again with a save and a load at each of several stops. */
static Engine run_both_ways(const char *scene, double time)
{
    Engine whole = engine_of(scene);
    Engine broken = engine_of(scene);
    Archive kept = {0};
    for (int stop = 1; stop < 12; stop++) {
        run_to(&broken, stop * time / 12.7);
        FILE *file = tmpfile();
        Archive archive = archive_open(file, false);
        engine_save(&broken, &archive);
        archive_seal(&archive);
        rewind(file);
        ck_assert(archive_is_sealed(file));
        rewind(file);
        engine_free(&broken);
        archive_free(&kept);
        broken = engine_of(scene);
        kept = archive_open(file, true);
        ck_assert_int_eq(engine_load(&broken, &kept), LOADED_EXACTLY);
        fclose(file);
    }
    ck_assert_uint_eq(fingerprint(run_to(&broken, time)), fingerprint(run_to(&whole, time)));
    engine_free(&broken);
    archive_free(&kept);
    return whole;
}

TEST_EACH(a_loaded_engine_goes_on_with_the_same_bits, 9)
{
    Engine engine = run_both_ways(scenes[_i], 8);
    engine_free(&engine);
}
END_TEST

/* A later process has nothing at the addresses of the one that saved. */
TEST(a_loaded_string_runs_over_its_own_points)
{
    const char *scene = "gravity=9.8 | x=2 y=5 mass=2 | x=4 y=1 | [link] a=1 b=2 over=\"2,8 4,8\"";
    Engine whole = engine_of(scene);
    Engine saved = engine_of(scene);
    Engine loaded = engine_of(scene);
    const Polyline over = run_to(&saved, 0.3)->apparatus.lists[THING_LINK].parts[0].link.over;
    FILE *file = tmpfile();
    ck_assert_ptr_nonnull(file);
    Archive archive = archive_open(file, false);
    engine_save(&saved, &archive);
    archive_seal(&archive);
    memset((void *)over.points, 0, over.count * sizeof *over.points);
    ck_assert_int_eq(fseek(file, 0, SEEK_SET), 0);
    archive = archive_open(file, true);
    ck_assert_int_eq(engine_load(&loaded, &archive), LOADED_EXACTLY);
    fclose(file);
    ck_assert_uint_eq(fingerprint(run_to(&loaded, 1)), fingerprint(run_to(&whole, 1)));
    engine_free(&whole);
    engine_free(&saved);
    engine_free(&loaded);
    archive_free(&archive);
}
END_TEST

static const char *maybe(Random *random, double chance, const char *text)
{
    return random_between(random, 0, 1) < chance ? text : "";
}

static char *random_mixture(int seed)
{
    static const char *const worlds[] = {"gravity=9.8", "deceleration=0.3", "boundary=periodic",
                                         "gravity=3"};
    static const char *const features[] = {" friction=0.6 spin_restitution=0.5",
                                           " rolling_friction=0.05",
                                           " solver=contact",
                                           " | [link] a=1 x=3 y=8",
                                           " | [link] a=1 b=2 kind=spring stiffness=200",
                                           " | [wall] points=\"2,3 6,2 10,3\"",
                                           " | [peg] x=11 y=6 rows=2 columns=3 spacing=1.4",
                                           " | [arc] x=13 y=2.5 radius=1.5 from=150 to=30",
                                           " | [source] x=6..7 y=8.3 radius=0.15 rate=4",
                                           " | [pocket] x=8 y=0.8 radius=0.7",
                                           " | [event] time=1 burst=\"1 2\" energy=30",
                                           " | [event] time=2.5 set=stick=yes"};
    static const char *const sides[] = {" | [right] to=4 speed=2",
                                        " | [floor] amplitude=0.1 frequency=2",
                                        " | [left] temperature=4"};
    Random random = {(uint64_t)seed};
    char *text = format("seed=%d restitution=%g %s", seed, seed % 5 / 4.0, worlds[seed % 4]);
    for (size_t i = 0; i < COUNT_OF(features); i++)
        text = format("%s%s", text, maybe(&random, 0.4, features[i]));
    for (size_t i = 0; seed % 4 != 2 && i < COUNT_OF(sides); i++)
        text = format("%s%s", text, maybe(&random, 0.3, sides[i]));
    return format("%s | x=4 y=6.5 radius=0.3 mass=5 | x=5.5 y=6.5 radius=0.2 vx=2 | count=20 "
                  "radius=0.12..0.3 "
                  "mass=1..5 temperature=9",
                  text);
}

TEST_EACH(a_random_mixture_of_features_keeps_its_ledger_and_its_balls, 24)
{
    Engine engine = run_both_ways(random_mixture(_i), 3);
    const World *world = &engine.world;
    ASSERT_NEAR(drift_of(world) / (world->ledger.start + fabs(world->ledger.added)), 0, 5e-3);
    ASSERT_NEAR(world->ledger.deepest_overlap, 0, OVERLAP_BOUND);
    ASSERT_NEAR(pairs_deepest_overlap(world), 0, OVERLAP_BOUND);
    engine_free(&engine);
}
END_TEST
