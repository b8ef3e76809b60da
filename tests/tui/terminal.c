/* The real program on a pty. */
#include "base/clock.h"
#include "pty.h"
#include "shell.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define CLEAR "\033[2J"
#define QUERY "\033[5n"

static void quit(Pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void await_time(Pty *pty, double time)
{
    PTY_AWAIT(pty, pty_number(pty, " t=") >= time);
}

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text < 127)
        text++;
    return !*text;
}

static bool has_colour(const Pty *pty)
{
    return strstr(pty->raw, "\033[38") || strstr(pty->raw, "\033[31m");
}

TEST(keys_reach_the_program_and_its_screen_the_terminal)
{
    Pty *pty = pty_start("exec carom", 80, 24);
    PTY_AWAIT(pty, pty_number(pty, "hits ") >= 1);
    pty_type(pty, " E?");
    pty_await(pty, "next, previous collision");
    pty_type(pty, "\033");
    pty_await_gone(pty, "next, previous collision");
    pty_await(pty, "PAUSED");
    pty_await(pty, "e=0.93");
    quit(pty);
}
END_TEST

static const struct {
    const char *start;
    bool ascii, colour;
} terminals[] = {
    {"TERM=xterm-256color carom", false, true},
    {"TERM=tmux-256color carom", false, true},
    {"TERM=screen carom", false, true},
    {"TERM=xterm carom", false, true},
    {"TERM=xterm-direct carom", false, true},
    {"TERM=linux carom", true, true},
    {"TERM=vt100 carom", true, false},
    {"TERM=vte-256color carom", false, true},
    {"TERM=never-heard-of-it carom", false, true},
    {"NO_COLOR=1 carom", false, false},
    {"carom --color never --glyphs ascii --no-mouse", true, false},
    {"LC_ALL=C carom", true, true},
    {"LC_ALL=C carom --glyphs half", false, true},
    {"LC_ALL=xx_XX.UTF-8 carom", false, true},
    {"carom --fps 5", false, true},
    {"LINES=9 COLUMNS=30 carom", false, true},
    {"carom pair -r scene -t 0 | carom -", false, true},
};

TEST_EACH(every_terminal_gets_what_it_can_show, COUNT_OF(terminals))
{
    Pty *pty = pty_start(format("%s -p", terminals[_i].start), 80, 24);
    pty_await(pty, "? help  q quit");
    /* A notice is on the last row to be sent. */
    pty_type(pty, ",");
    pty_await(pty, "this is the start");
    ASSERT_HAS(pty_text(pty), "exact  PAUSED");
    ck_assert_int_eq(is_ascii(pty_text(pty)), terminals[_i].ascii);
    ck_assert_int_eq(has_colour(pty), terminals[_i].colour);
    /* The background is painted, so that a light terminal looks the same. */
    const VTermScreenCell corner = pty_cell(pty, 0, 0);
    ck_assert_int_eq(!VTERM_COLOR_IS_DEFAULT_BG(&corner.bg), terminals[_i].colour);
    quit(pty);
}
END_TEST

