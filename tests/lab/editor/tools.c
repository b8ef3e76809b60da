/* Draw mode, with keys and with the mouse. At 80x24 the plain box has a grid of 0.5 m, and the
 * cursor starts at 8, 4.5. */
#include "desk.h"
#include "scene/write.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESC "\033"
#define WALL "dw\r" RIGHT RIGHT RIGHT RIGHT UP UP "\r"
#define TWO_BALLS "db\r" LEFT LEFT LEFT LEFT LEFT LEFT "\r"

#define PULLEY TWO_BALLS "L\r" UP UP UP UP "\r" RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT "\r"
#define PENDULUM "db\rl" UP UP UP UP "\r\t\r"

static const char EMPTY[] = "width=16";

static char *saved(Desk *desk)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    scene_write(out, &desk->lab->scene, desk_world(desk));
    fclose(out);
    return keep(text);
}

static void drag(Desk *desk, Vec2 from, Vec2 to)
{
    desk_mouse(desk, 0, from, 'M');
    desk_mouse(desk, 32, to, 'M');
    desk_mouse(desk, 0, to, 'm');
}

static const char *const made[][2] = {
    {WALL, "points = 8,4.5  10,5.5"},
    {WALL "r", "points = 8,4.5  10,5.5"},
    {"..." WALL "r", "points = 8,4.5  10,5.5"},
    {WALL "m\r" UP "\r", "points = 8,4.5  10,6"},
    {WALL "m\t\r" DOWN "\r", "points = 8,4  10,5"},
    {WALL "e1,1 2,2 3,1\r", "points = 1,1  2,2  3,1"},
    {WALL "e\t\t0.5\r", "restitution = 0.5\npoints"},
    {WALL "e\t\t0.5\re\t\t\025\r", "id = 1\npoints"},
    {"dp" UP "\r", "x = 8\ny = 5\nradius = 0.25"},
    {"dp\rm\r" LEFT "\r", "x = 7.5\ny = 4.5\nradius = 0.25"},
    {"dh\r", "x = 8\ny = 4.5\nradius = 1"},
    {"dh\re\t\t\t\t2\r", "[pocket]\nid = 1\nright = 2"},
    {"dzzzp" LEFT LEFT LEFT "\r", "x = 7.7\n"},
    {TWO_BALLS "l\r\t\r", "a = 2\nb = 1\nkind = string\nlength = 3"},
    {TWO_BALLS "l\r\t\respring\r", "kind = spring"},
    {"db\rl" UP UP UP UP "\r\t\r", "a = 1\nx = 8\ny = 6.5\nkind = string\nlength = 2"},
    {TWO_BALLS "l\r\t\rv\r" UP "\r", "vx = 0\nvy = 0.5"},
    {"db\rv\r" RIGHT RIGHT RIGHT UP "\r", "vx = 1.5\nvy = 0.5"},
    {"db\re\t\t\t\t\t\t2\t90\r", "vx = 0\nvy = 2"},
    {"dw\r2 90\r", "points = 8,4.5  8,6.5"},
    {"dw\r50cm, 180 deg\r", "points = 8,4.5  7.5,4.5"},
    {"dw\r" DOWN "3\r", "points = 8,4.5  8,1.5"},
    {WALL "4 0\r", "points = 8,4.5  12,4.5"},
    {WALL "4 0\ry", "points = 8,4.5  10,5.5"},
    {"dW\r" RIGHT RIGHT RIGHT RIGHT "\r" LEFT LEFT DOWN DOWN "\r",
     "x = 9\ny = 4.5\nradius = 1\nfrom = 180\nto = 360"},
    {"dW\r" RIGHT RIGHT RIGHT RIGHT "\r" LEFT LEFT UP UP "\r", "radius = 1\nfrom = 0\nto = 180"},
    {"dP\r", "radius = 0.5\nattraction = 50"},
    {"dH\r" LEFT UP UP "\r", "left = 7.5\nright = 8\nbottom = 4.5\ntop = 5.5"},
    {"dB\r" RIGHT RIGHT RIGHT RIGHT "\r", "[source]\nid = 1\nx = 8\ny = 4.5\nvx = 2\nvy = 0"},
    {PULLEY DOWN DOWN DOWN DOWN "\r",
     "a = 2\nb = 1\nkind = string\nlength = 7\nover = 5,6.5  8,6.5"},
    {PULLEY "\r", "x = 8\ny = 6.5\nkind = string\nlength = 5\nover = 5,6.5"},
    {PULLEY DOWN DOWN DOWN DOWN "\rm\t\t\t\r" UP "\r", "over = 5,7  8,6.5"},
    {PULLEY DOWN DOWN DOWN DOWN "\r" UP UP UP UP LEFT LEFT "e\t\t\t\t\t\t\t\t\ttop\r",
     "name = \"top\""},
    {PENDULUM "m\t\r" RIGHT RIGHT RIGHT UP UP UP UP "\r", "x = 10\ny = 6.5\n"},
};

