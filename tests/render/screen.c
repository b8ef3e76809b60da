#include "desk.h"
#include "render/cells/dots.h"
#include "render/panels/status.h"
#include "shell.h"

typedef struct {
    Canvas canvas;
    Layout layout;
} Frame;

static Frame frame_of(const char *description, int columns, int rows, Glyphs glyphs, Depth depth)
{
    World world = world_of(description);
    const Picture picture = {.world = &world,
                             .solver = SOLVER_EXACT,
                             .title = "t",
                             .about = "",
                             .view = FIRST_VIEW,
                             .speed = 1,
                             .paused = true};
    Frame frame = {0};
    canvas_reset(&frame.canvas, columns, rows, (Look){glyphs, depth, 2, false, THEME_DARK});
    frame.layout = screen_draw(&frame.canvas, &picture);
    keep(frame.canvas.cells);
    world_free(&world);
    return frame;
}

static const Cell *cell_at(const Frame *frame, double x, double y)
{
    const Vec2 place = camera_to_screen(&frame->layout.camera, (Vec2){x, y});
    return canvas_cell(&frame->canvas, (int)place.x, (int)place.y);
}

static int cells_marked(const Frame *frame)
{
    const Area area = frame->layout.camera.area;
    int count = 0;
    for (int row = area.top; row < area.top + area.rows; row++) {
        for (int column = area.left; column < area.left + area.columns; column++) {
            const Cell *cell = canvas_cell(&frame->canvas, column, row);
            count += cell->glyph != L' ' || cell->paper != PAPER;
        }
    }
    return count;
}

TEST(a_ball_is_round_shaded_and_labelled)
{
    const Frame frame = frame_of("| radius=3 mass=64 color=red", 160, 48, GLYPHS_QUAD, DEPTH_256);
    const Shades shades = look_shades(&frame.canvas.look, 0xff5f5f);
    ck_assert_uint_eq(cell_at(&frame, 8, 6)->paper, shades.body);
    ck_assert_uint_eq(cell_at(&frame, 8 - 1.2, 4.5 + 1.25)->paper, shades.light);
    ck_assert_uint_eq(cell_at(&frame, 8 + 1.9, 4.5 - 1.9)->paper, shades.shadow);
    ck_assert_uint_eq(cell_at(&frame, 8 + 2.5, 4.5 + 2.5)->paper, PAPER);
    const Vec2 radius = camera_span(&frame.layout.camera, 3);
    ASSERT_NEAR(radius.x / radius.y, 2, 0.03);
    ASSERT_NEAR(cells_marked(&frame) / (PI * radius.x * radius.y), 1, 0.06);
    ck_assert_int_eq(count_of(canvas_text(&frame.canvas), "64"), 2);
}
END_TEST

TEST_EACH(no_ball_vanishes_for_being_small_or_dark, 12)
{
    const Depth depth = (Depth)(_i % 4);
    const char *description = "| x=1e-9 y=1e-9 radius=1e-9 color=black | x=16 y=9 radius=1e-20 "
                              "color=#000040 | radius=0.01";
    const Frame frame = frame_of(description, 80, 24, (Glyphs)(GLYPHS_QUAD + _i % 3), depth);
    ck_assert_int_eq(cells_marked(&frame), 3);
    ck_assert_int_ne(look_color_number(depth, look_visible(0)), look_color_number(depth, PAPER));
    ck_assert_int_gt(color_split(look_visible(0x000040)).blue, 200);
}
END_TEST

TEST(a_ball_across_a_periodic_corner_shows_in_all_four)
{
    const Frame frame =
        frame_of("boundary=periodic | x=0.1 y=0.1 radius=2", 80, 24, GLYPHS_QUAD, DEPTH_256);
    for (int corner = 0; corner < 4; corner++)
        ck_assert_uint_ne(cell_at(&frame, corner & 1 ? 15.5 : 0.5, corner & 2 ? 8.5 : 0.5)->paper,
                          PAPER);
}
END_TEST

TEST(without_colour_touching_balls_have_their_own_outlines)
{
    const Frame frame =
        frame_of("| x=6 radius=2 | x=10 radius=2", 80, 24, GLYPHS_ASCII, DEPTH_NONE);
    ASSERT_HAS(canvas_text(&frame.canvas), ")(");
}
END_TEST

TEST(an_open_world_keeps_its_balls_in_view)
{
    const Frame frame =
        frame_of("boundary=open | x=-900 y=3 | x=400 y=-2000", 80, 24, GLYPHS_QUAD, DEPTH_256);
    ck_assert_uint_eq(cell_at(&frame, -900, 3)->ink, color_from_palette(0));
    ck_assert_uint_eq(cell_at(&frame, 400, -2000)->ink, color_from_palette(1));
}
END_TEST

