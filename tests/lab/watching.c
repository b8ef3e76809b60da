/* Live values, and stops on the screen. */
#include "desk.h"
#include "render/panels/shown.h"

#define DROP "gravity=10 restitution=0.5 | x=8 y=5.5 vy=0 name=ball"

static double shown(const Desk *desk, size_t column)
{
    return desk->lab->player->records.shown.values[column];
}

TEST(a_scene_brings_its_readouts_and_their_plots_come_first)
{
    Desk desk = desk_open("show=ball.y,ball.vy.min " DROP);
    ASSERT_HAS(desk_screen(&desk), "ball.y 5.5 m");
    desk_type(&desk, " ");
    desk_wait(&desk, 1.5, 0.05);
    ASSERT_HAS(desk_screen(&desk), "ball.vy.min -10 m/s");
    desk_type(&desk, " p");
    ASSERT_HAS(desk_screen(&desk), "length (m)");
    desk_type(&desk, "p");
    ASSERT_HAS(desk_screen(&desk), "velocity (m/s)");
    desk_type(&desk, "i");
    ASSERT_HAS(desk_screen(&desk), "ball.vy.min ? m/s");
    desk_close(&desk);
}
END_TEST

TEST(a_balls_first_readout_has_its_colour_and_no_other_does)
{
    Desk desk = desk_open("show=energy,ball1.y,ball1.x | x=8 y=5 color=orange");
    const Shown *values = &desk.lab->player->records.shown;
    const World *world = desk_world(&desk);
    const Color inks[] = {shown_ink(values, world, 0), shown_ink(values, world, 1),
                          shown_ink(values, world, 2)};
    ck_assert_uint_eq(inks[1], world->tags[0].color);
    ck_assert(inks[0] != inks[1] && inks[2] != inks[1] && inks[2] != inks[0]);
    desk_close(&desk);
}
END_TEST

TEST(they_are_chosen_at_the_colon_and_measure_from_the_start)
{
    Desk desk = desk_open(DROP);
    desk_type(&desk, " ");
    desk_wait(&desk, 1.5, 0.05);
    desk_type(&desk, " ");
    const uint64_t before = fingerprint(desk_world(&desk));
    desk_type(&desk, ":show=ball.vz\r");
    ASSERT_HAS(desk_screen(&desk), "did you mean vx?");
    desk_type(&desk, "\x03:show=ball.speed.max\r");
    ASSERT_HAS(desk_screen(&desk), "ball.speed.max 10 m/s");
    ck_assert_uint_eq(fingerprint(desk_world(&desk)), before);
    desk_type(&desk, "r");
    ASSERT_HAS(desk_screen(&desk), "ball.speed.max 0 m/s");
    desk_type(&desk, ":ball.mass=3\r:show=\r");
    ASSERT_LACKS(desk_screen(&desk), "speed.max");
    ck_assert_double_eq(desk_world(&desk)->balls[0].mass, 3);
    desk_close(&desk);
}
END_TEST

TEST(a_lesson_still_opens_after_what_it_shows_is_renamed)
{
    Desk desk = desk_open("ballistic");
    desk_type(&desk, ":show=block.y.max,bullet.x\r:block.name=brick\rs\x15mine\r");
    ASSERT_HAS(read_file("mine.ini"), "show = \"ball2.y.max, bullet.x\"");
    desk_close(&desk);
}
END_TEST

TEST(a_suffix_forgets_what_a_rewind_undoes)
{
    Desk desk = desk_open("show=ball.vy.min,ball.vy.max,ball.y.mean " DROP);
    desk_type(&desk, " ");
    desk_wait(&desk, 1.2, 0.05);
    desk_type(&desk, " ");
    for (int i = 0; i < 30; i++)
        desk_type(&desk, ",");
    const double time = desk_world(&desk)->time;
    ck_assert_double_lt(time, 1);
    ASSERT_NEAR(shown(&desk, 0), -10 * time, 1e-9);
    ASSERT_NEAR(shown(&desk, 1), 0, 1e-9);
    ASSERT_NEAR(shown(&desk, 2), 5.5 - 5 * time * time / 3, 1e-9);
    desk_type(&desk, ":e=0.2\r ");
    desk_wait(&desk, 0.6, 0.05);
    ASSERT_NEAR(shown(&desk, 1), 2, 1e-9);
    desk_close(&desk);
}
END_TEST

TEST(a_stop_pauses_each_time_that_it_comes_true)
{
    static const char *const stops[] = {"ball.vy<-4.5"};
    Desk desk = desk_open(DROP);
    lab_watch(desk.lab, (WatchRequest){NULL, stops, 1});
    const double times[] = {0.45, 1.95};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        desk_type(&desk, " ");
        desk_wait(&desk, 3, 0.07);
        ASSERT_NEAR(desk_world(&desk)->time, times[i], 1e-12);
        ASSERT_HAS(desk_screen(&desk), "stopped, as ball.vy<-4.5");
    }
    desk_type(&desk, ",,, ");
    desk_wait(&desk, 1, 0.07);
    ASSERT_NEAR(desk_world(&desk)->time, 1.95, 1e-12);
    desk_close(&desk);
}
END_TEST

TEST(an_event_that_waits_is_replayed_and_heeds_edits)
{
    Desk desk = desk_open("boundary=open | x=0 y=0 vx=2 | [event] when=ball1.x>3 set=gravity=10");
    desk_type(&desk, " ");
    desk_wait(&desk, 1, 0.05);
    desk_type(&desk, " :ball1.vx=4\r");
    const double fires = desk_world(&desk)->time + (3 - desk_world(&desk)->balls[0].position.x) / 4;
    desk_type(&desk, " ");
    desk_wait(&desk, 1, 0.05);
    desk_type(&desk, " ");
    const World *world = desk_world(&desk);
    ASSERT_NEAR(world->balls[0].velocity.y, -10 * (world->time - fires), 1e-12);
    const Moment now = player_moment(desk.lab->player);
    const uint64_t before = fingerprint(world);
    const Moment moments[] = {{0.3, ANY_TICK}, now};
    Error error;
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        player_seek(desk.lab->player, moments[i]);
        while (desk.lab->player->task != TASK_NONE)
            ck_assert(player_work(desk.lab->player, &error));
        ck_assert_double_eq(desk_world(&desk)->rules.gravity, i == 0 ? 0 : 10);
    }
    ck_assert_uint_eq(fingerprint(desk_world(&desk)), before);
    desk_close(&desk);
}
END_TEST