TEST_EACH(keys_alone_make_what_is_saved, COUNT_OF(made))
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, made[_i][0]);
    ASSERT_HAS(saved(&desk), made[_i][1]);
    desk_close(&desk);
}
END_TEST

static const char *const shown[][2] = {
    {"d", "b ball  w wall  p peg"},
    {"d", "Esc done"},
    {"d" UP LEFT, "at 7.5, 5"},
    {"dw\r", "Enter end the wall"},
    {"dx", "select something first"},
    {"dv\r", "start on a ball"},
    {"dl\r" UP "\r", "a link joins a ball to another"},
    {"db\re\t\t\t\t1\t\t2\r", "Edit ball 1"},
    {WALL "x", "deleted wall 1"},
    {WALL "e1,1\r", "a wall needs two or more points"},
    {WALL "s", "save as: "},
    {WALL "q", "Quit anyway?"},
    {WALL "R", "drops what you drew"},
    {WALL ":wall1.color=red\rRy", "seed 2"},
    {"db\rv\r" LEFT, "velocity -0.5, 0"},
    {TWO_BALLS "l\r\t\re\t\t\t9\r", "ball 9"},
    {"d?", "P planet"},
    {"d?\t", "type a wall's length"},
    {"dw", "W arc"},
    {"dW", "b ball  W arc  p peg"},
    {"dw\r" RIGHT RIGHT UP UP, "length 1.414 m  angle 45 deg"},
    {"dw\r" RIGHT RIGHT RIGHT RIGHT UP, "length 2 m  angle 15 deg"},
    {"dw\r" RIGHT RIGHT RIGHT RIGHT UP "g", "angle 14.04 deg"},
    {"dw\r2 -30\r", "length 2 m  angle -30 deg"},
    {"dw\r2kg\r", "kg"},
    {"dw\r0\r", "must be more than 0"},
    {"dW\r" RIGHT "\r" RIGHT "\r", "not in line"},
    {"dH\r" UP "\r", "two opposite corners"},
    {"dP\r", "1.5 m from its centre circles it at 5.77 m/s"},
    {PENDULUM "m\t\r" LEFT LEFT, "angle -25 deg from straight down"},
};

TEST_EACH(the_mode_says_what_it_does, COUNT_OF(shown))
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, shown[_i][0]);
    ASSERT_HAS(desk_screen(&desk), shown[_i][1]);
    desk_close(&desk);
}
END_TEST

TEST(esc_cancels_a_gesture_and_then_leaves)
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, "dw\r" UP ESC);
    ck_assert(desk.lab->drawing.on && desk.lab->player->history.command_count == 0);
    desk_type(&desk, ESC);
    ck_assert(!desk.lab->drawing.on);
    desk_close(&desk);
}
END_TEST

TEST(the_mouse_draws_moves_and_deletes)
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, "d\033[<0;20;23M\033[<0;20;23m");
    ck_assert_int_eq(desk.lab->drawing.tool, TOOL_WALL);
    drag(&desk, (Vec2){2, 6.5}, (Vec2){6, 2.5});
    ASSERT_HAS(saved(&desk), "points = 2,6.5  6,2.5");
    drag(&desk, (Vec2){10, 2.5}, (Vec2){10, 2.5});
    drag(&desk, (Vec2){12, 2.5}, (Vec2){12, 2.5});
    ASSERT_HAS(saved(&desk), "points = 10,2.5  12,2.5");
    desk_type(&desk, "p");
    drag(&desk, (Vec2){12, 6.5}, (Vec2){13, 6.5});
    ASSERT_HAS(saved(&desk), "x = 12\ny = 6.5\nradius = 1");
    desk_type(&desk, "m");
    drag(&desk, (Vec2){4, 4.5}, (Vec2){5, 4.5});
    ASSERT_HAS(saved(&desk), "points = 3,6.5  7,2.5");
    drag(&desk, (Vec2){12, 6.5}, (Vec2){12, 6.5});
    desk_type(&desk, "x");
    ASSERT_LACKS(saved(&desk), "[peg]");
    desk_close(&desk);
}
END_TEST

