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
    "solver=mirror gravity=1 | count=5 temperature=3",
};

TEST_EACH(a_loaded_engine_goes_on_with_the_same_bits, 8)
{
    Engine whole = engine_of(scenes[_i]);
    Engine broken = engine_of(scenes[_i]);
    Archive kept = {0};
    for (int stop = 1; stop < 12; stop++) {
        run_to(&broken, stop * 0.63);
        FILE *file = tmpfile();
        Archive archive = archive_open(file, false);
        engine_save(&broken, &archive);
        archive_seal(&archive);
        rewind(file);
        ck_assert(archive_is_sealed(file));
        rewind(file);
        engine_free(&broken);
        archive_free(&kept);
        broken = engine_of(scenes[_i]);
        kept = archive_open(file, true);
        ck_assert_int_eq(engine_load(&broken, &kept), LOADED_EXACTLY);
        fclose(file);
    }
    ck_assert_uint_eq(fingerprint(run_to(&broken, 8)), fingerprint(run_to(&whole, 8)));
    engine_free(&whole);
    engine_free(&broken);
    archive_free(&kept);
}
END_TEST
