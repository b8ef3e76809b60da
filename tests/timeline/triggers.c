/* Events that wait for a condition. */
#include "shell.h"
#include "timeline/agenda.h"
#include "worlds.h"

#define GATE "boundary=open | x=0 y=0 vx=2 | [event] when=\"ball1.x > 3\" set=gravity=10"

static const World *run_with_events(Engine *engine, double time, double slice)
{
    Error error;
    for (double until = 0; until < time;) {
        until = fmin(until + slice, time);
        Run run = {.until = until, .last_tick = ANY_TICK, .last_work = UINT64_MAX};
        ck_assert_int_eq(agenda_run(engine, &run, &error), RUN_ARRIVED);
    }
    return engine_world(engine);
}

TEST(an_event_fires_once_at_its_instant)
{
    Engine engine = engine_of(GATE);
    const World *world = run_with_events(&engine, 2.5, 1);
    ASSERT_NEAR(world->balls[0].position.y, -5, 1e-12);
    ck_assert_int_eq(world->apparatus.lists[THING_EVENT].count, 0);
    engine_free(&engine);
}
END_TEST

static const char *const worlds[] = {
    "gravity=10 restitution=0.8 | count=9 speed=3 | [event] when=wall_hits>=7 set=restitution=0.3 "
    "| "
    "[event] when=kinetic<30 burst=\"1 2\" energy=90",
    "| count=100 radius=0.1 speed=4 | [left] to=6 speed=4 | [event] when=pressure>9 set=left.to=0",
    "gravity=10 | x=9 y=5 | [link] a=1 x=7 y=6 | [event] when=link1.angle<0 remove=link1",
};

TEST_EACH(how_a_run_is_cut_does_not_move_an_event, COUNT_OF(worlds))
{
    Engine whole = engine_of(worlds[_i]);
    Engine cut = engine_of(worlds[_i]);
    ck_assert_uint_eq(fingerprint(run_with_events(&whole, 4, 4)),
                      fingerprint(run_with_events(&cut, 4, 0.0137)));
    ck_assert_int_eq(engine_world(&cut)->apparatus.lists[THING_EVENT].count, 0);
    engine_free(&whole);
    engine_free(&cut);
}
END_TEST

static const double gravities[] = {1.62, 9.8, 25};

TEST_EACH(the_loop_is_looped_under_any_gravity, COUNT_OF(gravities))
{
    const char *got = output_of(format("carom loop -g %g --stop 'ball1.x>14' -t 20 -r summary "
                                       "--show stopped,ball1.vx.min",
                                       gravities[_i]));
    ASSERT_HAS(got, "stopped 1");
    /* Rolling, it keeps 5/7 of the 1.5 m that it has fallen to the top, as speed. */
    ck_assert_double_lt(value_in(got, "ball1.vx.min"),
                        -sqrt(2 * gravities[_i] * 1.5 * 5 / 7) * 0.99);
}
END_TEST

TEST(a_saved_scene_goes_on_waiting)
{
    write_file("s", "[world]\nshow = gone.x, kept.y.max, px\n"
                    "[ball]\nx=8\ny=2\nvx=15\nname=kept\n[ball]\nx=2\ny=7\nname=gone\n"
                    "[event]\ntime=0.2\nremove=ball2\n[event]\ntime=0.3\nset=ball1.name=new\n"
                    "[event]\nwhen=wall_hits>=3\nset=ball1.vy=1\n"
                    "[event]\nwhen=gone.x>3\nset=g=1\n[event]\nwhen=kept.y>2.25\nset=ball1.vy=2\n");
    output_of("carom s -t 1 -r scene -o saved");
    ASSERT_HAS(read_file("saved"), "format = 3\nshow = \"ball1.y.max, px\"");
    ASSERT_NEAR(cell_in(output_of("carom s -t 3 -r state"), 0, "y"), 2.75, 1e-12);
    ASSERT_NEAR(cell_in(output_of("carom saved -t 2 -r state"), 0, "y"), 2.75, 1e-12);
}
END_TEST

static const char *const faults[][2] = {
    {"when = ball1.z > 1\nset = g=1", "s:3: event1: unknown quantity 'z'"},
    {"when = ball1.x.max > 1\nset = g=1", "s:3: event1: the condition of an event takes no suffix"},
    {"when = rest\ntime = 1\nset = g=1", "s:4: "},
    {"when = rest\nremove = wall1", "there is no wall1"},
    {"set = g=1", "needs the key time"},
    {"time = 1\nset = g=1\n[world]\nshow = px, bob.x", "s:6: show: nothing is called 'bob'"},
};

TEST_EACH(a_scene_is_refused_for_what_it_names, COUNT_OF(faults))
{
    write_file("s", format("[ball]\n[event]\n%s\n", faults[_i][0]));
    const Outcome outcome = shell("carom s -r summary");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, faults[_i][1]);
}
END_TEST