TEST(a_second_click_on_a_button_gives_its_other_tool)
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, "dw\033[<0;20;23M\033[<0;20;23m");
    ck_assert_int_eq(desk.lab->drawing.tool, TOOL_ARC);
    drag(&desk, (Vec2){2, 6.5}, (Vec2){6, 6.5});
    drag(&desk, (Vec2){4, 4.5}, (Vec2){4, 4.5});
    ASSERT_HAS(saved(&desk), "[arc]\nid = 1\nx = 4\ny = 6.5\nradius = 2");
    desk_close(&desk);
}
END_TEST

TEST(a_wall_that_snaps_to_an_angle_still_meets_the_floor)
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, "dw");
    drag(&desk, (Vec2){1, 4}, (Vec2){8, 0});
    const Vec2 end =
        desk_world(&desk)->apparatus.lists[THING_WALL].parts[0].obstacle.line.points[1];
    ck_assert(end.y == 0);
    ASSERT_NEAR(end.x, 1 + 4 * sqrt(3), 1e-12);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_dragged_bob_keeps_to_its_arc, 2)
{
    write_file("s", "[world]\ngravity=9.8\n[ball]\nx=8\ny=3\n[link]\na=1\nx=8\ny=8\n");
    Desk desk = desk_open("s");
    desk_type(&desk, _i ? "d" : "");
    desk_mouse(&desk, 0, (Vec2){8, 3}, 'M');
    desk_mouse(&desk, 32, (Vec2){10.5, 5.5}, 'M');
    ASSERT_HAS(desk_screen(&desk), "deg from straight down");
    desk_mouse(&desk, 0, (Vec2){10.5, 5.5}, 'm');
    const Vec2 arm = vec2_sub(desk_world(&desk)->balls[0].position, (Vec2){8, 8});
    const double degrees = atan2(arm.x, -arm.y) * 180 / PI;
    ASSERT_NEAR(vec2_length(arm), 5, 1e-12);
    ASSERT_NEAR(degrees, round(degrees), 1e-9);
    ASSERT_NEAR(degrees, 45, 6);
    desk_close(&desk);
}
END_TEST

/* The ramp is y = x / 2. The ball starts at this height, or is new; is put at that; and ends so far
 * above the ramp, in radii. */
static const struct {
    double radius, from, to, rests;
} drops[] = {{0.5, 7, 4, 1},  {0.5, 7, 3.5, 1}, {0.5, 1, 4.5, -1}, {0.5, 1, 4, -1},
             {0.05, 7, 4, 1}, {0.5, NAN, 4, 1}, {0.05, NAN, 4, 1}};

TEST_EACH(a_ball_put_on_a_ramp_rests_on_the_side_it_came_from, COUNT_OF(drops))
{
    const bool is_new = isnan(drops[_i].from);
    write_file("s", format("[world]\ngravity=9.8\n[wall]\npoints=0,0.05 16,8.05\n"
                           "[ball]\nx=8\ny=%g\nradius=%g\n",
                           is_new ? 8 : drops[_i].from, drops[_i].radius));
    Desk desk = desk_open("s");
    desk_type(&desk, is_new ? "db" : "d");
    drag(&desk, (Vec2){8, is_new ? drops[_i].to : drops[_i].from}, (Vec2){8, drops[_i].to});
    const Vec2 place = desk_world(&desk)->balls[is_new].position;
    ASSERT_NEAR((2 * (place.y - 0.05) - place.x) / sqrt(5), drops[_i].rests * drops[_i].radius,
                1e-4);
    ASSERT_NEAR(place.x, 8, 0.6);
    desk_close(&desk);
}
END_TEST

