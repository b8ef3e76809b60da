/* The lab, by scripted keys. */
#include "desk.h"
#include "lab/action/actions.h"
#include "shell.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define ESC "\033"

static const char *const scripts[][3] = {
    {"masses", "", "PAUSED"},
    {"masses", "......", "t=0.10"},
    {"masses", ".......,", "t=0.10"},
    {"masses", ".,,", "this is the start"},
    {"mirror", "...,", "t=0.02"},
    {"masses", "EEE", "e=1.00"},
    {"masses", "EEee", "e=0.88"},
    {"masses", "w", "e=0.88  wall 0.85"},
    {"pile", "e", "e=0.35  wall 0.35"},
    {"cooling", "w", "this world has no walls"},
    {"masses", "GGGG", "gravity 9.8"},
    {"toss", "gggg", "gravity 0 "},
    {"cooling", "G", "a periodic world cannot have gravity"},
    {"masses", "+++++++", "64x"},
    {"masses", "-------", "1/64x"},
    {"masses", "E......r", "t=0.00  1x  e=0.93"},
    {"masses", "R", "seed 2"},
    {"masses", "...\t\r5\r\t\txr", "mass 5.0 1.0 0.8"},
    {"masses", "aR", "your edits of balls. Go on? (y/n)"},
    {"masses", "aRy", "seed 2"},
    {"masses", "..e,", "this is before your last change"},
    {"masses", "n\t", "velocity"},
    {"masses", "o\033[<65;9;9M\r", " pair  t=0.00"},
    {"masses", "s\025\r", "type a name for the file"},
    {"pair", "n" ESC, "Two equal balls"},
    {"width=1 height=1 | radius=0.5", "a", "there would be no room"},
    {"pair", ".:timescale=1e-30\r.", "a step is too short"},
    {"timescale=1e-6 | x=1", ".", "t=1.667e-08"},
    {"masses", "s.\r", "Is a directory"},
    {"gravity=9.8 | y=0.5", "n", "no collision in the next"},
    {"pair", "n", "Collision 1 at t=0.8489: ball 1 and ball 2"},
    {"pair", "nnb", "Collision 1 at"},
    {"pair", "ne", "(1+0.87)*"},
    {"pair", "b", "no earlier collision"},
    {"cradle", "\033[Zn", "ball 4 and ball 5"},
    {"pair", "\t\t", "velocity -1.4, 0.4"},
    {"pair", "\t" UP RIGHT, "velocity 2.5, 0.2"},
    {"pair", UP, "select a ball first"},
    {"pair", "\t\r3\r", "momentum 6, -0.9"},
    {"pair", "\t\r" UP "cu\177ue\r", "ball 1 cue"},
    {"pair", "a", "mass 1.0 1.0 1.0"},
    {"pair", "\txa", "ball 3"},
    {"pair", "\tx\tx\t", "there are no balls"},
    {"pair", "\tx\txa", "mass 1.0  "},
    {"pair", ":gravity = 1.6\r", "gravity 1.6"},
    {"pair", ":ball2.mass=3\r", "mass 1.0 3.0"},
    {"pair", "\t:speed=0\r", "velocity 0, 0"},
    {"pair", ":title=My lesson\r", " My lesson "},
    {"pair", ":solver=contact\r", "contact  PAUSED"},
    {"pair", ":boundary=open\r", "grid "},
    {"gas", "e:fill.count=30\r", "e=0.95"},
    {"gas", ":fill.count=30\r", "30 balls"},
    {"pair", "v", "-->"},
    {"pair", "vv", "arrows show momentum"},
    {"pair", "c", "+cm"},
    {"pair", "#", "|0 m"},
    {"pair", "k", "speeds cannot be shown without colour"},
    {"pair", "p", "k kinetic  l lost"},
    {"pair", "pp", "momentum (kg m/s)"},
    {"gas", "p", "speed (m/s)"},
    {"pair", "zzZ", "zoom 1.5x"},
    {"pair", "\tf", "following the selected ball"},
    {"pair", "u", "glyphs: pixels"},
    {"pair", "uu", "glyphs: quad"},
    {"pair", "o" DOWN, "Newton's cradle: one ball in"},
    {"pair", "o" DOWN "\r", " cradle  t=0.00"},
    {"pair", "oc\r", " cradle  t=0.00"},
    {"pair", "aq", "not saved. Quit anyway? (y/n)"},
    {"pair", "aog\rn", " pair  t=0.00"},
    {"pair", "aog\ry", " gas  t=0.00"},
    {"pair", "sno/such/folder\r", "cannot write no/such/folder"},
};

