#include "pty.h"
#include "report/report.h"
#include "shell.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *command;
    int status;
    const char *message;
} failures[] = {
    {"carom --frobnicate", 2, "unknown or ambiguous option '--frobnicate'"},
    {"carom -X", 2, "unknown option '-X'"},
    {"carom -e", 2, "--restitution: a value is missing"},
    {"carom --paused=1", 2, "--paused: it takes no value"},
    {"carom -e 2 -r state", 2, "--restitution: restitution must be from 0 to 1, not 2"},
    {"carom -r sumary", 2, "--report: use summary, series,"},
    {"carom -r state -t -1", 2, "--until: '-1' is not a number from 0"},
    {"carom -r state -t 5kg", 2, "--until: 'kg' is not a unit for the value; use one of: s ms"},
    {"carom -r series --every 0", 2, "--every:"},
    {"carom -r series --every 1e-30", 2, "samples, past the limit"},
    {"carom -r series --from 11", 2, "--from: 11 is after the end"},
    {"carom -r frame --size 80", 2, "--size: '80' is not a size"},
    {"carom --digits 0", 2, "--digits: '0' is not a whole number from 1 to 17"},
    {"carom --digits 2.5", 2, "--digits: '2.5' is not a whole number"},
    {"carom --digits 18", 2, "--digits: '18' is not a whole number"},
    {"carom --speed 1/65", 2, "--speed:"},
    {"carom --glyphs big", 2, "use auto, quad, half, ascii or pixels"},
    {"carom -o file", 2, "--output: it goes with a report"},
    {"carom pair gas", 2, "give one scene"},
    {"carom -s gravty=1", 2, "the nearest world key is 'gravity'"},
    {"carom -s mass=1", 2, "write ball1.mass"},
    {"carom -s gravity", 2, "is not KEY=VALUE"},
    {"carom -s wall.x=1", 2, "'wall.' names nothing"},
    {"carom -s ball1.id=5", 2, "a ball keeps its id"},
    {"carom -s ball9.mass=1", 2, "there is no ball 9"},
    {"carom -s ball1.radius=9", 2, "is wider than"},
    {"carom pair -n 5", 2, "pair has no [fill]"},
    {"carom cooling -g 1", 2, "periodic world cannot have gravity"},
    {"carom gas -n 3000 -s solver=mirror", 2, "at most 2000 balls"},
    {"carom --ball 'mass=0'", 2, "--ball: mass must be greater than 0"},
    {"carom --ball 'name=\"a'", 2, "never closed"},
    {"carom mases", 1, "did you mean 'masses'?"},
    {"carom nothing.ini", 1, "nothing.ini: no such file or built-in scene"},
    {"carom . -r state", 1, ".: cannot read it"},
    {"carom /dev/zero -r state", 1, "not UTF-8 text"},
    {"yes | carom - -r state", 1, "stdin: the input is larger than the limit"},
    {"printf '[ball]\\nmass=0' | carom - -r state", 1, "stdin:2: mass"},
    {"carom \"$(printf 'a\\033[2J')\"", 1, "a?[2J: no such file"},
    {"carom pile -s solver=exact -r summary", 1, "has come to rest"},
    {"carom -r state -o nowhere/file", 1, "cannot write nowhere/file"},
    {"carom -r state >/dev/full", 1, "cannot write standard output: No space left"},
    {"carom -r series -t 1e6 -o /dev/full", 1, "cannot write /dev/full: No space left"},
    {"carom", 1, "over SSH use ssh -t, or print numbers instead with --report"},
};

TEST_EACH(a_failure_has_its_status_and_one_line_that_names_the_cause, COUNT_OF(failures))
{
    const Outcome outcome = shell(failures[_i].command);
    ASSERT_HAS(outcome.err, failures[_i].message);
    ck_assert_int_eq(outcome.status, failures[_i].status);
    ck_assert(count_of(outcome.err, "carom: ") == 1 && !*outcome.out);
}
END_TEST

TEST(help_list_and_version)
{
    ASSERT_HAS(output_of("carom --help"), "-e, --restitution E");
    ck_assert_str_eq(output_of("(carom -h; carom -l) | awk 'length > 79'"), "");
    ASSERT_HAS(output_of("carom --list | head -n 1"), "masses    Six masses");
    ck_assert_str_eq(output_of("carom -V"), "carom " PACKAGE_VERSION "\n");
}
END_TEST

TEST(short_forms_are_set_and_the_last_wins)
{
    ck_assert_str_eq(
        output_of("carom gas -e 0.1 -e 0.5 -g 2 --seed 4 -n 7 -r state"),
        output_of("carom -s restitution=0.5 -s gravity=2 -s seed=4 -s fill.count=7 -r state gas"));
    ASSERT_HAS(
        output_of(
            "carom pair --ball 'radius=0.1, y=0.2, name=\"a b\"' -s ball3.mass=7 -r state -t 0"),
        "\n3,3,0.2,0,0,0.1,7,green,\"a b\"\n");
}
END_TEST

