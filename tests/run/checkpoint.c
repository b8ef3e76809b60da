#include "shell.h"

#include "base/lock.h"
#include "base/signals.h"
#include "run/job.h"
#include "scene/load.h"
#include "timeline/prepare.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const scenes[] = {"piston", "newton", "pool"};

static const struct {
    const char *kind, *file;
} wanted[] = {
    {"summary", "summary"},       {"series", "series"},   {"state", "state"},
    {"collisions", "collisions"}, {"track", "track"},     {"frame", "frame"},
    {"scene", "scene"},           {"profile", "profile"}, {"contacts", "contacts"},
    {"histogram", "histogram"},
#ifdef HAVE_IMAGES
    {"picture", "picture.png"},   {"plot", "plot.png"},
#endif
};

TEST_EACH(each_report_is_as_when_asked_for_alone, COUNT_OF(scenes))
{
    const char *run =
        format("carom %s -t 0.3 --from 0.05 --every 0.07 --pixels 160x90", scenes[_i]);
    const char *together = run;
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        together = format("%s -r %s -o %s", together, wanted[i].kind, wanted[i].file);
    output_of(together);
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        output_of(format("%s -r %s -o alone-%s && cmp alone-%s %s", run, wanted[i].kind,
                         wanted[i].file, wanted[i].file, wanted[i].file));
}
END_TEST

TEST(a_report_with_no_file_gives_way_or_is_printed)
{
    ASSERT_HAS(output_of("carom pair -r xyz -r state -o a -o b -r series -r xyz -r summary"),
               "\nballs 2\n");
    ck_assert_str_eq(read_file("a"), output_of("carom pair -r state"));
    ck_assert_str_eq(read_file("b"), output_of("carom pair -r series"));
}
END_TEST

TEST(one_report_that_fails_does_not_take_the_others)
{
    const Outcome outcome = shell("carom gas -t 0.5 -r track -o /dev/full -r state -o kept");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "cannot write /dev/full");
    ck_assert_str_eq(read_file("kept"), output_of("carom gas -t 0.5 -r state"));
}
END_TEST

TEST(the_other_reports_go_on_when_a_reader_leaves)
{
    output_of("carom gas -t 0.5 -r state -o kept -r xyz | head -n 1");
    ck_assert_str_eq(read_file("kept"), output_of("carom gas -t 0.5 -r state"));
}
END_TEST

static const char *shown, *stop;
static int fatal_signal;
static uint64_t fatal_sample;

static void raise_at_sample(Report *report)
{
    if (report->samples == fatal_sample)
        raise(fatal_signal);
}

static void expect_no_notice(const Error *notice)
{
    if (*notice->message)
        _exit(EXIT_FAILURE);
}

