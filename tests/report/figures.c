#include "shell.h"

#define CARTS "carom --ball 'x=0 vx=8 mass=1 name=cart' --ball 'x=5 mass=3' -t 1 "
#define MOON "carom --ball 'x=0 vx=15000 mass=5e12' --ball 'x=10 mass=7.36e22' -e 0 -t 1 "

static const char *const answers[][2] = {
    {CARTS "-r explain", "ball 1 and ball 2\n"},
    {CARTS "-r explain", "\nname            ball 1 is cart\nunits "},
    {CARTS "-r explain --centre-frame", "velocity before (6, 0)        (-2, 0)\n"},
    {CARTS "-r explain --centre-frame", "after  (-6, 0)       (6, 0)        (0, 0)\n"},
    {CARTS "-r explain --centre-frame", "after  18            6             24\n"},
    {CARTS "-r frame", "momentum 8 "},
    {CARTS "-r frame --centre-frame", "energy 24 "},
    {MOON "-r explain", "after  (1.01902e-6, 0)  (1.01902e-6, 0)\n"},
    {"carom crash -r explain -t 3", "10 at 53.1301 deg"},
    {"carom recoil -r explain -t 4 --centre-frame", "that of the box"},
    {"carom toss -r explain -t 1", "= 0.0638621, friction 0.00638621\n"},
    {"carom pair -r explain -t 1 --digits 3", ". n = 1.57\n"},
    {"carom pair -r explain -t 1 --digits 9", ". n = 1.57245155\n"},
    {"carom pi -r explain -t 3 -s ball2.mass=12480 --digits 3", "1/12500)"},
    {"carom pair -r summary -t 1 --digits 3", "\nkinetic 3.01\n"},
    {"carom pair -r series -t 1 --every 1 --digits 2", "\n1,2,2,exact,3,0,3,0.6,0.1,0.095,"},
    {"carom pair -r collisions -t 1 --digits 2", "\n0.85,1,2,3.3,1.5,0.62,0.78,1.5,0.095,"},
    {"carom pair -r state -t 0 --digits 2", "\n1,1.3,1.5,"},
    {"carom pi -r summary -t 20 --digits 1", "\nball_hits 157\n"},
    {"carom gas -r xyz -t 0 --digits 1", "\nX 123 "},
    {"carom gas -r state -t 0 --digits 1", "\n123,"},
    {"carom pair -r scene -t 0 --digits 1 2>&1", "the scene report ignores --digits"},
    {"carom pair -r state --centre-frame 2>&1", "the state report ignores --centre-frame"},
};

TEST_EACH(reports_give_the_figures_asked_for, COUNT_OF(answers))
{
    ASSERT_HAS(output_of(answers[_i][0]), answers[_i][1]);
}
END_TEST

TEST(round_off_is_shown_as_zero)
{
    ASSERT_LACKS(output_of("carom --ball 'x=0 vx=0.7 mass=0.3' --ball 'x=3 vx=-0.3 mass=0.7' "
                           "-e 0 -r explain"),
                 "e-");
    ASSERT_LACKS(output_of("carom toss -r explain -t 2 | grep normal"), "e-1");
    ASSERT_LACKS(output_of("carom pair -r explain -t 60 --centre-frame"), "e-1");
}
END_TEST