TEST_EACH(keys_do_what_the_help_says, COUNT_OF(scripts))
{
    Desk desk = desk_open(scripts[_i][0]);
    desk_type(&desk, scripts[_i][1]);
    ASSERT_HAS(desk_screen(&desk), scripts[_i][2]);
    desk_close(&desk);
}
END_TEST

static const char *const mistakes[][2] = {
    {":restitution=2\r", "must be from 0 to 1"},
    {":gravty=1\r", "nearest world key is 'gravity'"},
    {":ball9.mass=1\r", "there is no ball 9"},
    {":width=2\r", "is outside the 2 x 3 box"},
    {":fill.count=3\r", "has no [fill]"},
    {"\t\r-1\r", "mass must be greater than 0"},
    {"\t\r5\t9\r", "is wider than the 6 x 3 box"},
};

TEST_EACH(a_bad_value_is_explained_in_place_and_changes_nothing, COUNT_OF(mistakes))
{
    Desk desk = desk_open("pair");
    const uint64_t before = fingerprint(desk_world(&desk));
    desk_type(&desk, mistakes[_i][0]);
    ASSERT_HAS(desk_screen(&desk), mistakes[_i][1]);
    ck_assert_int_ne(desk.lab->dialog.kind, DIALOG_NONE);
    ck_assert(fingerprint(desk_world(&desk)) == before &&
              desk.lab->player->history.command_count == 0);
    desk_type(&desk, ESC);
    desk_type(&desk, "q");
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST

TEST(the_help_starts_with_the_basics_and_has_a_page_for_each_heading)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "?");
    for (const Action *action = actions; action->label; action++)
        if (action->basic)
            ASSERT_HAS(desk_screen(&desk), action->meaning);
    ASSERT_LACKS(desk_screen(&desk), "this help");
    for (const Action *action = actions; action->label; action++) {
        if (action->heading) {
            ASSERT_HAS(desk_screen(&desk), action->heading);
            desk_type(&desk, "\t");
        }
        ASSERT_HAS(desk_screen(&desk), action->meaning);
        ASSERT_HAS(desk_screen(&desk), "Tab more keys");
    }
    desk_type(&desk, "\t");
    ASSERT_HAS(desk_screen(&desk), "pause or run");
    desk_type(&desk, "\033[D");
    ASSERT_HAS(desk_screen(&desk), "this help");
    desk_close(&desk);
}
END_TEST

TEST(a_click_opens_a_scene_from_the_menu)
{
    Desk desk = desk_open("masses");
    desk_type(&desk, "o");
    const char *menu = desk_screen(&desk);
    const int row = count_of(menu, "\n") - count_of(strstr(menu, " cradle "), "\n") + 1;
    desk_type(&desk, format("\033[<0;9;%dM", row));
    ASSERT_HAS(desk_screen(&desk), " cradle  t=0.00");
    desk_close(&desk);
}
END_TEST

TEST(the_card_is_that_of_explain_and_hides_neither_ball)
{
    Desk desk = desk_open("pair");
    desk.rows = 30;
    desk_type(&desk, "n");
    char *card = output_of("carom pair -r explain -t 1 --digits 4");
    *strstr(card, "%)") = ' ';
    *strstr(card, "\nunits") = '\0';
    for (const char *word; (word = strsep(&card, " \n"));)
        if (*word != ')')
            ASSERT_HAS(desk_screen(&desk), word);
    for (int i = 0; i < 2; i++) {
        const Vec2 centre =
            camera_to_screen(&desk.lab->layout.camera, desk_world(&desk)->balls[i].position);
        ck_assert(area_holds(desk.lab->layout.field, centre.x, centre.y));
    }
    desk_close(&desk);
}
END_TEST

TEST(edits_are_entered_as_added_and_survive_a_restart)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, ":ball1.mass=3\r.....\t\t" UP "GGxa");
    ck_assert(desk_world(&desk)->ledger.added != 0);
    ASSERT_NEAR(drift_of(desk_world(&desk)), 0, 1e-12);
    desk_type(&desk, "ry");
    ck_assert(desk_world(&desk)->balls[0].mass == 3 &&
              desk_world(&desk)->balls[0].position.x == 1.32);
    desk_close(&desk);
}
END_TEST

