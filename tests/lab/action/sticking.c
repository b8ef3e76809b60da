/* Sticking and links, by keys and the mouse. */
#include "desk.h"

/* They touch along x at t=1, as the second crosses the line of centres. */
#define CROSSING "| x=3 y=4 radius=0.5 mass=1 vx=4 | x=8 y=2 radius=0.5 mass=3 vy=2"

static const char *const scripts[][3] = {
    {CROSSING, "j", "sticking"},
    {CROSSING, "jr", "sticking"},
    {"mirror", "j", "the mirror solver"},
    {CROSSING, "jn", "Collision 1 at t=1: ball 1 and ball 2 stick together"},
    {CROSSING, "jn", "m1 v1 + m2 v2 = (m1 + m2) v"},
    {CROSSING, "nj", "1 * (4, 0) + 3 * (0, 2) = 4 v"},
    {CROSSING, "nj", "v = (1, 1.5)"},
    {CROSSING, "nj", "energy lost     7.5 J (53.6% of the kinetic)"},
    {CROSSING, "njj", "energy lost     0 J (0% of the kinetic)"},
    {"stick=yes " CROSSING, "n.b", "stick together"},
    {"restitution=0 " CROSSING, "n", "6 J (42.9% of the kinetic); they slide past: j sticks"},
    {"crash", "n", "v = (6, 8), speed 10"},
    {"crash", "nj", "j sticks"},
    {"recoil", "n", "Burst 1 at t=1: gun (1) and shot (2)"},
    {"recoil", "n", "sqrt(2 m E) = sqrt(2 * 0.8 * 10) = 4,"},
    {"recoil", "nnb", "energy added    E = 10"},
    {"recoil", "nn", "Collision 1 at t=3.5: gun (1) and the left wall"},
    {"recoil", "nej", "Burst 1 at t=1"},
    {"recoil", ":ball1.vx=-1\rn", "m (u + sqrt(u^2 + 2E/m)) = 3.279,"},
    {"ballistic", "n", "15.68 J (80% of the kinetic)"},
};

TEST_EACH(a_key_turns_sticking_on_and_off, COUNT_OF(scripts))
{
    desk_assert_script(scripts[_i]);
}
END_TEST

TEST_EACH(nothing_is_said_of_sticking_where_it_makes_no_odds, 3)
{
    static const char *const cases[][2] = {
        {CROSSING, "n"}, {CROSSING, "njj"}, {"restitution=0 | x=3 y=4 vx=4 | x=8 y=4", "n"}};
    Desk desk = desk_open(cases[_i][0]);
    desk_type(&desk, cases[_i][1]);
    ASSERT_HAS(desk_screen(&desk), "Collision 1");
    ASSERT_LACKS(desk_screen(&desk), "stick");
    desk_close(&desk);
}
END_TEST

TEST_EACH(the_selection_passes_to_the_joint_ball, 2)
{
    Desk desk = desk_open("stick=yes " CROSSING);
    desk_type(&desk, _i ? "\t\tn" : "\t\t ");
    desk_wait(&desk, 1.5, 0.05);
    ck_assert_uint_eq(desk_world(&desk)->count, 1);
    ck_assert_uint_eq(desk.lab->view.selected, 1);
    desk_close(&desk);
}
END_TEST

TEST(the_hand_keeps_a_ball_that_sticks)
{
    Desk desk = desk_open("stick=yes | x=6 y=4 radius=0.5 | x=3 y=4 radius=0.5");
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){3, 4}, 'M');
    for (int i = 1; i <= 40; i++) {
        desk_mouse(&desk, 32, (Vec2){3 + 0.2 * i, 4}, 'M');
        desk_wait(&desk, 0.1, 0.02);
    }
    desk_wait(&desk, 1, 0.02);
    ck_assert_uint_eq(desk_world(&desk)->count, 1);
    ck_assert_uint_eq(desk.lab->hand.ball, 1);
    ASSERT_NEAR(desk_world(&desk)->balls[0].position.x, 11, 0.3);
    desk_mouse(&desk, 0, (Vec2){11, 4}, 'm');
    ck_assert_uint_eq(desk_world(&desk)->mouse_joint.ball, NO_BALL);
    desk_close(&desk);
}
END_TEST

TEST(a_deleted_ball_takes_its_string_and_pivot)
{
    Desk desk = desk_open("newton");
    ck_assert_int_eq(count_of(desk_screen(&desk), "@"), 5);
    desk_type(&desk, "\tx");
    ck_assert_int_eq(count_of(desk_screen(&desk), "@"), 4);
    desk_close(&desk);
}
END_TEST
