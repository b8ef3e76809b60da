/* Whatever would drop an unsaved edit asks first, and nothing else does. */
#include "desk.h"

#define PUSH "\t\033[A"
#define DRAG "\033[<0;21;12M\033[<32;25;12M\033[<0;25;12m"

static const char *const edits[] = {"a", "\tx", "\t\r5\r", ":ball1.vx=1\r", PUSH, DRAG};
static const char *const losses[] = {"q",  "\003",          "R",  ":seed=5\r", "o\r",        "rq",
                                     ",e", ",:gravity=1\r", ",a", ("," DRAG),  ",s\tfile\rq"};

TEST_EACH(every_way_to_lose_every_edit_asks, COUNT_OF(edits) * COUNT_OF(losses))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "..");
    desk_type(&desk, edits[(size_t)_i % COUNT_OF(edits)]);
    ck_assert_uint_eq(desk.lab->player->history.command_count, 1);
    desk_type(&desk, losses[(size_t)_i / COUNT_OF(edits)]);
    ASSERT_HAS(desk_screen(&desk), "(y/n)");
    desk_type(&desk, "nq");
    ASSERT_HAS(desk_screen(&desk), "Quit anyway?");
    desk_close(&desk);
}
END_TEST

static const char *const outcomes[][2] = {
    {"nneebr", "e=0.78  wall 0.90"},
    {"nneebR", "e=0.78  wall 0.90"},
    {"..\t\r5\r,r", "mass 5.0"},
    {".." PUSH "r", "do not carry over"},
    {".." PUSH "ry", "t=0.00"},
    {"a:seed=5\ry", "t=0.00"},
    {"a:fill.count=5\ry", "has no [fill]"},
    {"..a,ey", "e=0.83"},
    {"..a,en", "e=0.88"},
    {"..a,\t\r5\ry", "mass 5.0"},
    {":gravity=1\rRq", "Quit anyway?"},
    {"n:restitution=0.5\req", "Quit anyway?"},
};

TEST_EACH(edits_are_kept_or_dropped_as_answered, COUNT_OF(outcomes))
{
    Desk desk = desk_open("masses");
    desk_type(&desk, outcomes[_i][0]);
    ASSERT_HAS(desk_screen(&desk), outcomes[_i][1]);
    desk_close(&desk);
}
END_TEST

static const char *const quits[] = {"eGwq",          (" " PUSH "q"),  "aRyq", "..a,eyq",
                                    "..a,.sfile\rq", "..asfile\r,eq", "\003", "a\003\003"};

TEST_EACH(with_nothing_to_lose_or_on_a_second_ctrl_c_it_quits, COUNT_OF(quits))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, quits[_i]);
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST

TEST(a_grab_that_was_asked_about_holds_no_ball)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "..a, " DRAG);
    ASSERT_HAS(desk_screen(&desk), "drops your later edits");
    desk_type(&desk, "y");
    desk_wait(&desk, 0.5, 0.02);
    ck_assert(desk_world(&desk)->mouse_joint.ball == NO_BALL && desk_world(&desk)->count == 2);
    desk_close(&desk);
}
END_TEST

static const char *const asking[] = {"aq", "aR", "a:seed=2\r", "s\rs\t\r"};

TEST_EACH(a_narrow_window_shows_a_question_to_its_end, COUNT_OF(asking))
{
    Desk desk = desk_open("pair");
    desk.columns = 30;
    desk_type(&desk, asking[_i]);
    ASSERT_HAS(desk_screen(&desk), "(y/n)");
    desk_close(&desk);
}
END_TEST
