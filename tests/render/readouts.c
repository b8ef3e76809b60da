#include "desk.h"

#define CARTS                                                                                      \
    "boundary=open | x=0 y=0 vx=8 mass=1 name=cart color=#ff8700 | x=5 y=0 mass=3 name=truck"
#define CROSSING "boundary=open | x=-5 y=0 vx=4 mass=1 | x=0 y=-2 vy=2 mass=3"
#define TINY                                                                                       \
    "boundary=open timescale=1e5 | x=0 y=0 vx=1.23456e-5 vy=1.23456e-6 mass=1.23456 "              \
    "| x=3 y=0 vx=-9.87654e-5 mass=9.87654"

#define WEDGE                                                                                      \
    "boundary=open | x=-3 y=0 vx=1 radius=0.5 | x=0 y=0.5 radius=0.5 | x=0 y=-0.5 radius=0.5"
#define ON_A_ROD                                                                                   \
    "boundary=open | x=-2 y=0 vx=1.5 radius=0.5 | x=0 y=0 radius=0.5 | [link] a=2 x=-3 y=-3 "      \
    "kind=rod"
#define ON_A_STRING "boundary=open | x=1 y=0 vx=2 mass=3 radius=0.2 | [link] a=1 x=0 y=0 length=2"

/* A scene, keys, what the screen then has, and what it lacks. */
static const char *const scripts[][4] = {
    {"masses", "", "p=", "kinetic"},
    {CARTS, "", "p=8 ", "frame"},
    {CARTS, "n", "cart (1) and truck (2)", "ball 1 and"},
    {CARTS, "n", "= 12 N s", "speed    "},
    {CARTS, "nC", "(-6, 0)", "(8, 0)"},
    {CARTS, "nCC", "(8, 0)", "frame"},
    {CARTS, "C\t", "velocity 6, 0", "p=8"},
    {CARTS, "l", "1 cart                1          8          0          8          0         32",
     "?  "},
    {CARTS, "nl", "total                 4                                8          0         32",
     "cut short"},
    {CARTS, "lC", "2 truck               3         -2          0         -6          0          6",
     "32"},
    {CARTS, "ll", "energy 32", "total"},
    {CARTS, "il", "32", "energy ?"},
    {CARTS, "in", "(1+1)*8/(1/1+1/3) = ? N s", "(-4, 0)"},
    {CARTS, "in", "after: ?", "24"},
    {CARTS, "inl\t", "energy ?", "-4"},
    {CARTS, "ini", "(-4, 0)", "hidden"},
    {"stick=yes " CROSSING, "n", "1.803 at 56.31 deg", "cut short"},
    {"stick=yes " CROSSING, "in", "v = ?, speed ?", "1.5"},
    {"stick=yes " CROSSING, "nC", "energy lost     7.5 J (100% of the kinetic)", "cut short"},
    {"friction=0.5 " CROSSING, "n", "speed    after", "cut short"},
    {"friction=0.5 | x=8 vx=3 vy=1", "n", "before + impulse", "cut short"},
    {WEDGE, "n", "together with those of other contacts", "(1+e)"},
    {WEDGE, "n", "from others (-0.6, ", "from links"},
    {WEDGE, "in", "from others ?", "0.3464"},
    {WEDGE, "nC", "(-0.7, 0)", "cut short"},
    {ON_A_ROD, "n", "(-1, -1)", "from others"},
    {ON_A_STRING, "n", "Snap 1 at t=0.5: ball 1 and its pivot, as link1 pulls taut", "Collision"},
    {ON_A_STRING, "n", "energy lost     6 J (100% of the kinetic)", "cut short"},
    {"recoil", "in", "sqrt(2 * 0.8 * 10) = ?,", "cut short"},
    {TINY, "n", "energy lost", "cut short"},
    {"gas", "l\033[Z", "all ", "total"},
    {"boundary=open restitution=0 | x=0 y=0 vx=0.7 mass=0.3 | x=3 y=0 vx=-0.3 mass=0.7", "nl\t",
     "velocity 0, 0", "e-1"},
    {"boundary=open restitution=0 | x=0 y=0 vx=15000 mass=5e12 | x=10 y=0 mass=7.36e22", "n\t",
     "velocity 1.019e-6, 0", "cut short"},
};

TEST_EACH(the_numbers_are_on_the_screen, COUNT_OF(scripts))
{
    Desk desk = desk_open(scripts[_i][0]);
    desk_type(&desk, scripts[_i][1]);
    ASSERT_HAS(desk_screen(&desk), scripts[_i][2]);
    ASSERT_LACKS(desk_screen(&desk), scripts[_i][3]);
    desk_close(&desk);
}
END_TEST

/* The column of the first such glyph in this ink, from `left` on; or -1. */
static int column_of(const Canvas *canvas, int left, wchar_t glyph, Color ink)
{
    for (int column = left; column < canvas->columns; column++)
        for (int row = 0; row < canvas->rows - 3; row++)
            if (canvas_cell(canvas, column, row)->glyph == glyph &&
                canvas_cell(canvas, column, row)->ink == ink)
                return column;
    return -1;
}

TEST(the_momenta_are_in_the_balls_colours_and_their_sum_is_kept)
{
    Desk desk = desk_open(CARTS);
    desk.depth = DEPTH_256;
    desk_type(&desk, "n");
    desk_screen(&desk);
    const Canvas *canvas = &desk.canvas;
    const Color cart = look_visible(0xff8700);
    const Color truck = look_visible(desk_world(&desk)->tags[1].color);
    ck_assert_int_eq(column_of(canvas, 0, L'(', cart), 1 + 16 + 5);
    ck_assert_int_eq(column_of(canvas, 40, L'>', cart), column_of(canvas, 40, L'>', INK));
    ck_assert_int_eq(column_of(canvas, 60, L'>', truck), column_of(canvas, 60, L'>', INK));
    ck_assert_int_eq(column_of(canvas, 60, L'<', cart), column_of(canvas, 60, L'-', truck));
    const int before = column_of(canvas, 40, L'>', INK) - column_of(canvas, 40, L'-', INK);
    const int after = column_of(canvas, 60, L'>', INK) - column_of(canvas, 60, L'-', INK);
    ck_assert_int_ge(before, 10);
    ASSERT_NEAR(after, before, 1);
    desk_close(&desk);
}
END_TEST

TEST(arrows_follow_the_frame_and_hide_with_the_results)
{
    Desk desk = desk_open(CARTS);
    desk_type(&desk, "v");
    ASSERT_LACKS(desk_screen(&desk), "<");
    desk_type(&desk, "C");
    ASSERT_HAS(desk_screen(&desk), "<");
    desk_type(&desk, "in.");
    ASSERT_LACKS(desk_screen(&desk), "<");
    desk_close(&desk);
}
END_TEST

TEST(pi_is_counted_in_large_figures)
{
    static const char *const rows[] = {"######    ##    ##  ##", "    ##  ####    ##  ##",
                                       "######    ##    ######", "######  ######      ##  hits"};
    Desk desk = desk_open("pi");
    desk_type(&desk, " ");
    desk_wait(&desk, 26, 0.05); /* past the hit on the far wall, and the 314th */
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ASSERT_HAS(desk_screen(&desk), rows[i]);
    desk_type(&desk, " :ball2.mass=5000\r");
    ASSERT_LACKS(desk_screen(&desk), "##  hits");
    desk_close(&desk);
}
END_TEST