TEST(a_file_wins_over_a_built_in_name_but_a_folder_does_not)
{
    write_file("pair", "x\n1\n");
    ASSERT_HAS(output_of("carom pair -r summary"), "balls 1\n");
    ASSERT_HAS(output_of("mkdir toss && carom toss -r summary"), "balls 5\n");
}
END_TEST

TEST_EACH(a_failed_run_leaves_the_old_file, 2)
{
    static const char *const commands[] = {"carom pile -s solver=exact -r series -o out",
                                           "ulimit -f 4; carom -r series -o out"};
    write_file("out", "old");
    ck_assert_int_eq(shell(commands[_i]).status, 1);
    ck_assert_str_eq(output_of("ls; cat out"), "out\nold");
    ASSERT_HAS(output_of("carom -r summary -o out && cat out"), "balls 6");
}
END_TEST

TEST(output_to_an_open_file_only_adds_to_it)
{
    ck_assert_str_eq(output_of("echo first >log; carom -r state -o /dev/stdout >>log; carom -r "
                               "state -o /dev/fd/3 3>>log; grep -c -e first -e ^id log"),
                     "3\n");
}
END_TEST

TEST(a_closed_pipe_ends_quietly)
{
    const Outcome outcome =
        shell("(carom gas -r collisions -t 1e5; echo $? >status) | head -n 1; cat status");
    ck_assert_str_eq(outcome.err, "");
    ASSERT_HAS(outcome.out, "b_vy_after\n0\n");
}
END_TEST

