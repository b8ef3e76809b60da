/* How often a lab needs a frame, by a clock of the test's own. */
#include "lab/idle.h"
#include "desk.h"

static const double FRAME = 1 / 64.0; /* s */

/* Does what the loop does, and returns the number of frames. */
static int play(Desk *desk, double seconds)
{
    int frames = 0;
    for (int i = 0; i < (int)round(seconds / FRAME); i++) {
        desk->lab->changed = false;
        desk_wait(desk, FRAME, FRAME);
        if (lab_wants_frame(desk->lab, desk->now)) {
            idle_review(desk->lab);
            frames++;
        }
    }
    return frames;
}

static Desk running(const char *scene)
{
    Desk desk = desk_open(scene);
    desk_type(&desk, " ");
    return desk;
}

static const struct {
    const char *scene;
    int frames; /* in a second */
} paces[] = {
    {"gravity=9.8 restitution=0.1 | y=1", 4},
    {"deceleration=2 | vx=1", 4},
    {"gravity=9.8 friction=0.6 | y=0.5 vx=0.001", 4},
    {"| vx=0.1", 64},
    {"| spin=1", 64},
    {"deceleration=1 | vx=2", 64}, /* it has stopped, but its trail has not */
};

TEST_EACH(only_what_can_be_seen_to_move_gets_every_frame_and_the_clock_keeps_time, COUNT_OF(paces))
{
    Desk desk = running(paces[_i].scene);
    play(&desk, paces[_i].frames == 4 ? 4 : 3);
    ck_assert_int_eq(play(&desk, 1), paces[_i].frames);
    ASSERT_NEAR(desk_world(&desk)->time, desk.now - 1, 0.25);
    ASSERT_LACKS(desk_screen(&desk), "slowed");
    desk_close(&desk);
}
END_TEST

/* Each starts something from rest. Among so many balls there are no trails to wait for. */
static const char *const schedules[] = {"[event]\ntime=2.1\nset=gravity=1\n",
                                        "[event]\ntime=2.1\nset=right.to=2\n",
                                        "[source]\nstart=2.1\nx=15\nvy=1\nradius=0.1\n"};

TEST_EACH(what_is_due_comes_on_time_and_is_shown_in_every_frame, COUNT_OF(schedules))
{
    write_file("due.ini",
               format("[world]\n[fill]\ncount=50\nradius=0.1\nright=9\n%s", schedules[_i]));
    Desk desk = running("due.ini");
    play(&desk, 1);
    ck_assert_int_eq(play(&desk, 1), 4);
    play(&desk, 7 * FRAME);
    ck_assert_double_ge(desk_world(&desk)->time, 2.1);
    ck_assert_int_eq(play(&desk, 0.5), 32);
    desk_close(&desk);
}
END_TEST

TEST(a_key_ends_the_wait_without_a_jump_and_is_replayed_on_time)
{
    Desk desk = running("| count=50 radius=0.1");
    play(&desk, 1);
    while (playback_idle_until(&desk.lab->playback) > desk.now + 2 * FRAME)
        play(&desk, FRAME);
    const double pressed = desk_world(&desk)->time;
    desk_type(&desk, "G");
    ck_assert_int_eq(play(&desk, 0.25), 16);
    ASSERT_NEAR(desk_world(&desk)->time, pressed + 0.25, 1e-9);

    while (desk_world(&desk)->time > 0.1)
        desk_type(&desk, ",");
    desk_type(&desk, " ");
    while (player_rules(desk.lab->player)->gravity == 0)
        play(&desk, FRAME);
    ASSERT_NEAR(desk_world(&desk)->time, pressed, FRAME);
    desk_close(&desk);
}
END_TEST

TEST(idle_time_is_made_up_in_full_by_a_world_that_only_just_keeps_up)
{
    Playback playback = {.speed = 1};
    playback_advance(&playback, 0, 1, 0);
    playback_idle(&playback, 0.25);
    for (int i = 0; i < 40; i++)
        playback_advance(&playback, 1.1 * i * FRAME, 1, 0.25 + i * FRAME);
    ASSERT_NEAR(playback.goal, 0.25 + 39 * FRAME, 1e-12);
}
END_TEST
