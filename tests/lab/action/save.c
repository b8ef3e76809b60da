/* Saving changes only what was edited. */
#include "desk.h"
#include "shell.h"

#include "lab/action/restart.h"
#include "scene/builtin.h"
#include "scene/write.h"
#include "timeline/saveable.h"

#define SAVE "\023\r"

static const char LESSON[] = "# Lesson 3\n"
                             "\n"
                             "[world]\n"
                             "gravity = 1 g   # the Earth's\n"
                             "title: Carts\n"
                             "\n"
                             "; the light one\n"
                             "[ball]\n"
                             "  x = 150cm\n"
                             "  y = 2\n"
                             "  speed = 36 km/h\n"
                             "  angle = 30\n"
                             "  mass = 500 g # weighed\n"
                             "\n"
                             "[ball] # the heavy one\n"
                             "x = 4\n"
                             "y = 2\n"
                             "density = 2\n"
                             "\n"
                             "[ball]\n"
                             "x = 6\n"
                             "y = 2..3\n"
                             "\n"
                             "[fill]\n"
                             "count = 5\n"
                             "left = 8\n"
                             "radius = 10..20 cm\n";

static char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    ck_assert_msg(at != NULL, "no '%s'", old);
    return format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

/* What is typed, and the one change that it makes to the file. */
static const char *const edits[][3] = {
    {"", "", ""},
    {":gravity=19.6133\r", "1 g   #", "2 g   #"},
    {":ball1.mass=0.7\r", "500 g", "700 g"},
    {":ball1.x=1.25\r", "150cm", "125cm"},
    {":ball1.speed=5\r", "36 km/h", "18 km/h"},
    {":ball1.angle=45\r", "angle = 30", "angle = 45"},
    {":ball1.vy=0\r:ball1.vx=-1\r:ball1.vy=2\r", "speed = 36 km/h\n  angle = 30",
     "vx = -3.6 km/h\n  vy = 2"},
    {":ball1.name=A#1\r", "weighed\n", "weighed\n  name = \"A#1\"\n"},
    {":ball2.mass=3\r", "density = 2", "mass = 3"},
    {":ball2.radius=1\r", "density = 2\n", "mass = 1.5707963267948966\nradius = 1\n"},
    {":ball3.y=4\r", "2..3", "4"},
    {":title=Two carts\r", "Carts", "\"Two carts\""},
    {":restitution=0.5\r", "Carts\n", "Carts\nrestitution = 0.5\n"},
    {":fill.radius=0.1..0.3\r", "10..20 cm", "10..30 cm"},
    {":seed=7\r", "Carts\n", "Carts\nseed = 7\n"},
    {":right.at=1\r", "20 cm\n", "20 cm\n\n[right]\nat = 1\n"},
    {":ball1.mass=0.7\ry", "", ""},
};

