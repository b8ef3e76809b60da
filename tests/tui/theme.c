#include "render/theme.h"
#include "desk.h"
#include "pty.h"
#include "tui/painter.h"

static const char *const screens[][2] = {
    {"pair", "........vcp\t"}, {"pair", "n"},     {"pair", "?"},    {"pair", "o"},
    {"pair", "\t\r"},          {"pool", "."},     {"piston", ".p"}, {"pinball", "."},
    {"cradle", "p"},           {"effusion", "p"},
};

TEST_EACH(no_text_or_line_is_lost_in_any_theme_or_depth, COUNT_OF(screens))
{
    Desk desk = desk_open(screens[_i][0]);
    desk_type(&desk, screens[_i][1]);
    for (int kind = 0; kind < 6; kind++) {
        const Look look = {GLYPHS_QUAD, (Depth)(DEPTH_8 + kind % 3), USUAL_CELL_ASPECT, false,
                           kind < 3 ? THEME_LIGHT : THEME_TERMINAL};
        canvas_reset(&desk.canvas, 120, 40, look);
        lab_draw(desk.lab, &desk.canvas);
        for (int i = 0; i < 120 * 40; i++) {
            const Cell *cell = &desk.canvas.cells[i];
            if (cell->glyph == L' ' || (glyph_is_block(cell->glyph) && cell->paper != PAPER) ||
                (look.depth == DEPTH_8 && cell->paper == PAPER_CLOTH))
                continue;
            const TerminalCell shown = painter_translate(&look, cell);
            if (shown.ink == shown.paper && shown.ink != -1)
                ck_abort_msg("%06x is lost on %06x in look %d", cell->ink, cell->paper, kind);
        }
    }
    desk_close(&desk);
}
END_TEST

TEST(every_named_colour_stands_out_from_white_and_the_terminal_theme_from_black_too)
{
    for (size_t i = 0; color_name(i); i++) {
        Color color;
        ck_assert(color_parse(color_name(i), &color));
        color = look_visible(color);
        ck_assert_uint_eq(theme_fill(THEME_DARK, color), color);
        ck_assert_int_le(look_luma(theme_fill(THEME_LIGHT, color)), 150);
        ck_assert_int_le(look_luma(theme_ink(THEME_LIGHT, color, PAPER)), 115);
        ASSERT_NEAR(look_luma(theme_fill(THEME_TERMINAL, color)), 115, 35);
    }
}
END_TEST

TEST(a_trail_fades_towards_the_light_paper)
{
    const Look look = {GLYPHS_QUAD, DEPTH_256, USUAL_CELL_ASPECT, false, THEME_LIGHT};
    const Color fresh = theme_ink(THEME_LIGHT, look_faded(&look, 0x5f87ff, 1), PAPER);
    const Color old = theme_ink(THEME_LIGHT, look_faded(&look, 0x5f87ff, 0), PAPER);
    ck_assert_int_gt(look_luma(old), look_luma(fresh));
    ck_assert_int_lt(look_luma(old), 220);
}
END_TEST

static const struct {
    const char *start;
    bool black, white;
} backgrounds[] = {
    {"TERM=xterm-256color carom -p --theme dark", true, false},
    {"TERM=xterm-256color carom -p --theme light", false, true},
    {"TERM=xterm-256color carom -p --theme terminal", false, false},
};

TEST_EACH(the_option_chooses_the_background, COUNT_OF(backgrounds))
{
    Pty *pty = pty_start(backgrounds[_i].start, 80, 24);
    pty_await(pty, "PAUSED");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_await_exit(pty), 0);
    ck_assert((strstr(pty->raw, "48;5;233m") != NULL) == backgrounds[_i].black);
    ck_assert((strstr(pty->raw, "48;5;231m") != NULL) == backgrounds[_i].white);
    pty_close(pty);
}
END_TEST