TEST(saving_asks_before_overwriting_and_reads_back)
{
    Desk desk = desk_open("pair");
    write_file("pair.ini", "old");
    desk_type(&desk, ":ball1.mass=3\rs\r");
    ASSERT_HAS(desk_screen(&desk), "pair.ini exists. Overwrite it? (y/n)");
    desk_type(&desk, "n");
    ck_assert_str_eq(read_file("pair.ini"), "old");
    desk_type(&desk, "s\ry");
    ASSERT_HAS(output_of("carom pair.ini -r state -t 0"), "\n1,1.32,1.5,2,-0.3,0.38,3,red,\n");
    desk_type(&desk, "q");
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST

TEST_EACH(speed_frame_rate_pauses_and_views_change_no_bit, 2)
{
    Desk desk = desk_open(_i ? "pile" : "masses");
    Engine straight = engine_copy(&desk.lab->player->present.engine);
    desk_type(&desk, " ");
    desk_wait(&desk, 0.5, 1 / 60.0);
    desk_type(&desk, "++\tpv");
    desk_wait(&desk, 0.5, 0.013);
    desk_type(&desk, " ,,,nb.--- ");
    desk.columns = 33;
    desk_wait(&desk, 1, 0.04);
    ck_assert(desk_world(&desk)->time > 1);
    ck_assert_uint_eq(fingerprint(desk_world(&desk)),
                      fingerprint(run_to(&straight, desk_world(&desk)->time)));
    engine_free(&straight);
    desk_close(&desk);
}
END_TEST

TEST(a_stall_is_not_caught_up_and_overload_is_shown)
{
    Desk desk = desk_open("masses");
    desk_type(&desk, " ");
    desk_wait(&desk, 1, 0.02);
    desk_wait(&desk, 30, 30);
    ASSERT_NEAR(desk_world(&desk)->time, 1.05, 1e-9);
    ASSERT_LACKS(desk_screen(&desk), "slowed");
    desk_wait(&desk, 2, 0.2);
    ASSERT_HAS(desk_screen(&desk), "slowed to 0.25x");
    desk_close(&desk);
}
END_TEST

TEST(a_long_search_can_be_stopped)
{
    Desk desk = desk_open("width=1e5 gravity=1 | y=0.5 vx=1");
    lab_take_event(desk.lab, &(Event){EVENT_KEY, 'n', 0, 0}, desk.now);
    lab_work(desk.lab, desk.now);
    desk.now += 1;
    ASSERT_HAS(desk_screen(&desk), "working; Esc stops");
    desk_type(&desk, ESC);
    ck_assert(!*desk.lab->notice.text.message && desk_world(&desk)->time == 0);
    desk_close(&desk);
}
END_TEST

TEST(keys_typed_ahead_of_a_long_search_keep_their_order)
{
    Desk desk = desk_open("pair");
    lab_take_event(desk.lab, &(Event){EVENT_KEY, 'n', 0, 0}, desk.now);
    desk.now += 1;
    desk_type(&desk, "s\tmy quiz\r");
    ASSERT_HAS(read_file("my quiz.ini"), "saved at t=0.84887");
    desk_close(&desk);
}
END_TEST

TEST(a_drag_shoves_and_its_last_moments_set_the_throw)
{
    Desk desk = desk_open("| x=3 y=4.5 radius=0.8 color=blue | x=6 y=4.7");
    desk.depth = DEPTH_256;
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){3, 4.5}, 'M');
    const Vec2 centre = camera_to_screen(&desk.lab->layout.camera, (Vec2){3, 4.5});
    ck_assert_uint_eq(canvas_cell(&desk.canvas, (int)centre.x, (int)centre.y)->paper, INK_HELD);
    const double column = 1 / desk.lab->layout.camera.scale.x;
    for (int i = 1; i <= 24; i++) {
        desk_wait(&desk, i < 12 ? 0.1 : 0.04, 0.02);
        desk_mouse(&desk, 32, (Vec2){3 + i * column, 4.5}, 'M');
    }
    desk_mouse(&desk, 0, (Vec2){3 + 24 * column, 4.5}, 'm');
    ASSERT_NEAR(desk_world(&desk)->balls[0].velocity.x, column / 0.04, 1e-6);
    ck_assert(vec2_length(desk_world(&desk)->balls[1].velocity) > 1);
    desk_wait(&desk, 1, 0.02);
    ASSERT_HAS(desk_screen(&desk), "exact");
    desk_close(&desk);
}
END_TEST

