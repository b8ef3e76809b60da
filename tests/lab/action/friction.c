/* Friction and spin, by keys and the mouse. */
#include "desk.h"

/* A disk that meets the right wall at 2 m/s, as its rim slips at 3 m/s. */
#define SPINNING "| x=15 y=4 radius=0.5 mass=1 vx=2 spin=6"
#define PAIR "| x=4 y=4 mass=1 vx=2 spin=6 | x=6 y=4 mass=1"

static const char *const scripts[][3] = {
    {"pair", "MMMm", "friction 0.1 "},
    {"pair", "Mr", "friction 0.05"},
    {"mirror", "M", "the mirror solver"},
    {"pair", "nM", "Collision 1 at t=0.8489"},
    {"pair", "nM", "mu impulse = "},
    {SPINNING, "\t", "spin     6 rad/s"},
    {SPINNING, "\t", "energy   4.25 J"},
    {SPINNING, "\t\r\t\t\t\t\t\t\t\t-2\r", "spin     -2 rad/s"},
    {SPINNING, "\t\r\t\t\t\t\t\t\t\t\t1\r", "energy   6.5 J"},
    {SPINNING, "n", "spin     before 6"},
    {SPINNING, "nM", "s = v1 . t + r1 spin1 = 3"},
    {SPINNING, "nMM", "slides: mu impulse = 0.1 * 4 = 0.4"},
    {"friction=1 " SPINNING, "n", "grips: (1+es)s/((1+1/k)/m) = (1+0)*3/3 = 1"},
    {"friction=1 " SPINNING, "n", "kinetic  before 4.25"},
    {"friction=1 " SPINNING, "n", "after  2.75"},
    {"friction=1 " SPINNING, "n", "energy lost     1.5 J (35.3% of the kinetic)"},
    {"friction=1 " SPINNING, "n\t:mass=2\rr", "spin     6 rad/s"},
    {"friction=1 " PAIR, "n", "grips: (1+es)s/sum((1+1/k)/m) = (1+0)*3/6 = 0.5"},
    {"friction=1 " PAIR, "n", "energy lost     0.75 J (17.6% of the kinetic)"},
};

TEST_EACH(keys_change_friction_and_show_spin, COUNT_OF(scripts))
{
    desk_assert_script(scripts[_i]);
}
END_TEST

TEST_EACH(a_smooth_world_shows_nothing_of_spin, 4)
{
    static const char *const keys[] = {"\t", "\t\r", "n", "nMm"};
    Desk desk = desk_open("pair");
    desk_type(&desk, keys[_i]);
    ASSERT_LACKS(desk_screen(&desk), "spin");
    ASSERT_LACKS(desk_screen(&desk), "slip");
    ASSERT_LACKS(desk_screen(&desk), "friction");
    desk_close(&desk);
}
END_TEST

TEST_EACH(the_hand_rolls_a_ball_along_the_floor, 2)
{
    Desk desk = desk_open("gravity=9.8 friction=1 restitution=0.3 | x=3 y=0.5 radius=0.5");
    const double height = _i ? 0.9 : 0.5;
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, (Vec2){3, 0.5}, 'M');
    for (int i = 1; i <= 40; i++) {
        desk_mouse(&desk, 32, (Vec2){3 + 0.2 * i, height}, 'M');
        desk_wait(&desk, 0.1, 0.02);
    }
    desk_wait(&desk, 1, 0.02);
    const World *world = desk_world(&desk);
    const double travelled = world->balls[0].position.x - 3;
    ASSERT_NEAR(travelled, 8, 0.3);
    ASSERT_NEAR(-0.5 * world->spins[0].angle, travelled, 0.05 * travelled);
    ASSERT_NEAR(drift_of(world), 0, 0.01 * world->ledger.added);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_side_stays_warm_or_cold_whatever_a_ball_does, 2)
{
    write_file("s", format("[ball]\nx=4\ny=4\nvx=2\n[right]\ntemperature=200\n%s",
                           _i ? "[left]\ntemperature=50\n" : ""));
    Desk desk = desk_open("s");
    desk_type(&desk, " ");
    for (int i = 0; i < 40; i++) {
        desk_wait(&desk, 1, 0.1);
        ASSERT_HAS(desk_screen(&desk), "warm 200");
        ck_assert_int_eq(count_of(desk_screen(&desk), "cold 50"), _i);
    }
    desk_close(&desk);
}
END_TEST
