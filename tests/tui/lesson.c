/* A lesson from start to finish, with the real program on a pty. */
#include "pty.h"

#include <string.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

static void repeat(Pty *pty, int times, const char *keys)
{
    for (int i = 0; i < times; i++)
        pty_type(pty, keys);
}

static void type_and_await(Pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_await(pty, text);
}

static bool has_row(Pty *pty, const char *first, const char *second)
{
    const char *row = strstr(pty_text(pty), first);
    const char *next = row ? strstr(row, second) : NULL;
    return next && next < row + strcspn(row, "\n");
}

static void quit(Pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_await_exit(pty), 0);
    pty_close(pty);
}

static void build_and_save(void)
{
    Pty *pty = pty_start("exec carom --paused", 80, 24);
    pty_await(pty, "PAUSED");
    type_and_await(pty, "onew\r", "d draw");
    type_and_await(pty, ":gravity=10\r:wall_restitution=0\rdw", "at 4, 2");
    repeat(pty, 8, LEFT);
    type_and_await(pty, UP UP "\r", "at 0, 3");
    repeat(pty, 8, RIGHT);
    repeat(pty, 6, DOWN);
    type_and_await(pty, "\r", "at 4, 0  wall1");
    type_and_await(pty, "b\re1\t0.5\t2.5\t1.75\r", "ball1");
    repeat(pty, 4, RIGHT);
    type_and_await(pty, "\re3\r", "at 6, 0  ball2");
    type_and_await(pty, "sramp.ini\r", "saved ramp.ini");
    quit(pty);
}

/* The cart of 1 kg drops 1.25 m down a 3-4-5 ramp, to 5 m/s, and the floor leaves it the level
 * 4 m/s. It meets one of 3 kg at rest, elastically, and they part at 2 m/s each. */
TEST(a_ramp_and_two_carts_are_built_saved_opened_and_worked_out)
{
    build_and_save();
    Pty *pty = pty_start("exec carom --paused", 80, 24);
    pty_await(pty, "PAUSED");
    type_and_await(pty, "oramp", "> ramp.ini");
    type_and_await(pty, "\r", "ramp.ini  t=0.00");
    type_and_await(pty, "\t\tn", "n/b next/back");
    pty_await(pty, "ball 1 and ball 2");
    pty_await(pty, "(1+1)*4/(1/1+1/3) = 6");
    PTY_AWAIT(pty, has_row(pty, "after  (-2, 0)", "(2, 0)"));
    quit(pty);
}
END_TEST