TEST(a_ball_is_carried_over_a_wall_to_a_clear_place)
{
    write_file("s", "[wall]\npoints=0,4 16,4\n[ball]\nx=8\ny=7\n");
    Desk desk = desk_open("s");
    desk_type(&desk, "d");
    drag(&desk, (Vec2){8, 7}, (Vec2){8, 2});
    ck_assert(desk_world(&desk)->balls[0].position.y < 3);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_new_scene_is_a_table_or_a_side_view, 2)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, _i ? "onew side\r" : "onew\r");
    ck_assert(desk_world(&desk)->count == 0);
    ASSERT_NEAR(desk_world(&desk)->rules.gravity, _i ? 9.8 : 0, 0);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_paused_balls_arrow_can_be_dragged, 2)
{
    Desk desk = desk_open("width=16 | x=4 y=4.5 vx=2");
    desk_type(&desk, _i ? "d" : "\t");
    drag(&desk, (Vec2){6, 4.5}, (Vec2){1, 6.5});
    ASSERT_HAS(saved(&desk), "x = 4\ny = 4.5\nvx = -3\nvy = 2");
    desk_close(&desk);
}
END_TEST

TEST(the_things_of_a_scene_can_be_shown_moved_and_deleted)
{
    static const char *const scenes[] = {"galton", "pool", "cradle"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Desk desk = desk_open(scenes[i]);
        const char *before = saved(&desk);
        desk_type(&desk, "d");
        for (int thing = 0; thing < 12; thing++) {
            desk_type(&desk, "\033[Ze");
            ASSERT_HAS(desk_screen(&desk), "Edit ");
            desk_type(&desk, "\r\r" UP);
            desk_type(&desk, thing % 3 ? "\r" : "\rx");
        }
        ck_assert_str_ne(saved(&desk), before);
        for (int edit = 0; edit < 24; edit++)
            desk_type(&desk, "y");
        ck_assert_str_eq(saved(&desk), before);
        desk_close(&desk);
    }
}
END_TEST

static void use_a_tool_at_random(Desk *desk, Random *random)
{
    static const char *const keys[] = {"b", "b", "B", "w", "W", "p", "P", "h", "H", "l", "L",
                                       "L", "m", "m", "m", "v", "y", "Y", "g", "x", "\t"};
    desk_type(desk, keys[random_below(random, COUNT_OF(keys))]);
    for (int click = (int)random_below(random, 4); click >= 0; click--) {
        const World *world = desk_world(desk);
        const Vec2 to = {random_between(random, 0, 16), random_between(random, 0, 9)};
        const Vec2 from = world->count > 0 && random_below(random, 2)
                              ? world->balls[random_below(random, world->count)].position
                              : to;
        drag(desk, from, random_below(random, 2) ? from : to);
        desk_screen(desk);
    }
}

TEST_EACH(whatever_is_drawn_is_saved_so_that_it_opens_again, 16)
{
    static const char *const worlds[] = {EMPTY, "gravity=9.8", "boundary=periodic",
                                         "boundary=open"};
    Desk desk = desk_open(worlds[_i % COUNT_OF(worlds)]);
    Random random = {(uint64_t)_i};
    desk_type(&desk, "d");
    for (int i = 0; i < 25; i++)
        use_a_tool_at_random(&desk, &random);
    desk_type(&desk, "sdrawn\r");
    Desk again = desk_open("drawn.ini");
    const World *drawn = desk_world(&desk);
    const World *opened = desk_world(&again);
    ck_assert_uint_eq(opened->count, drawn->count);
    for (uint32_t i = 0; i < drawn->count; i++)
        ASSERT_NEAR(vec2_length(vec2_sub(opened->balls[i].position, drawn->balls[i].position)), 0,
                    1e-6);
    for (ThingKind kind = THING_WALL; kind < THING_BALL; kind++)
        ck_assert_uint_eq(opened->apparatus.lists[kind].count, drawn->apparatus.lists[kind].count);
    desk_close(&again);
    desk_close(&desk);
}
END_TEST

TEST(a_window_with_no_room_for_the_box_draws_none_of_it)
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, "dh\r");
    desk.rows = 1;
    ASSERT_HAS(desk_screen(&desk), "PAUSED");
    desk_close(&desk);
}
END_TEST
