/* Opening scenes from the menu, and saving them. */
#include "desk.h"
#include "scene/builtin.h"
#include "scene/topics.h"
#include "shell.h"

#define DOWN "\033[B"
#define UP "\033[A"
#define PAGE_DOWN "\033[6~"
#define PAGE_UP "\033[5~"

static const char LESSON[] =
    "[world]\ntitle = Carts\nabout = Who wins?\n[ball]\nx = 2\ny = 2\nvx = 1\n";

static void write_files(void)
{
    output_of("mkdir week folder.ini; mkfifo pipe.csv");
    write_file("week/lesson.2.ini", LESSON);
    write_file("week/other.CSV", "x,y\n1,1\n");
    write_file("bare", LESSON);
    write_file("-", LESSON);
    write_file("odd.name", LESSON);
    write_file("notes.txt", "Buy chalk.\n");
    write_file(".hidden.ini", LESSON);
    write_file("broken.ini", "[ball]\nmass = -1\n");
    write_file("crowd.ini", "[fill]\ncount = 1000000\nradius = 0.001\n");
    write_file("Étude\033[2J\xff.ini", LESSON);
}

TEST(each_built_in_scene_has_one_topic_and_opens_by_its_name)
{
    Desk desk = desk_open("pair");
    size_t listed = 0;
    for (const Topic *topic = topics; topic->name; topic++)
        for (const char *const *name = topic->scenes; *name; name++)
            listed++;
    ck_assert_uint_eq(listed, builtin_count);
    for (size_t i = 0; i < builtin_count; i++) {
        desk_type(&desk, format("o%s\r", builtins[i].name));
        ck_assert_str_eq(desk.lab->scene.name, builtins[i].name);
    }
    desk_close(&desk);
}
END_TEST

/* Keys in the menu, what the screen then has, and what it lacks. */
static const char *const scripts[][3] = {
    {"", "> lesson.2.ini", "notes.txt"},
    {"", "Carts  1 ball", "folder.ini"},
    {"", "Who wins?", "pipe.csv"},
    {"", "other.CSV", "hidden"},
    {"", "bare", "odd.name"},
    {"\t", "> -", "> lesson"},
    {"\t\t", "> masses", "galton"},
    {UP UP UP, "> chaos", "masses"},
    {PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN, "> chaos", "masses"},
    {PAGE_UP, "> new", "chaos"},
    {"\033[200~loop\r\033[201~", "> loop", "t=0.00"},
    {"MAXWELL", "> gas", "pair"},
    {"roll ring", "> race", "loop"},
    {"zzz" DOWN "\t" PAGE_DOWN "\r", "Nothing matches", "masses"},
    {"zzz\025", "> new", "Nothing matches"},
    {"étude", "tude?[2J", "\033"},
    {"étude\r", " Carts  t=0.00", "Open a scene"},
    {"-\r", " Carts  t=0.00", "Open a scene"},
    {"odd.name\r", " Carts  t=0.00", "Open a scene"},
    {"other\r", " other.CSV  t=0.00", "Open a scene"},
    {"crowd", "Too large to preview", "1000000"},
    {"broken", "broken.ini:2:", "ball  "},
    {"new\r", " untitled  t=0.00", "next hit"},
};

TEST_EACH(the_menu_lists_filters_previews_and_opens, COUNT_OF(scripts))
{
    write_files();
    Desk desk = desk_open("week/lesson.2.ini");
    desk_type(&desk, "o");
    desk_type(&desk, scripts[_i][0]);
    ASSERT_HAS(desk_screen(&desk), scripts[_i][1]);
    ASSERT_LACKS(desk_screen(&desk), scripts[_i][2]);
    desk_close(&desk);
}
END_TEST

TEST(a_file_that_fails_to_open_says_why_and_loses_nothing)
{
    write_files();
    Desk desk = desk_open("pair");
    desk_type(&desk, "aobroken\r");
    ASSERT_HAS(desk.lab->notice.text.message, "broken.ini:2:");
    desk_type(&desk, "\025bare");
    output_of("rm bare");
    desk_type(&desk, "\r");
    ASSERT_HAS(desk_screen(&desk), "bare: cannot open it");
    desk_type(&desk, "\003q");
    ASSERT_HAS(desk_screen(&desk), "Quit anyway?");
    ck_assert_uint_eq(desk_world(&desk)->count, 3);
    desk_close(&desk);
}
END_TEST

