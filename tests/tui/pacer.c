/* The pacer on a modelled link, with a modelled clock. */
#include "tui/pacer.h"
#include "test.h"

typedef struct {
    double frames_a_second;
    double longest_delay; /* from sending a frame to its showing */
    size_t most_in_flight;
    bool lean;
} Traffic;

/* Frames want `rich` bytes, or half that when lean. The first five seconds are not counted. */
static Traffic drive(double rate, double round_trip, double rich, double fps, int lost_answer)
{
    enum { MOST_FRAMES = 4000, MILLISECONDS = 25000, SETTLED = 5000 };
    static double answers[MOST_FRAMES];
    Pacer pacer = pacer_new(fps);
    Traffic traffic = {0};
    double link_free = 0;
    int asked = 0;
    int answered = 0;
    for (int tick = 0; tick < MILLISECONDS; tick++) {
        const double now = 100 + tick / 1000.0;
        for (; answered < asked && answers[answered] <= now; answered++)
            if (answered != lost_answer)
                pacer_answered(&pacer, now);
        if (now < pacer_next_frame(&pacer, false))
            continue;
        const double bytes =
            tick == 0 ? 0 : fmin(pacer.lean ? rich / 2 : rich, pacer_budget(&pacer));
        link_free = fmax(link_free, now) + bytes / rate;
        if (pacer_sent(&pacer, now, bytes))
            answers[asked++] = link_free + round_trip;
        if (tick >= SETTLED) {
            traffic.frames_a_second += 1000.0 / (MILLISECONDS - SETTLED);
            traffic.longest_delay = fmax(traffic.longest_delay, link_free - now + round_trip / 2);
            traffic.most_in_flight =
                pacer.in_flight > traffic.most_in_flight ? pacer.in_flight : traffic.most_in_flight;
        }
    }
    traffic.lean = pacer.lean;
    return traffic;
}

TEST_EACH(a_slow_link_is_kept_busy_but_never_queued_up, 2)
{
    const Traffic traffic = drive(16000, 0.2, _i ? 40000 : 3700, 60, -1);
    ck_assert(traffic.lean && traffic.most_in_flight <= 4);
    ck_assert_double_lt(traffic.longest_delay, 0.4);
    ck_assert_double_gt(traffic.frames_a_second, 6);
}
END_TEST

TEST(a_fast_distant_link_gets_every_frame)
{
    const Traffic traffic = drive(1e6, 0.2, 8700, 60, -1);
    ck_assert(!traffic.lean && traffic.frames_a_second > 55 && traffic.longest_delay < 0.15);
}
END_TEST

TEST(the_frame_rate_is_capped)
{
    ASSERT_NEAR(drive(1e8, 0.001, 3700, 7, -1).frames_a_second, 7, 0.1);
}
END_TEST

TEST(a_lost_answer_does_not_stop_the_frames)
{
    ck_assert_double_gt(drive(1e8, 0.001, 3700, 60, 3).frames_a_second, 50);
}
END_TEST

TEST(with_every_answer_overdue_one_more_frame_goes)
{
    Pacer pacer = pacer_new(60);
    pacer_sent(&pacer, 100, 0);
    pacer_answered(&pacer, 100.01);
    double now = 100.01;
    for (; pacer_next_frame(&pacer, false) < now + 1; now += 0.02)
        pacer_sent(&pacer, now, 100);
    const double window = pacer.window;
    ck_assert(pacer_next_frame(&pacer, false) < now + 2 && pacer_sent(&pacer, now + 2, 100));
    ck_assert(pacer.window > window);
}
END_TEST

TEST(frames_that_take_most_of_their_slot_to_make_keep_the_rate)
{
    Pacer pacer = pacer_new(60);
    double now = 100;
    for (int frame = 0; frame <= 600; frame++) {
        now = fmax(now, pacer_next_frame(&pacer, false)) + 0.014;
        pacer_sent(&pacer, now, 4000);
        pacer_answered(&pacer, now + 1e-4);
    }
    ASSERT_NEAR(now, 110, 0.02);
}
END_TEST

TEST(a_terminal_that_never_answers_gets_a_modest_rate_and_few_queries)
{
    const Traffic traffic = drive(1e8, 1e9, 3700, 60, -1);
    ASSERT_NEAR(traffic.frames_a_second, 15, 0.5);
    ck_assert_uint_le(traffic.most_in_flight, 3);
}
END_TEST