TEST(the_status_bar_sheds_its_least_useful_parts)
{
    const char *description = "restitution=0.88 | x=2 mass=0.6 vx=1 | x=5";
    Frame frame = frame_of(description, 80, 24, GLYPHS_QUAD, DEPTH_256);
    const char *text = canvas_text(&frame.canvas);
    ASSERT_HAS(text, "t=0.00  1x  e=0.88  wall 0.88  gravity 0");
    ASSERT_HAS(text, "exact  PAUSED");
    ASSERT_HAS(text, " mass 0.6 1.0   energy 0.3 (0% lost)");
    ASSERT_HAS(text, "hits 0 ball 0 wall");
    ck_assert_uint_eq(canvas_cell(&frame.canvas, 10, 22)->ink, color_from_palette(1));
    frame = frame_of(description, 24, 12, GLYPHS_QUAD, DEPTH_256);
    ASSERT_HAS(canvas_text(&frame.canvas), "t=0.00  e=0.88  PAUSED");
    frame = frame_of("| count=40 radius=0.1 mass=2", 80, 24, GLYPHS_QUAD, DEPTH_256);
    ASSERT_HAS(canvas_text(&frame.canvas), "40 balls  mass 2 ");
}
END_TEST

TEST_EACH(a_throng_has_one_colour_unless_its_colours_can_be_seen_or_mean_something, 4)
{
    static const char *const throngs[] = {
        "| count=5000 packing=0.4", "| count=1500 packing=0.1", "| count=2500 packing=0.6",
        "| count=2500 packing=0.2 right=8 color=red | count=2500 packing=0.2 left=8 color=blue"};
    const Frame frame =
        frame_of(throngs[_i], _i == 2 ? 200 : 160, _i == 2 ? 60 : 48, GLYPHS_QUAD, DEPTH_256);
    int red = 0;
    for (int i = 0; i < frame.canvas.columns * frame.canvas.rows; i++)
        red += frame.canvas.cells[i].ink == color_from_palette(0);
    ck_assert(_i == 0 ? red == 0 : red > 100);
}
END_TEST

TEST(a_disc_of_dots_has_its_area_and_keeps_to_the_clip)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 40, 20, (Look){GLYPHS_QUAD, DEPTH_256, 2, false, THEME_DARK});
    const DotPen dot_pen = {&canvas, {0, 0, 20, 20}, INK, ' ', false};
    dots_disc(&dot_pen, (Vec2){20, 10.3}, (Vec2){12, 6});
    int dots = 0;
    for (int i = 0; i < 40 * 20; i++)
        dots +=
            canvas.cells[i].glyph == L' ' ? 0 : __builtin_popcount(canvas.cells[i].glyph & 0xff);
    ASSERT_NEAR(dots / (PI * 24 * 24), 0.5, 0.005);
    canvas_free(&canvas);
}
END_TEST

TEST(a_table_has_green_cloth_on_which_a_green_ball_shows)
{
    const char *table = "deceleration=1 | x=8 y=4.5 radius=2 color=green";
    for (Depth depth = DEPTH_8; depth <= DEPTH_DIRECT; depth++) {
        const Frame frame = frame_of(table, 80, 24, GLYPHS_QUAD, depth);
        ck_assert_uint_eq(cell_at(&frame, 1, 1)->paper, PAPER_CLOTH);
        ck_assert_int_ne(look_color_number(depth, cell_at(&frame, 8, 4.5)->paper),
                         look_color_number(depth, PAPER_CLOTH));
    }
    const Frame colourless = frame_of(table, 80, 24, GLYPHS_QUAD, DEPTH_NONE);
    ck_assert_uint_eq(cell_at(&colourless, 1, 1)->paper, PAPER);
}
END_TEST

TEST(a_lean_look_has_no_shading)
{
    const Shades shades =
        look_shades(&(Look){GLYPHS_QUAD, DEPTH_256, 2, true, THEME_DARK}, 0xff5f5f);
    ck_assert(shades.shadow == shades.body && shades.light == shades.body);
}
END_TEST

/* Among blocks, black is a clear pixel. */
TEST_EACH(no_shade_of_a_visible_colour_is_black, 2)
{
    const Look look = {GLYPHS_QUAD, _i ? DEPTH_DIRECT : DEPTH_256, 2, false, THEME_DARK};
    int black = 0;
    for (int i = 0; i < 16 * 16 * 16; i++) {
        const Color own = color_join((Channels){i / 256 * 16, i / 16 % 16 * 16, i % 16 * 16});
        const Shades shades = look_shades(&look, look_visible(own));
        black += !shades.body || !shades.shadow || !shades.light;
    }
    ck_assert_int_eq(black, 0);
}
END_TEST

