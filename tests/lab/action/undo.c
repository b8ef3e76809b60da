/* Undo and redo give back the very same world. */
#include "desk.h"

#define DRAG "\033[<0;21;12M\033[<32;25;12M\033[<32;27;11M\033[<0;27;11m"

static const char *const edits[] = {
    "a", "\tx", "\t\r5\r", ":gravity=1\r", "e", "\t\033[A", DRAG, "dp\r", "dw\r\033[A\r", "dh\r",
};
static const char *const leads[] = {"", "....", ":solver=contact\r...."};

TEST_EACH(any_edit_is_undone_and_redone, COUNT_OF(edits) * COUNT_OF(leads))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, leads[(size_t)_i / COUNT_OF(edits)]);
    const uint64_t before = fingerprint(desk_world(&desk));
    const size_t commands = desk.lab->player->history.command_count;
    desk_type(&desk, edits[(size_t)_i % COUNT_OF(edits)]);
    ck_assert_uint_gt(desk.lab->player->history.command_count, commands);
    desk_type(&desk, "......");
    const uint64_t later = fingerprint(desk_world(&desk));
    desk_type(&desk, "y");
    ASSERT_HAS(desk_screen(&desk), "undid the change");
    ck_assert_uint_eq(desk.lab->player->history.command_count, commands);
    ck_assert(fingerprint(desk_world(&desk)) == before);
    desk_type(&desk, "..........Y......");
    ck_assert(fingerprint(desk_world(&desk)) == later);
    desk_close(&desk);
}
END_TEST

TEST(edits_are_undone_across_a_restart)
{
    static const char *const steps[] = {"a", "\t\r5\r", DRAG, ":gravity=1\r"};
    uint64_t states[COUNT_OF(steps) + 1];
    Desk desk = desk_open("pair");
    states[0] = fingerprint(desk_world(&desk));
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        desk_type(&desk, steps[i]);
        desk_type(&desk, i + 1 < COUNT_OF(steps) ? "...r" : "");
        states[i + 1] = fingerprint(desk_world(&desk));
    }
    for (size_t i = COUNT_OF(steps); i-- > 0;) {
        desk_type(&desk, "y");
        ck_assert(fingerprint(desk_world(&desk)) == states[i]);
    }
    for (size_t i = 1; i <= COUNT_OF(steps); i++) {
        desk_type(&desk, "Y");
        ck_assert(fingerprint(desk_world(&desk)) == states[i]);
    }
    desk_close(&desk);
}
END_TEST

TEST(a_throw_is_undone_whole)
{
    Desk desk = desk_open("pair");
    const Vec2 place = desk_world(&desk)->balls[0].position;
    desk_type(&desk, " ");
    desk_mouse(&desk, 0, place, 'M');
    for (int i = 1; i <= 3; i++) {
        desk_mouse(&desk, 32, (Vec2){place.x + 0.2 * i, place.y}, 'M');
        desk_wait(&desk, 0.04, 0.02);
    }
    desk_mouse(&desk, 0, place, 'm');
    desk_type(&desk, "y");
    ck_assert_uint_eq(desk.lab->player->history.command_count, 0);
    ck_assert(desk.lab->playback.paused && desk_world(&desk)->mouse_joint.ball == NO_BALL);
    desk_close(&desk);
}
END_TEST

static const char *const outcomes[][2] = {
    {"y", "nothing to undo"},    {"Y", "nothing to redo"},
    {"ayeY", "nothing to redo"}, {"aryeY", "nothing to redo"},
    {"aRyy", "nothing to undo"}, {"..a,yY", "redid the change to ball3"},
    {"ayYq", "Quit anyway?"},    {"asfile\ryq", "Quit anyway?"},
};

TEST_EACH(what_cannot_be_undone_or_would_be_lost_is_said, COUNT_OF(outcomes))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, outcomes[_i][0]);
    ASSERT_HAS(desk_screen(&desk), outcomes[_i][1]);
    desk_close(&desk);
}
END_TEST