TEST_EACH(a_dumb_terminal_is_refused, 2)
{
    Pty *pty = pty_start(_i ? "TERM= carom" : "TERM=dumb carom", 200, 24);
    const int status = pty_await_exit(pty);
    ck_assert_int_eq(WEXITSTATUS(status), 1);
    ASSERT_HAS(pty_text(pty), "ssh -t");
    ASSERT_HAS(pty_text(pty), "--report");
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

TEST(resizing_changes_the_view_and_never_the_world)
{
    static const int sizes[][2] = {{1, 1}, {2, 40}, {500, 150}, {9, 3}, {80, 24}};
    Pty *pty = pty_start("exec carom --speed 4", 80, 24);
    await_time(pty, 0.1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const size_t before = pty->raw_length;
        pty_resize(pty, sizes[i][0], sizes[i][1]);
        PTY_AWAIT(pty, strstr(pty->raw + before, CLEAR));
    }
    pty_type(pty, " s\tresized\r");
    pty_await(pty, "as resized.ini");
    quit(pty);
    const char *saved = read_file("resized.ini");
    const double time = strtod(strstr(saved, "t=") + 2, NULL);
    ck_assert(time > 0 && strcmp(saved, output_of(format("carom -r scene -t %.17g", time))) == 0);
}
END_TEST

TEST(the_mouse_throws_past_column_223)
{
    write_file("wide", "[world]\nwidth=298\nheight=50\n[ball]\nx=250\nradius=6\ncolor=blue\n");
    Pty *pty = pty_start("exec carom wide", 300, 30);
    pty_await(pty, "energy 0 ");
    pty_type(pty, "\033[<0;251;14M");
    pty_await(pty, "velocity");
    PTY_AWAIT(pty, pty_cell(pty, 250, 13).bg.indexed.idx == 196);
    /* The release itself moves, so it throws however late it is read. How fast is the lab's test.
     */
    pty_type(pty, "\033[<32;250;14M\033[<0;248;14m s\tthrown\r");
    pty_await(pty, "as thrown.ini");
    quit(pty);
    ck_assert(cell_in(output_of("carom thrown.ini -r state -t 0"), 0, "vx") < -0.01);
}
END_TEST

TEST(frames_in_flight_are_bounded_until_the_terminal_answers)
{
    Pty *pty = pty_start("exec carom gas", 80, 24);
    const double start = clock_now();
    /* Only the first queries are answered, so the window is still at most four frames. */
    pty->mute = true;
    PTY_AWAIT(pty, pty->held_length > 0);
    pty_release_answers(pty);
    await_time(pty, 1);
    /* One more frame is risked every two seconds, in case an answer was lost. */
    const int unanswered = count_of(format("%.*s", (int)pty->held_length, pty->held), "\033[0n");
    ck_assert_int_gt(unanswered, 0);
    ck_assert_double_le(unanswered, 4 + (clock_now() - start) / 2);
    const int asked = count_of(pty->raw, QUERY);
    pty->mute = false;
    pty_release_answers(pty);
    PTY_AWAIT(pty, count_of(pty->raw, QUERY) > asked + 64);
    quit(pty);
}
END_TEST

TEST(the_round_trip_is_timed_before_the_screen_is_cleared)
{
    /* It cannot erase in colour, so it is cleared with blanks. */
    Pty *pty = pty_start("TERM=screen-256color exec carom", 80, 24);
    pty_await(pty, "quit");
    ASSERT_HAS(pty->raw, QUERY);
    ck_assert_int_lt(strstr(pty->raw, QUERY) - pty->raw, 100);
    quit(pty);
}
END_TEST

TEST(a_terminal_that_never_answers_still_works)
{
    Pty *pty = pty_start("exec carom", 80, 24);
    pty->mute = true;
    await_time(pty, 2);
    pty_type(pty, " ");
    pty_await(pty, "PAUSED");
    ck_assert_int_le(count_of(pty->raw, QUERY), 3);
    quit(pty);
}
END_TEST

static bool sleeps_for_a_second(Pty *pty)
{
    const char *schedule =
        format("grep -e State -e ctxt_switches /proc/%d/status", (int)pty->child);
    const char *before = output_of(schedule);
    return strstr(before, "sleeping") && pty_pump(pty, 1) == 0 &&
           strcmp(output_of(schedule), before) == 0;
}

TEST(paused_it_sends_nothing_and_never_wakes)
{
    Pty *pty = pty_start("exec carom pile -p", 80, 24);
    pty_type(pty, "...\tp");
    pty_await(pty, "kinetic");
    PTY_AWAIT(pty, sleeps_for_a_second(pty));
    quit(pty);
}
END_TEST

TEST(at_rest_it_sends_a_few_frames_for_the_clock)
{
    write_file("rest", "[world]\n[fill]\ncount=50\nradius=0.1\n");
    Pty *pty = pty_start("exec carom rest", 80, 24);
    await_time(pty, 0.5);
    const int before = count_of(pty->raw, QUERY);
    const double start = pty_number(pty, " t=");
    await_time(pty, start + 0.5);
    ck_assert_double_le(count_of(pty->raw, QUERY) - before,
                        2 + 4 * (pty_number(pty, " t=") - start));
    quit(pty);
}
END_TEST

TEST(a_scene_that_is_too_heavy_says_so_and_still_takes_keys)
{
    /* Thirty years of a gas in each second, without end: no machine keeps up. */
    Pty *pty = pty_start("exec carom gas -s timescale=1e9", 80, 24);
    pty_await(pty, "slowed to");
    pty_type(pty, " ");
    pty_await(pty, "PAUSED");
    quit(pty);
}
END_TEST

static const int endings[] = {0, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT};

TEST_EACH(every_way_out_restores_the_terminal_and_leaves_no_answers, COUNT_OF(endings))
{
    Pty *pty = pty_start("exec carom", 80, 24);
    await_time(pty, 0.5);
    /* Answers are still on their way when the end comes, as on a distant link. */
    pty->mute = true;
    PTY_AWAIT(pty, pty->held_length > 0);
    if (endings[_i])
        kill(pty->child, endings[_i]);
    else
        pty_type(pty, "\003");
    PTY_AWAIT(pty, strstr(pty->raw, "?1000l"));
    pty->mute = false;
    pty_release_answers(pty);
    const int status = pty_await_exit(pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == (endings[_i] ? endings[_i] : SIGINT));
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

TEST(ctrl_z_hands_the_terminal_back_and_fg_takes_it_again)
{
    Pty *pty = pty_start("set -m; carom; echo suspended; read -r line; fg", 80, 24);
    pty_await(pty, "t=");
    pty_type(pty, "\032");
    pty_await(pty, "suspended");
    pty_assert_restored(pty);
    pty_type(pty, "\n");
    await_time(pty, 0);
    await_time(pty, pty_number(pty, " t=") + 0.2);
    ck_assert_int_eq(count_of(pty->raw, "?1006h"), 2);
    quit(pty);
}
END_TEST

TEST(a_suspended_program_can_be_killed)
{
    Pty *pty = pty_start("set -m; carom; kill %1; bg; wait %1; echo ended by $?", 80, 24);
    pty_await(pty, "t=");
    pty_type(pty, "\032");
    pty_await(pty, "ended by 143");
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

/* The shell sees the job stop for the terminal before it kills it. */
#define KILL_ONCE_STOPPED                                                                          \
    "until jobs >list; grep -q Stopped list; do sleep 0.05; done; kill %1; bg; wait %1; echo "     \
    "ended by $?"

TEST_EACH(a_program_in_the_background_can_be_killed, 2)
{
    Pty *pty = pty_start(_i ? "set -m; carom; bg; " KILL_ONCE_STOPPED
                            : "set -m; carom & " KILL_ONCE_STOPPED,
                         80, 24);
    if (_i) {
        pty_await(pty, "t=");
        pty_type(pty, "\032");
    }
    pty_await(pty, "ended by 143");
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

TEST(ctrl_s_and_ctrl_c_arrive_as_keys_and_pastes_are_marked)
{
    Pty *pty = pty_start("exec carom pair -p", 80, 24);
    pty_await(pty, "quit");
    ASSERT_HAS(pty->raw, "?2004h");
    pty_type(pty, ":gravity=3\003\023kept\r");
    pty_await(pty, "saved kept");
    quit(pty);
    ASSERT_LACKS(read_file("kept.ini"), "gravity = 3");
}
END_TEST

TEST_EACH(a_closed_pty_ends_the_program_even_if_hangups_are_ignored, 2)
{
    Pty *pty = pty_start(_i ? "trap '' HUP; exec carom -p" : "trap '' HUP; exec carom", 80, 24);
    pty_await(pty, "t=");
    close(pty->master);
    pty->master = -1;
    ck_assert(WIFEXITED(pty_await_exit(pty)));
    pty_close(pty);
}
END_TEST