TEST(a_click_only_selects_and_a_paused_drag_only_moves)
{
    Desk desk = desk_open("| x=3 y=4.5 vy=0.1");
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){3, 4.5}, 'M');
    desk_wait(&desk, 0.1, 0.02);
    desk_mouse(&desk, 0, (Vec2){3, 4.5}, 'm');
    ck_assert(desk.lab->view.selected == 1 && desk.lab->player->history.command_count == 0);
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){3, 4.5}, 'M');
    desk_mouse(&desk, 32, (Vec2){9, 4.5}, 'M');
    desk_mouse(&desk, 0, (Vec2){9, 4.5}, 'm');
    ASSERT_NEAR(desk_world(&desk)->balls[0].position.x, 9, 0.3);
    ASSERT_NEAR(desk_world(&desk)->balls[0].velocity.y, 0.1, 0);
    desk_close(&desk);
}
END_TEST

TEST(a_ball_held_still_is_dropped_and_a_key_ends_a_lost_drag)
{
    Desk desk = desk_open("| x=3 y=4.5 vx=1");
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){3, 4.5}, 'M');
    desk_wait(&desk, 1, 0.02);
    ck_assert(desk_world(&desk)->mouse_joint.ball == 1 && top_speed(desk_world(&desk)) < 1e-3);
    desk_type(&desk, "t");
    ck_assert(desk_world(&desk)->mouse_joint.ball == NO_BALL);
    desk_close(&desk);
}
END_TEST

TEST(the_wheel_zooms_about_the_pointer_and_arrows_pan)
{
    Desk desk = desk_open("masses");
    const Vec2 before = camera_to_world(&desk.lab->layout.camera, (Vec2){20.5, 8.5});
    desk_type(&desk, "\033[<64;21;9M\033[<64;21;9M\033[<64;21;9M");
    ASSERT_NEAR(
        vec2_length(vec2_sub(camera_to_world(&desk.lab->layout.camera, (Vec2){20.5, 8.5}), before)),
        0, 0.1);
    const double left = desk.lab->layout.camera.origin.x;
    desk_type(&desk, RIGHT);
    ck_assert(desk.lab->view.zoom > 1.9 && desk.lab->layout.camera.origin.x > left + 0.1);
    desk_close(&desk);
}
END_TEST

static const char *random_input(Random *random)
{
    static const char *const typed[] = {UP,
                                        DOWN,
                                        RIGHT,
                                        ESC,
                                        ESC,
                                        "\r",
                                        "\t",
                                        "\t",
                                        "\177",
                                        "\033[Z",
                                        "y",
                                        "\033[D",
                                        "\027",
                                        "\033[200~a\n\033[201~",
                                        "\u7403",
                                        "0.3",
                                        ":boundary=open\r",
                                        ":boundary=periodic\r",
                                        ":boundary=walls\r",
                                        ":solver=mirror\r",
                                        ":solver=exact\r",
                                        ":solver=auto\r",
                                        ":width=7\r",
                                        ":timescale=0.3\r",
                                        ":fill.count=9\r",
                                        ":radius=0.6\r"};
    static const int buttons[] = {0, 0, 32, 32, 32, 64, 65, 2};
    static const char keys[] = " .,,b-+rReEwWgGaaxvtk#cpzZfu?qs:ddhlmyyY";
    const size_t kind = random_below(random, 10);
    if (kind < 5)
        return format("%c", keys[random_below(random, sizeof keys - 1)]);
    if (kind < 7)
        return typed[random_below(random, COUNT_OF(typed))];
    const int button = buttons[random_below(random, COUNT_OF(buttons))];
    const size_t column = random_below(random, 90);
    const size_t row = random_below(random, 30);
    return format("\033[<%d;%zu;%zu%c", button, column, row, random_below(random, 6) ? 'M' : 'm');
}

TEST_EACH(thousands_of_random_events_leave_every_number_finite, 4)
{
    static const char *const scenes[] = {"masses", "toss", "cradle",
                                         "gravity=5 restitution=0.5 | count=12 speed=3"};
    Desk desk = desk_open(scenes[_i]);
    Random random = {(uint64_t)_i};
    for (int i = 0; i < 2500; i++) {
        desk_type(&desk, random_input(&random));
        desk.lab->playback.speed = fmin(desk.lab->playback.speed, 2);
        if (i % 37 == 0) {
            desk.columns = 1 + (int)random_below(&random, 130);
            desk.rows = 1 + (int)random_below(&random, 45);
            desk.depth = (Depth)random_below(&random, 4);
        }
        if (i % 50 == 0) {
            lab_take_event(desk.lab, &(Event){EVENT_KEY, 'n', 0, 0}, desk.now);
            lab_work(desk.lab, desk.now);
            desk.now += 1;
            desk_type(&desk, ESC);
        }
        desk_wait(&desk, 0.02, 0.02);
        if (!isfinite(drift_of(desk_world(&desk))))
            ck_abort_msg("not finite after event %d", i);
    }
    desk_close(&desk);
}
END_TEST
