/* Strings, rods, springs and pivots on the screen. */
#include "desk.h"

enum { OWN_COLOR = 0xaf875f };

/* One ball, at (3, 6) in a world of 16 by 8, and a link from it to a pivot. */
static Desk desk_with_link(const char *boundary, Vec2 pivot, const char *keys, int glyphs)
{
    write_file("s", format("[world]\nwidth=16\nheight=8\nboundary=%s\n[ball]\nx=3\ny=6\n"
                           "[link]\na=1\nx=%g\ny=%g\ncolor=#%06x\n%s\n",
                           boundary, pivot.x, pivot.y, (unsigned)OWN_COLOR, keys));
    Desk desk = desk_open("s");
    desk.lab->glyphs = (Glyphs)(GLYPHS_QUAD + glyphs);
    desk.depth = DEPTH_256;
    desk_screen(&desk);
    return desk;
}

/* Of the middles of the link's cells, in the world. */
static Bounds drawn_bounds(const Desk *desk)
{
    Bounds bounds = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (int row = 0; row < desk->rows; row++)
        for (int column = 0; column < desk->columns; column++)
            if (canvas_cell(&desk->canvas, column, row)->ink == OWN_COLOR)
                bounds = bounds_join(bounds,
                                     bounds_around(camera_to_world(&desk->lab->layout.camera,
                                                                   (Vec2){column + 0.5, row + 0.5}),
                                                   0));
    return bounds;
}

TEST_EACH(each_kind_of_link_has_its_own_look, 3)
{
    static const char *const kinds[] = {"kind=string", "kind=rod", "kind=spring"};
    const char *screens[COUNT_OF(kinds)];
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Desk desk = desk_with_link("walls", (Vec2){9, 6}, kinds[i], _i);
        char *screen = desk_screen(&desk);
        ck_assert_int_eq(count_of(screen, _i == 0 ? "\u25c6" : "@"), 1);
        ASSERT_NEAR(drawn_bounds(&desk).low.x, 3.5, 0.4);
        ASSERT_NEAR(drawn_bounds(&desk).high.x, 9, 0.4);
        *strstr(screen, " t=") = '\0';
        screens[i] = screen;
        for (size_t other = 0; other < i; other++)
            ck_assert_str_ne(screens[other], screen);
        desk_close(&desk);
    }
}
END_TEST

TEST_EACH(only_a_slack_string_sags, 6)
{
    const bool slack = _i % 2;
    Desk desk = desk_with_link("walls", (Vec2){9, 6}, slack ? "length=8" : "", _i / 2);
    ASSERT_NEAR(drawn_bounds(&desk).low.y, slack ? 3.7 : 6, 0.4);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_link_takes_the_short_way_across_a_periodic_edge, 3)
{
    Desk desk = desk_with_link("periodic", (Vec2){15.25, 6}, "kind=rod", _i);
    ASSERT_NEAR(drawn_bounds(&desk).low.x, 0, 0.3);
    ASSERT_NEAR(drawn_bounds(&desk).high.x, 16, 0.3);
    for (int row = 0; row < desk.rows; row++)
        ck_assert_uint_ne(canvas_cell(&desk.canvas, desk.columns / 2, row)->ink, OWN_COLOR);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_pivot_shows_far_off_in_an_open_world_or_in_a_corner, 2)
{
    Desk desk = _i ? desk_with_link("open", (Vec2){-30, 40}, "", 2)
                   : desk_with_link("walls", (Vec2){16, 0}, "", 2);
    ASSERT_HAS(desk_screen(&desk), "@");
    desk_close(&desk);
}
END_TEST