TEST_EACH(progress_shows_on_a_terminal_and_ctrl_c_leaves_whole_rows, 2)
{
    write_file("kept", "old");
    Pty *pty = pty_start(
        format("exec carom gas -r series --every 1 -t 1e6 %s", _i ? "-o kept" : ">rows"), 80, 24);
    pty_await(pty, "of 1e+06 (");
    pty_await(pty, " s to go");
    pty_type(pty, "\003");
    const int status = pty_await_exit(pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    ASSERT_LACKS(pty_text(pty), "to go");
    if (_i) {
        ck_assert_str_eq(output_of("ls; cat kept"), "kept\nold");
    } else {
        const char *rows = read_file("rows");
        ck_assert(count_of(rows, "\n") > 1 && rows[strlen(rows) - 1] == '\n');
        ck_assert_int_eq(count_of(rows, ","), 17L * count_of(rows, "\n"));
    }
    pty_close(pty);
}
END_TEST

TEST(a_run_that_passes_the_overlap_bound_says_so)
{
    ASSERT_HAS(
        output_of(
            "carom -s overlap=keep -s solver=contact --ball x=0 --ball x=0.5 -r state -t 1 2>&1"),
        "an overlap reached 100%");
}
END_TEST

TEST(options_take_units_and_fractions)
{
    ck_assert_str_eq(
        output_of("carom -e 1/2 -g '50 cm/s2' -r series --from 500ms --every 1/4 -t '1/60 min'"),
        output_of("carom -e 0.5 -g 0.5 -r series --from 0.5 --every 0.25 -t 1"));
}
END_TEST

TEST(capitals_are_read_in_a_turkish_locale)
{
    write_file("s", "[WORLD]\nWIDTH = 5\nBOUNDARY = PERIODIC\n[BALL]\nRADIUS = 1\nCOLOR = PINK\n");
    /* Where the locale's source is not installed, this tries only a locale that is missing. */
    shell("localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8");
    ASSERT_HAS(output_of("LOCPATH=$PWD LC_ALL=tr_TR.UTF-8 carom s -r state"),
               "\n1,2.5,4.5,0,0,1,1,pink,");
}
END_TEST

TEST(a_scene_saved_with_high_ids_opens)
{
    ASSERT_HAS(output_of("carom --ball 'id=4e9 x=0' --ball x=3 -r scene | carom - -r state"),
               "\n4000000001,3,");
}
END_TEST

TEST(an_option_that_the_report_ignores_gets_a_warning)
{
    const Outcome outcome = shell("carom -r state --every 1 --from 1 --paused");
    ck_assert_str_eq(outcome.err,
                     "carom: warning: the state report ignores --paused, --from, --every\n");
    ck_assert_str_eq(outcome.out, output_of("carom -r state"));
    ck_assert_str_eq(shell("carom -r xyz --every 1 --from 1; carom -r summary --from 1; "
                           "carom -r frame --size 9x9 --glyphs half")
                         .err,
                     "");
}
END_TEST

static const struct {
    unsigned use;
    const char *option;
} optional[] = {
    {USES_FROM, "--from 0.1"},
    {USES_EVERY, "--every 0.07"},
    {USES_CELLS, "--size 50x20"},
    {USES_DIGITS, "--digits 2"},
    {USES_CENTRE_FRAME, "--centre-frame"},
    {USES_IMAGE, "--theme dark"},
    {USES_PLOT, "--plot px"},
    {USES_SPEED, "--speed 2"},
};

TEST(an_option_that_a_report_is_said_to_ignore_changes_nothing)
{
    Error error;
    for (const ReportKind *kind = report_kinds; kind->name; kind++) {
        if ((kind->formats || kind->may_chart) && !image_check_support(&error))
            continue;
        const char *ignored = "";
        for (size_t i = 0; i < COUNT_OF(optional); i++)
            if (!(kind->uses & optional[i].use))
                ignored = format("%s %s", ignored, optional[i].option);
        const char *run =
            format("carom --ball 'x=0 vx=7' --ball 'x=1.3 y=0.2' -t 0.2 --pixels 160x90 -r %s -o",
                   kind->name);
        const char *ending = kind->formats == MOVIE_FORMATS ? "gif" : "png";
        const Outcome outcome = shell(format("%s a.%s && %s b.%s %s && cmp a.%s b.%s", run, ending,
                                             run, ending, ignored, ending, ending));
        ck_assert_msg(outcome.status == 0, "%s heeds one of%s", kind->name, ignored);
    }
}
END_TEST

TEST(only_scene_and_state_may_replace_their_input)
{
    write_file("in", "[ball]\nvx = 1\n");
    static const char *const refused[] = {"carom in -r summary -o ./in", "carom - -r xyz -o in <in",
                                          "ln -s in link; carom in -r series -o link"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        const Outcome outcome = shell(refused[i]);
        ASSERT_HAS(outcome.err, "is the scene itself");
        ck_assert_int_eq(outcome.status, 2);
        ck_assert_str_eq(read_file("in"), "[ball]\nvx = 1\n");
    }
    ASSERT_HAS(output_of("carom in -r scene -t 1 -o in && carom in -r scene -t 1 -o in && cat in"),
               "\nx = 10\n");
    ASSERT_HAS(output_of("carom in -r state -t 0 -o s && carom s -r state -t 1 -o s && cat s"),
               "\n1,11,4.5,");
}
END_TEST

static const char *const richer[][3] = {
    {"[ball]\n", "state", "rules"},
    {"gravity,9.8\nx,y\n1,1\n", "state", "rules"},
    {"1\n.5 .5 0 0 .1 1 0 0 0\n", "state", "rules"},
    {"x,y,remarks\n1,1,oiled\n", "state", "notes"},
    {"Second run\nx,y\n1,1\n", "state", "notes"},
    {"x,y\n1,1 # oiled\n", "scene", "notes"},
    {"x,y\n# oiled\n1,1\n", "state", "notes"},
    {"x,y\n1..2,1\n", "state", "ranges"},
    {"# Lesson 1\n[ball]\n", "scene", "comments"},
    {"[ball]\nx = 1 ; left\n", "scene", "comments"},
    {"[fill]\ncount = 2\n", "scene", "fills"},
    {"[ball]\nx = 1..2\n", "scene", "ranges"},
    {"1\n\nX 1 1 0\n", "scene", "frames"},
};

TEST_EACH(no_report_replaces_a_file_that_holds_more, COUNT_OF(richer))
{
    write_file("in", richer[_i][0]);
    const Outcome outcome = shell(format("carom in -r %s -o in", richer[_i][1]));
    ASSERT_HAS(outcome.err, format("would drop its %s;", richer[_i][2]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(read_file("in"), richer[_i][0]);
}
END_TEST

static const int endings[] = {SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGALRM};

TEST_EACH(a_signal_leaves_no_draft, COUNT_OF(endings))
{
    write_file("kept", "old");
    Pty *pty =
        pty_start("ulimit -c 0; echo $$ >.pid; exec carom gas -r summary -t 1e6 -o kept", 80, 24);
    output_of("for try in $(seq 500); do ls kept.* && exit; sleep 0.02; done; false");
    output_of(format("kill -%d $(cat .pid)", endings[_i]));
    const int status = pty_await_exit(pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == endings[_i]);
    ck_assert_str_eq(output_of("ls; cat kept"), "kept\nold");
    pty_close(pty);
}
END_TEST

TEST(a_signal_ends_a_run_whose_output_is_blocked)
{
    ck_assert(mkfifo("pipe", 0600) == 0);
    const int pipe = open("pipe", O_RDWR | O_CLOEXEC);
    Pty *pty = pty_start("echo $$ >.pid; exec carom gas -r xyz -t 1e4 >pipe", 80, 24);
    struct pollfd room = {pipe, POLLOUT, 0};
    for (int try = 0; try < 500 && poll(&room, 1, 0) == 1; try++)
        poll(NULL, 0, 20);
    ck_assert_int_eq(poll(&room, 1, 0), 0);
    output_of("kill -TERM $(cat .pid)");
    const int status = pty_await_exit(pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    pty_close(pty);
    close(pipe);
}
END_TEST