/* Runs a job in a new process, which sends itself the signal at that sample. Returns its status. */
static int run_until_signal(const char *name, const char *folder, int signal, uint64_t sample,
                            double every)
{
    static const ReportKind alarm = {"alarm", .sample = raise_at_sample};
    ReportRequest requests[COUNT_OF(wanted) + 1] = {{&alarm, format("%s/alarm", folder)}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        const ReportKind *kind = report_kinds;
        while (strcmp(kind->name, wanted[i].kind) != 0)
            kind++;
        requests[i + 1] = (ReportRequest){kind, format("%s/%s", folder, wanted[i].file)};
    }
    JobOptions job = {requests,
                      COUNT_OF(requests),
                      {.until = 0.6,
                       .bins = 4,
                       .show = shown,
                       .every = 0.05,
                       .columns = 80,
                       .rows = 24,
                       .glyphs = GLYPHS_ASCII,
                       .image = USUAL_IMAGE},
                      {.path = format("%s/saved", folder), .every = every},
                      expect_no_notice,
                      &stop,
                      stop != NULL};
    job.shared.image.width = job.shared.image.height = 160;
    fatal_signal = signal;
    fatal_sample = sample;
    const pid_t child = fork();
    if (child == 0) {
        Scene scene;
        World world = {0};
        Error error = {0};
        JobRemarks remarks;
        signals_catch_all_endings(0);
        const bool good = scene_load(&scene, name, &error) &&
                          prepare_world(&scene, &world, &error, &error) &&
                          job_run(&job, &scene, &world, &remarks, &error);
        signals_obey();
        _exit(good ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

TEST_EACH(a_job_that_is_killed_writes_the_same_bytes, COUNT_OF(scenes))
{
    const char *scene = scenes[_i];
    output_of("mkdir whole broken");
    ck_assert_int_eq(run_until_signal(scene, "whole", 0, 0, HUGE_VAL), 0);
    ck_assert_int_eq(run_until_signal(scene, "broken", SIGKILL, 2, HUGE_VAL), -SIGKILL);
    ck_assert_int_eq(run_until_signal(scene, "broken", SIGTERM, 3, HUGE_VAL), -SIGTERM);
    ck_assert_int_eq(run_until_signal(scene, "broken", SIGKILL, 9, HUGE_VAL), -SIGKILL);
    ck_assert_int_eq(run_until_signal(scene, "broken", SIGUSR1, 8, HUGE_VAL), -SIGUSR1);
    /* A job that started again would die of these. */
    ck_assert_int_eq(run_until_signal(scene, "broken", SIGKILL, 8, HUGE_VAL), 0);
    output_of("diff -r whole broken");
    ck_assert_str_eq(output_of("ls broken | grep -e saved -e unfinished || true"), "");
}
END_TEST

TEST(what_is_measured_and_awaited_goes_on_too)
{
    write_file("s", "[world]\ntimescale=0.1\ngravity=9\n[fill]\ncount=12\nspeed=30\n"
                    "[event]\nwhen=ball_hits>=3\nset=e=0.9\n[event]\nwhen=time>0.33\nset=g=1\n");
    shown = "ball1.y.max,ball2.x.period,kinetic.mean,pressure.min,px.rate,stopped";
    stop = "time.mean>0.27";
    output_of("mkdir whole broken");
    ck_assert_int_eq(run_until_signal("s", "whole", 0, 0, HUGE_VAL), 0);
    for (uint64_t sample = 0; sample < 10; sample += 3)
        ck_assert_int_eq(run_until_signal("s", "broken", SIGTERM, sample + 1, HUGE_VAL), -SIGTERM);
    ck_assert_int_eq(run_until_signal("s", "broken", SIGKILL, 0, HUGE_VAL), 0);
    output_of("diff -r whole broken");
    ASSERT_HAS(read_file("whole/summary"), "stopped 1");
    ASSERT_HAS(read_file("whole/scene"), "\ngravity = 1\n");
}
END_TEST

TEST(a_job_is_saved_without_a_signal)
{
    output_of("mkdir whole broken");
    ck_assert_int_eq(run_until_signal("pair", "whole", 0, 0, HUGE_VAL), 0);
    ck_assert_int_eq(run_until_signal("pair", "broken", SIGKILL, 1, 0), -SIGKILL);
    ck_assert_int_eq(run_until_signal("pair", "broken", SIGKILL, 0, HUGE_VAL), 0);
    output_of("diff -r whole broken");
}
END_TEST

#define FIXTURE_RUN                                                                                \
    "carom scene.ini -e 0.9 -t 2 --every 0.25 -r series -o series.csv -r track -o track.csv -r "   \
    "frame -o frame.txt --glyphs ascii"
#define FIXTURE_JOB FIXTURE_RUN " --checkpoint saved"

static void copy_fixture(void)
{
    output_of(format("cp '%s'/* . && chmod u+w *", source_path("tests/fixtures/checkpoint-1")));
}

TEST(a_checkpoint_of_version_1_goes_on)
{
    copy_fixture();
    output_of(FIXTURE_RUN " && mkdir whole && mv *.csv *.txt whole");
    output_of(FIXTURE_JOB);
    ck_assert_str_eq(output_of("ls"), "frame.txt\nscene.ini\nseries.csv\ntrack.csv\nwhole\n");
    static const struct {
        const char *file, *column;
    } compared[] = {{"series.csv", "time"},
                    {"series.csv", "kinetic"},
                    {"series.csv", "ball_hits"},
                    {"track.csv", "x"},
                    {"track.csv", "vy"}};
    for (size_t i = 0; i < COUNT_OF(compared); i++) {
        const char *got = read_file(compared[i].file);
        const char *whole = read_file(format("whole/%s", compared[i].file));
        ck_assert_int_eq(count_of(got, "\n"), count_of(whole, "\n"));
        for (int row = 0; row < count_of(whole, "\n") - 1; row++)
            ASSERT_NEAR(cell_in(got, row, compared[i].column),
                        cell_in(whole, row, compared[i].column), 1e-9);
    }
    ASSERT_NEAR(cell_in(read_file("series.csv"), 8, "pressure"),
                cell_in(read_file("whole/series.csv"), 8, "pressure"), 1e-9);
}
END_TEST

#define STEPPING_RUN                                                                               \
    "carom scene.ini -t 2 --every 0.25 --show "                                                    \
    "heavy.y,bob.x.min,link1.tension,floor.jy,lost,added,pocket1.balls -r series -o series.csv "   \
    "-r track -o track.csv"

/* Another build starts the solver afresh from the world, so the rest agrees only within its error.
 */
TEST(a_checkpoint_of_version_2_goes_on)
{
    output_of(format("cp '%s'/* . && chmod u+w *", source_path("tests/fixtures/checkpoint-2")));
    const char *begun = read_file("series.csv.unfinished");
    output_of(STEPPING_RUN " && mkdir whole && mv *.csv whole");
    output_of(STEPPING_RUN " --checkpoint saved");
    ck_assert_str_eq(output_of("ls"), "scene.ini\nseries.csv\ntrack.csv\nwhole\n");
    const char *got = read_file("series.csv");
    const char *whole = read_file("whole/series.csv");
    ASSERT_HAS(got, begun);
    ck_assert_int_eq(count_of(got, "\n"), 10);
    static const char *const columns[] = {"time",     "heavy.y", "bob.x.min", "link1.tension",
                                          "floor.jy", "lost",    "added",     "pocket1.balls"};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        for (int row = 0; row < 9; row++)
            ASSERT_NEAR(cell_in(got, row, columns[i]), cell_in(whole, row, columns[i]), 1e-3);
    ck_assert_int_eq(count_of(read_file("track.csv"), "\n"),
                     count_of(read_file("whole/track.csv"), "\n"));
}
END_TEST

static const struct {
    const char *before, *command;
    int status;
    const char *message;
} refusals[] = {
    {"echo >>saved", FIXTURE_JOB, 1, "the checkpoint saved is damaged"},
    {"head -c 500 saved >cut; mv cut saved", FIXTURE_JOB, 1, "the checkpoint saved is damaged"},
    {"echo notes >saved", FIXTURE_JOB, 1, "saved is not a checkpoint"},
    {"echo >>scene.ini", FIXTURE_JOB, 1, "is of another scene"},
    {"true", FIXTURE_JOB " -t 3", 1, "with other options"},
    {"true", FIXTURE_JOB " --seed 2", 1, "with other options"},
    {"true", FIXTURE_JOB " -r state -o more", 1, "with other options"},
    {"echo >>series.csv.unfinished; rm track*", FIXTURE_JOB, 1, "track.csv.unfinished is missing"},
    {"echo >track.csv.unfinished", FIXTURE_JOB, 1, "has been cut short or changed"},
    {"seq 9999 >track.csv.unfinished", FIXTURE_JOB, 1, "has been cut short or changed"},
    {"true", FIXTURE_RUN " --checkpoint no/where", 1, "cannot write no/where"},
    {"true", FIXTURE_JOB " -r state", 2, "the state report needs a file"},
    {"true", FIXTURE_JOB " -r state -o /dev/null", 2, "/dev/null is not a plain file"},
    {"true", FIXTURE_JOB " -r state -o scene.ini", 2, "scene.ini is the scene"},
    {"true", FIXTURE_JOB " -r state -o ./saved", 2, "saved is also the state report"},
    {"true", FIXTURE_JOB " -r state -o saved.lock", 2, "it keeps names that end in"},
    {"true", FIXTURE_RUN " --checkpoint-every 1", 2, "it goes with --checkpoint"},
    {"true", FIXTURE_RUN " -r state -o ./track.csv", 2, "would both go to ./track.csv"},
    {"true", "carom -r state -o - -r xyz", 2, "would both go to standard output"},
#ifdef HAVE_IMAGES
    {"true", FIXTURE_JOB " -r movie -o a.gif", 2, "a movie cannot be taken up"},
#endif
};

TEST_EACH(a_refusal_changes_no_file, COUNT_OF(refusals))
{
    copy_fixture();
    const char *before = output_of(format("%s; cksum *", refusals[_i].before));
    const Outcome outcome = shell(refusals[_i].command);
    ASSERT_HAS(outcome.err, refusals[_i].message);
    ck_assert_int_eq(outcome.status, refusals[_i].status);
    ck_assert_str_eq(output_of("cksum *"), before);
}
END_TEST

/* The first limit stops a report, and the second only the checkpoint. */
TEST_EACH(a_full_disk_keeps_the_checkpoint, 2)
{
    copy_fixture();
    const char *before = output_of("ls; cksum saved");
    const Outcome outcome = shell(format("ulimit -f %d; " FIXTURE_JOB, _i == 0 ? 1 : 8));
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, _i == 0 ? "cannot write series.csv" : "cannot write saved");
    ck_assert_str_eq(output_of("ls; cksum saved"), before);
    output_of(FIXTURE_JOB);
    ck_assert_int_eq(count_of(read_file("series.csv"), "\n"), 10);
}
END_TEST

TEST(a_job_that_could_not_put_a_file_in_place_has_only_that_to_do)
{
    output_of("mkdir whole broken");
    ck_assert_int_eq(run_until_signal("pair", "whole", 0, 0, HUGE_VAL), 0);
    /* The signal comes with the last sample, and the next job ends the reports. */
    ck_assert_int_eq(run_until_signal("pair", "broken", SIGTERM, 12, HUGE_VAL), -SIGTERM);
    output_of("mkdir broken/state");
    ck_assert_int_eq(run_until_signal("pair", "broken", 0, 0, HUGE_VAL), EXIT_FAILURE);
    output_of("test -f broken/series && rmdir broken/state");
    ck_assert_int_eq(run_until_signal("pair", "broken", SIGKILL, 0, HUGE_VAL), 0);
    output_of("diff -r whole broken");
}
END_TEST

TEST_EACH(a_second_job_is_refused, 2)
{
    copy_fixture();
    FILE *held = lock_open(_i == 0 ? "saved.lock" : "track.csv.unfinished", true);
    ck_assert_ptr_nonnull(held);
    const char *before = output_of("cksum *");
    ASSERT_HAS(shell(FIXTURE_JOB).err, _i == 0 ? "another job is using the checkpoint saved"
                                               : "another job is writing track.csv");
    ck_assert_str_eq(output_of("cksum *"), before);
    fclose(held);
}
END_TEST
