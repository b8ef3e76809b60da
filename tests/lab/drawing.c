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
};

TEST_EACH(the_mode_says_what_it_does, COUNT_OF(shown))
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, shown[_i][0]);
    ASSERT_HAS(desk_screen(&desk), shown[_i][1]);
    desk_close(&desk);
}
END_TEST

TEST(esc_cancels_a_stroke_and_then_leaves)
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

TEST(a_window_with_no_room_for_the_box_draws_none_of_it)
{
    Desk desk = desk_open(EMPTY);
    desk_type(&desk, "dh\r");
    desk.rows = 1;
    ASSERT_HAS(desk_screen(&desk), "PAUSED");
    desk_close(&desk);
}
END_TEST
