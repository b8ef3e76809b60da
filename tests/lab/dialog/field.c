/* Line editing, pastes and control keys. */
#include "desk.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define HOME "\033[H"
#define END "\033[F"
#define DELETE "\033[3~"
#define PASTE(text) "\033[200~" text "\033[201~"

/* Typed at the offer "pair.ini". */
static const char *const lines[][2] = {
    {"a", "a"},
    {RIGHT "a", "pair.inia"},
    {LEFT LEFT LEFT LEFT "2", "pair2.ini"},
    {HOME LEFT "my" END RIGHT "2", "mypair.ini2"},
    {"\001\006\004\005\002\177", "pir.ii"},
    {DELETE, ""},
    {HOME DELETE, "air.ini"},
    {"one two  \027", "one "},
    {"one two" LEFT "\025", "o"},
    {"one two" LEFT LEFT "\013", "one t"},
    {"\u7403e\u0301x" LEFT LEFT "\177", "e\u0301x"},
    {"a\033x\033qb", "ab"},
    {PASTE("1\r\n2\n"), "1 2"},
    {HOME PASTE("my "), "my pair.ini"},
};

TEST_EACH(a_field_has_ordinary_line_editing, COUNT_OF(lines))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, format("s%s", lines[_i][0]));
    ck_assert_int_eq(desk.lab->dialog.kind, DIALOG_SAVE);
    ck_assert_str_eq(desk.lab->dialog.fields[0].text, lines[_i][1]);
    desk_close(&desk);
}
END_TEST

TEST(moving_keeps_a_value_and_alone_changes_nothing)
{
    Desk desk = desk_open("| mass=0.6");
    desk_type(&desk, "\t\r" HOME END "\r");
    ck_assert_uint_eq(desk.lab->player->history.command_count, 0);
    desk_type(&desk, "\r" RIGHT "5\033OM");
    ASSERT_NEAR(desk_world(&desk)->balls[0].mass, 0.65, 0);
    desk_close(&desk);
}
END_TEST

TEST(the_cursor_stays_in_view_and_a_full_field_says_so)
{
    Desk desk = desk_open("pair");
    desk.columns = 40;
    desk_type(&desk, format(":start%0*d", FIELD_BYTES, 0));
    ASSERT_HAS(desk_screen(&desk), "no room for more text");
    ASSERT_LACKS(desk_screen(&desk), "start");
    desk_type(&desk, HOME RIGHT);
    ASSERT_HAS(desk_screen(&desk), ":start0");
    const Cell *cursor = canvas_cell(&desk.canvas, 3, desk.rows - 1);
    ck_assert(cursor->glyph == 't' && cursor->style == STYLE_REVERSE);
    desk_close(&desk);
}
END_TEST

static const char *const openings[] = {"\t", "?", "aq"};

TEST_EACH(a_paste_is_never_taken_for_keys, COUNT_OF(openings))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, openings[_i]);
    const DialogKind kind = desk.lab->dialog.kind;
    const uint64_t before = fingerprint(desk_world(&desk));
    desk_type(&desk, PASTE("yx\rsfile\rq"));
    ASSERT_HAS(desk_screen(&desk), "pasted text is taken only");
    ck_assert(!desk.lab->quit && desk.lab->dialog.kind == kind);
    ck_assert_uint_eq(fingerprint(desk_world(&desk)), before);
    desk_close(&desk);
}
END_TEST

static const char *const prompts[] = {":gravity=3", "\t\r5", "s", "o", "?", "aq"};

TEST_EACH(ctrl_c_cancels_a_prompt, COUNT_OF(prompts))
{
    Desk desk = desk_open("pair");
    desk_type(&desk, prompts[_i]);
    const uint64_t before = fingerprint(desk_world(&desk));
    desk_type(&desk, "\003");
    ck_assert(!desk.lab->quit && desk.lab->dialog.kind == DIALOG_NONE);
    ck_assert_uint_eq(fingerprint(desk_world(&desk)), before);
    desk_close(&desk);
}
END_TEST

TEST(ctrl_s_asks_for_a_name_only_once)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "\023mine\r:title=Second\r\023");
    ASSERT_HAS(read_file("mine.ini"), "Second");
    desk_type(&desk, "q");
    ck_assert(desk.lab->quit);
    desk_close(&desk);
}
END_TEST