TEST(colours_map_to_what_each_terminal_has)
{
    ck_assert_int_eq(look_color_number(DEPTH_256, 0xff5f5f), 203);
    ck_assert_int_eq(look_color_number(DEPTH_256, PAPER), 233);
    ck_assert_int_eq(look_color_number(DEPTH_DIRECT, 0xff5f5f), 0xff5f5f);
    static const int basic[] = {1, 3, 2, 6, 4, 5};
    for (size_t i = 0; i < COUNT_OF(basic); i++)
        ck_assert_int_eq(look_color_number(DEPTH_8, color_from_palette(i)), basic[i]);
}
END_TEST

TEST(wide_characters_take_two_cells_and_are_never_halved)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 5, 1, (Look){GLYPHS_QUAD, DEPTH_NONE, 2, false, THEME_DARK});
    Pen pen = pen_in(&canvas, (Area){0, 0, 5, 1}, 0);
    pen_text(&pen, INK, "\u7403\u7403\u7403");
    ck_assert_str_eq(canvas_text(&canvas), "\u7403\u7403 \n");
    canvas_put(&canvas, 1, 0, L'x', INK);
    ck_assert_str_eq(canvas_text(&canvas), " x\u7403 \n");
    canvas_free(&canvas);
}
END_TEST

TEST_EACH(every_panel_draws_at_every_size_in_plain_ascii, 11)
{
    static const char *const panels[] = {"",     "?",    "o",    "n",   "\tvcp", "\t\rx\r",
                                         "pppn", ":x\r", "l\tC", "lin", "k#vzz"};
    static const int sizes[] = {1, 2, 3, 5, 7, 9, 10, 12, 24, 39, 40, 150};
    Desk desk = desk_open("title=\u7403 about=\u00e9 | x=3 vx=1 name=\u7403 | x=6");
    desk_type(&desk, panels[_i]);
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(sizes); i++) {
        desk.columns = (int)(sizes[i % COUNT_OF(sizes)] * 10 / 3.0) - (i % COUNT_OF(sizes) ? 0 : 2);
        desk.rows = sizes[i / COUNT_OF(sizes)];
        const char *text = desk_screen(&desk);
        ASSERT_NEAR((double)strlen(text), (desk.columns + 1) * desk.rows, 0);
    }
    desk_close(&desk);
}
END_TEST

TEST_EACH(the_status_bar_tells_of_an_overlap_only_past_the_bound, 2)
{
    World world = world_of("| x=1");
    world.ledger.deepest_overlap = _i ? 0.6 : OVERLAP_BOUND;
    const Picture picture = {.world = &world, .title = "t", .speed = 1, .paused = true};
    const Totals totals = totals_of(&world);
    Canvas canvas = {0};
    canvas_reset(&canvas, 40, 1, (Look){GLYPHS_ASCII, DEPTH_NONE, 2, false, THEME_DARK});
    status_draw(&canvas, &picture, &totals);
    char bar[41] = "";
    for (int column = 0; column < 40; column++)
        bar[column] = (char)canvas_cell(&canvas, column, 0)->glyph;
    if (_i)
        ASSERT_HAS(bar, "overlap reached 60%");
    else
        ASSERT_LACKS(bar, "overlap");
    canvas_free(&canvas);
    world_free(&world);
}
END_TEST

static bool shows_ink(const Canvas *canvas, Color ink)
{
    for (int row = 0; row < canvas->rows - 3; row++)
        for (int column = 0; column < canvas->columns; column++)
            if (canvas_cell(canvas, column, row)->ink == ink)
                return true;
    return false;
}

TEST(a_crowd_is_one_colour_only_if_no_ball_has_its_own)
{
    Desk desk = desk_open("| count=2500 radius=0.01");
    desk.depth = DEPTH_256;
    desk_type(&desk, "\tx");
    ck_assert(!shows_ink(&desk.canvas, look_visible(color_from_palette(0))));
    desk_type(&desk, ":ball2500.color=#12ff34\r");
    ck_assert(shows_ink(&desk.canvas, 0x12ff34));
    desk_close(&desk);
}
END_TEST

static const char *const bars[][2] = {
    {"ballistic -t 1", "(64% of 24.5 lost)"},
    {"masses -t 30", "mass 0.6 1.0 1.8 0.8 1.4 0.5 energy"},
    {"toss -t 1 -s wall=0.5 -s friction=0.25 -s title='A long title for a lesson'",
     "wall 0.50  friction 0.25  gravity"},
};

TEST_EACH(the_status_bar_keeps_what_matters, COUNT_OF(bars))
{
    ASSERT_HAS(output_of(format("carom %s -r frame", bars[_i][0])), bars[_i][1]);
}
END_TEST