TEST(the_chosen_one_of_many_files_is_in_view_at_any_size)
{
    for (int i = 0; i < 500; i++)
        write_file(format("f%03d.ini", i), LESSON);
    Desk desk = desk_open("f321.ini");
    desk_type(&desk, "o");
    for (desk.columns = 1; desk.columns < 170; desk.columns += 13) {
        for (desk.rows = 1; desk.rows < 50; desk.rows += 1 + desk.rows / 8) {
            const char *screen = desk_screen(&desk);
            if (desk.columns > 20 && desk.rows > 5)
                ASSERT_HAS(screen, "> f321.ini");
        }
    }
    desk_close(&desk);
}
END_TEST

TEST(saving_goes_beside_the_opened_file_unless_a_folder_is_typed)
{
    write_files();
    Desk desk = desk_open("week/lesson.2.ini");
    desk_type(&desk, "s");
    ASSERT_HAS(desk_screen(&desk), "save as: lesson.2.ini");
    ASSERT_HAS(desk_screen(&desk), "in week/");
    desk_type(&desk, "copy\rs./here\rocopy\r");
    ck_assert_str_eq(desk.lab->scene.path, "week/copy.ini");
    ck_assert_str_eq(read_file("week/copy.ini"), read_file("here.ini"));
    desk_close(&desk);
}
END_TEST

TEST(the_start_is_saved_with_its_edits_and_the_run_goes_on)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "..:ball1.mass=3\rs\tnow\rsthen\r");
    ck_assert(player_time(desk.lab->player) > 0);
    ASSERT_LACKS(read_file("now.ini"), "x = 1.32\n");
    ASSERT_HAS(output_of("carom then.ini -r state -t 0"), "\n1,1.32,1.5,2,-0.3,0.38,3,red,\n");
    desk_type(&desk, ":ball1.mass=4\r\023q");
    ASSERT_HAS(output_of("carom then.ini -r state -t 0"), "\n1,1.32,1.5,2,-0.3,0.38,4,red,\n");
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST

TEST(a_push_that_the_start_cannot_have_stays_unsaved)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "..\t" UP "sthen\r");
    ASSERT_HAS(desk_screen(&desk), "do not carry over");
    desk_type(&desk, "q");
    ASSERT_HAS(desk_screen(&desk), "Quit anyway?");
    desk_close(&desk);
}
END_TEST

static const char *const hinted[][3] = {
    {"", ". step", "s save"},
    {" ", "o scenes", ". step"},
    {"a", "s save", "o scenes"},
    {"asfile\r", "Enter edit", "s save"},
    {"onew\r", "a add a ball", "restitution"},
};

TEST_EACH(hints_are_those_that_matter_now, COUNT_OF(hinted))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, hinted[_i][0]);
    ASSERT_HAS(desk_screen(&desk), hinted[_i][1]);
    ASSERT_LACKS(desk_screen(&desk), hinted[_i][2]);
    ASSERT_HAS(desk_screen(&desk), "? help");
    desk_close(&desk);
}
END_TEST

TEST(the_help_scrolls_in_a_small_window)
{
    Desk desk = desk_open("pair");
    desk.columns = 40;
    desk.rows = 7;
    desk_type(&desk, "?\033[D");
    ASSERT_HAS(desk_screen(&desk), "Files");
    ASSERT_LACKS(desk_screen(&desk), "this help");
    desk_type(&desk, DOWN DOWN DOWN DOWN);
    ASSERT_HAS(desk_screen(&desk), "this help");
    desk_close(&desk);
}
END_TEST

static const char *const typed_ahead[] = {"a", "db\r", "dzp\033[C\r", "zza"};

TEST_EACH(keys_typed_ahead_of_a_new_scene_do_not_aim_by_the_old_one, COUNT_OF(typed_ahead))
{
    Desk desk = desk_open("width=1000 height=1000 | x=1");
    desk_type(&desk, format("onew\r%s", typed_ahead[_i]));
    const World *world = desk_world(&desk);
    const Vec2 place = world->count > 0
                           ? world->balls[0].position
                           : world->apparatus.lists[THING_PEG].parts[0].obstacle.centre;
    ASSERT_NEAR(place.x, 4, 0.5);
    ASSERT_NEAR(place.y, 2, 0.5);
    desk_close(&desk);
}
END_TEST