TEST_EACH(ctrl_s_after_a_run_changes_only_what_was_edited, COUNT_OF(edits))
{
    write_file("lesson.ini", LESSON);
    Desk desk = desk_open("lesson.ini");
    desk_type(&desk, edits[_i][0]);
    desk_type(&desk, "....." SAVE);
    ck_assert_str_eq(read_file("lesson.ini"), replaced(LESSON, edits[_i][1], edits[_i][2]));
    desk_type(&desk, "..\023q");
    ck_assert_str_eq(read_file("lesson.ini"), replaced(LESSON, edits[_i][1], edits[_i][2]));
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST

TEST(a_deleted_ball_leaves_its_comments_and_the_others_as_they_were)
{
    write_file("lesson.ini", LESSON);
    Desk desk = desk_open("lesson.ini");
    desk_type(&desk, "\t\tx" SAVE);
    const char *wanted = replaced(LESSON, "\n[ball] # the heavy one\nx = 4\ny = 2\ndensity = 2\n",
                                  "# the heavy one\n");
    ck_assert_str_eq(read_file("lesson.ini"),
                     replaced(wanted, "2..3\n", "2..3\nid = 3\ncolor = green\n"));
    desk_close(&desk);
}
END_TEST

static const char *const swings[][3] = {
    {":link1.angle=-45\r", "angle = 30 deg", "angle = -45 deg"},
    {":link1.length=1.5\r", "length = 2", "length = 1.5"},
    {":gravity=9\r", "gravity = 9.8", "gravity = 9"},
};

TEST_EACH(a_pendulum_stays_placed_by_its_angle, COUNT_OF(swings))
{
    const char *text = "[world]\ngravity = 9.8\n[ball]\n[link]\na = 1\nx = 8\ny = 8\nlength = 2\n"
                       "angle = 30 deg\n";
    write_file("p.ini", text);
    Desk desk = desk_open("p.ini");
    desk_type(&desk, format("%s..." SAVE, swings[_i][0]));
    ck_assert_str_eq(read_file("p.ini"), replaced(text, swings[_i][1], swings[_i][2]));
    desk_close(&desk);
}
END_TEST

TEST(a_ball_that_its_angle_can_no_longer_place_gets_a_position)
{
    write_file("p.ini", "# Slack\n[world]\nboundary = open\n[ball]\n"
                        "[link]\na = 1\nx = 0\ny = 0\nlength = 2\nangle = 90\n");
    Desk desk = desk_open("p.ini");
    desk_type(&desk, ":link1.length=3\r" SAVE);
    ck_assert_str_eq(read_file("p.ini"), "# Slack\n[world]\nboundary = open\n[ball]\nx = 2\ny = 0\n"
                                         "[link]\na = 1\nx = 0\ny = 0\nlength = 3\n");
    desk_close(&desk);
}
END_TEST

TEST(line_ends_and_a_byte_order_mark_stay)
{
    write_file("dos.ini", "\xef\xbb\xbf# Title\r\n[ball]\r\nx = 1");
    Desk desk = desk_open("dos.ini");
    desk_type(&desk, ":gravity=2\r:ball1.mass=3\r" SAVE);
    ck_assert_str_eq(read_file("dos.ini"), "\xef\xbb\xbf# Title\r\n[world]\r\ngravity = 2\r\n\r\n"
                                           "[ball]\r\nx = 1\r\nmass = 3\r\n");
    desk_close(&desk);
}
END_TEST

TEST(a_fill_becomes_its_balls_only_after_a_question)
{
    write_file("lesson.ini", LESSON);
    Desk desk = desk_open("lesson.ini");
    desk_type(&desk, ":ball5.mass=9\r" SAVE);
    ASSERT_HAS(desk_screen(&desk), "No fill can make ball 5");
    ck_assert_str_eq(read_file("lesson.ini"), LESSON);
    desk_type(&desk, "y");
    ASSERT_HAS(read_file("lesson.ini"), "y = 2..3\n\n# [fill]\n# count = 5\n");
    const char *state = output_of("carom lesson.ini -r state -t 0");
    ck_assert(cell_in(state, 4, "mass") == 9);
    ck_assert(cell_in(state, 7, "x") == desk_world(&desk)->balls[7].position.x);
    desk_close(&desk);
}
END_TEST

TEST(the_present_replaces_a_start_only_after_a_question)
{
    write_file("lesson.ini", LESSON);
    Desk desk = desk_open("lesson.ini");
    desk_type(&desk, "..\023\t\r");
    ASSERT_HAS(desk_screen(&desk), "Replace its start with the present?");
    desk_type(&desk, "ns\tnow\r..\023slesson\r");
    ASSERT_HAS(read_file("now.ini"), "saved at t=0.06");
    ck_assert_str_eq(read_file("lesson.ini"), LESSON);
    desk_type(&desk, "s\t\r");
    ASSERT_HAS(desk_screen(&desk), "Replace its start with the present?");
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_file_that_was_changed_meanwhile_is_asked_about, 2)
{
    write_file("lesson.ini", LESSON);
    Desk desk = desk_open("lesson.ini");
    desk_type(&desk, _i ? SAVE : "");
    write_file("lesson.ini", "[ball]\n");
    desk_type(&desk, _i ? "\023" : SAVE);
    ASSERT_HAS(desk_screen(&desk), "lesson.ini exists. Overwrite it?");
    ck_assert_str_eq(read_file("lesson.ini"), "[ball]\n");
    desk_close(&desk);
}
END_TEST

static char *start_as_scene(const Desk *desk)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    World start = restart_edited_start(&desk->lab->player->history, &(bool){false});
    Saveable saveable = saveable_of(&desk->lab->scene, &start, NULL);
    scene_write(out, &saveable.scene, &saveable.world);
    saveable_free(&saveable);
    world_free(&start);
    fclose(out);
    return keep(text);
}

TEST_EACH(every_built_in_scene_is_saved_as_it_is_and_opens_as_edited, builtin_count)
{
    Desk desk = desk_open(builtins[_i].name);
    desk_type(&desk, "...ssame\r");
    ck_assert_str_eq(read_file("same.ini"),
                     format("%.*s", (int)builtins[_i].length, (const char *)builtins[_i].text));
    if (desk.lab->scene.count_of_kind[SECTION_FILL] == 0 && !strstr(read_file("same.ini"), "..")) {
        desk_type(&desk, "re\txa:timescale=0.5\rsedited\r");
        Desk again = desk_open("edited.ini");
        ck_assert_str_eq(start_as_scene(&again), start_as_scene(&desk));
        desk_close(&again);
    }
    desk_close(&desk);
}
END_TEST

static const char *const deeds[] = {"a",
                                    "\tx",
                                    "\t\tx",
                                    "e",
                                    "G",
                                    "\t\033[A",
                                    "y",
                                    "r",
                                    ":width=30\r",
                                    ":friction=0.3\r",
                                    ":ball2.radius=0.1\r",
                                    ":ball1.speed=2\r",
                                    ":link1.length=3\r",
                                    ":floor.at=0.1\r",
                                    ":wall1.thickness=0.1\r",
                                    "d\t\t\t\tx\033",
                                    "dp\r\033\033",
                                    ":ball2.density=3\r"};
static const char *const lessons[] = {"pair", "newton", "recoil", "race", "ballistic", "loop"};

TEST_EACH(whatever_is_edited_the_file_opens_as_the_start, 30)
{
    Random random = {(uint64_t)_i};
    Desk desk = desk_open(lessons[(size_t)_i % COUNT_OF(lessons)]);
    for (int i = 0; i < 6; i++) {
        desk_type(&desk, deeds[(size_t)random_between(&random, 0, 1e6) % COUNT_OF(deeds)]);
        desk.lab->dialog.kind = DIALOG_NONE;
    }
    desk_type(&desk, "sedited\r");
    ASSERT_LACKS(read_file("edited.ini"), SAVED_SCENE_MARK);
    Desk again = desk_open("edited.ini");
    ck_assert_str_eq(start_as_scene(&again), start_as_scene(&desk));
    desk_close(&again);
    desk_close(&desk);
}
END_TEST
