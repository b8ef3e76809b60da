#include "render/shapes/apparatus.h"
#include "desk.h"

enum { LOOKS = 12, OWN_COLOR = 0xaf875f };

typedef struct {
    Canvas canvas;
    Camera camera;
} Frame;

static Look look_of(int index)
{
    return (Look){(Glyphs)(GLYPHS_QUAD + index % 3), (Depth)(index % 4), 2, false, THEME_DARK};
}

static const Look BEST = {GLYPHS_QUAD, DEPTH_256, 2, false};

/* At 80x24. Frees the world. */
static Frame zoomed_frame_of(World world, Look look, double zoom, Vec2 centre)
{
    apparatus_prepare(&world.apparatus);
    world_place_sides(&world, 0);
    const Totals totals = totals_of(&world);
    const Picture picture = {.world = &world,
                             .start_temperature = totals_temperature(&world, &totals),
                             .title = "t",
                             .about = "",
                             .view = {zoom, centre},
                             .speed = 1};
    Frame frame = {0};
    canvas_reset(&frame.canvas, 80, 24, look);
    frame.camera = screen_draw(&frame.canvas, &picture).camera;
    keep(frame.canvas.cells);
    world_free(&world);
    return frame;
}

static Frame frame_of(World world, Look look)
{
    return zoomed_frame_of(world, look, 1, (Vec2){0, 0});
}

static World with_obstacle(World world, ThingKind kind, Obstacle obstacle)
{
    obstacle.surface = PLAIN_SURFACE;
    const uint32_t id = world.apparatus.lists[kind].count + 1;
    apparatus_add(&world.apparatus,
                  &(Part){kind, .obstacle = obstacle, .tag = {id, OWN_COLOR, ""}});
    return world;
}

static World with_region(World world, ThingKind kind, Region region, const char *name)
{
    const uint32_t id = world.apparatus.lists[kind].count + 1;
    apparatus_add(&world.apparatus, &(Part){kind, .region = region, .tag = {id, UINT32_MAX, name}});
    return world;
}

static World empty_world(const char *rules)
{
    World world = world_of(format("%s | x=1", rules));
    world_resize(&world, 0);
    return world;
}

static const Cell *cell_at(const Frame *frame, double x, double y)
{
    const Vec2 place = camera_to_screen(&frame->camera, (Vec2){x, y});
    ck_assert(area_holds(area_inset(frame->camera.area, -1, -1), place.x, place.y));
    return canvas_cell(&frame->canvas, (int)place.x, (int)place.y);
}

/* How many cells of a part of the view show a colour. */
static int cells_with(const Frame *frame, Area area, Color color)
{
    int count = 0;
    for (int row = area.top; row < area.top + area.rows; row++) {
        for (int column = area.left; column < area.left + area.columns; column++) {
            const Cell *cell = canvas_cell(&frame->canvas, column, row);
            count += (cell->glyph != L' ' && cell->ink == color) || cell->paper == color;
        }
    }
    return count;
}

static int cells_inked(const Frame *frame, Area area)
{
    int count = 0;
    for (int row = area.top; row < area.top + area.rows; row++)
        for (int column = area.left; column < area.left + area.columns; column++) {
            const Cell *cell = canvas_cell(&frame->canvas, column, row);
            count += cell->glyph != L' ' || cell->paper == OWN_COLOR;
        }
    return count;
}

TEST_EACH(a_wall_of_no_thickness_is_a_thin_unbroken_line, LOOKS)
{
    static const Vec2 lines[][2] = {
        {{0, 1}, {16, 8}}, {{0, 4.5}, {16, 4.5}}, {{8, 0}, {8, 9}}, {{7, 0}, {10, 9}}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const Obstacle wall = {.line = {lines[i], 2}};
        const Frame frame = frame_of(with_obstacle(empty_world(""), THING_WALL, wall), look_of(_i));
        const Area area = frame.camera.area;
        const bool steep = i >= 2;
        for (int at = 0; at < (steep ? area.rows : area.columns); at++) {
            const int inked =
                cells_inked(&frame, steep ? (Area){area.left, area.top + at, area.columns, 1}
                                          : (Area){area.left + at, area.top, 1, area.rows});
            ck_assert_msg(inked == 1 || inked == 2, "line %zu has %d cells at %d", i, inked, at);
        }
    }
}
END_TEST

TEST_EACH(a_large_peg_has_its_area_and_is_hatched_unlike_any_ball, LOOKS)
{
    const Obstacle peg = {.centre = {4, 4.5}, .radius = 3, .rows = 1, .columns = 1};
    const Frame frame =
        frame_of(with_obstacle(world_of("| x=12 radius=3"), THING_PEG, peg), look_of(_i));
    ck_assert_int_ne(cell_at(&frame, 4, 6)->glyph, L' ');
    ck_assert_int_eq(cell_at(&frame, 12, 6)->glyph, L' ');
    Area half = frame.camera.area;
    half.columns /= 2;
    const Vec2 radius = camera_span(&frame.camera, 3);
    ASSERT_NEAR(cells_inked(&frame, half) / (PI * radius.x * radius.y), 1.05, 0.1);
}
END_TEST

TEST_EACH(an_arc_is_drawn_only_between_its_ends, LOOKS)
{
    const Obstacle bowl = {.centre = {8, 5}, .radius = 4, .from = 180, .to = 360, .thickness = 1};
    const Frame frame = frame_of(with_obstacle(empty_world(""), THING_ARC, bowl), look_of(_i));
    ck_assert_int_ne(cell_at(&frame, 8, 1)->glyph, L' ');
    ck_assert_int_ne(cell_at(&frame, 4, 4.8)->glyph, L' ');
    ck_assert_int_eq(cell_at(&frame, 8, 3)->glyph, L' ');
    ck_assert_int_eq(cell_at(&frame, 8, 8.9)->glyph, L' ');
}
END_TEST

TEST_EACH(a_speck_at_a_wall_shows_on_its_own_side_and_leaves_the_wall_whole, LOOKS)
{
    static const Vec2 line[] = {{8.05, 0}, {8.05, 9}};
    for (int way = -1; way <= 1; way += 2) {
        World world = world_of(format("| x=%g y=3 radius=0.01 color=red", 8.05 + 0.01 * way));
        const Frame frame =
            frame_of(with_obstacle(world, THING_WALL, (Obstacle){.line = {line, 2}}), look_of(_i));
        const Area area = frame.camera.area;
        const int column = (int)camera_to_screen(&frame.camera, line[0]).x;
        ck_assert_int_eq(cells_with(&frame, (Area){column, area.top, 1, area.rows}, OWN_COLOR),
                         area.rows);
        ck_assert_int_eq(cells_with(&frame, (Area){column + way, area.top, 1, area.rows}, 0xff5f5f),
                         1);
    }
}
END_TEST

TEST_EACH(thousands_of_pegs_are_crosses_that_hide_no_ball, LOOKS)
{
    const Obstacle pegs = {
        .centre = {8, 8.9}, .radius = 0.02, .rows = 100, .columns = 150, .spacing = 0.1};
    const Frame frame =
        frame_of(with_obstacle(world_of("| radius=0.02 color=red"), THING_PEG, pegs), look_of(_i));
    ck_assert_int_eq(cell_at(&frame, 3, 3)->glyph, L'+');
    ck_assert_int_eq(cells_with(&frame, frame.camera.area, 0xff5f5f), 1);
}
END_TEST

TEST_EACH(a_piston_is_a_slab_where_it_stands, LOOKS)
{
    World world = empty_world("");
    apparatus_describe(&world.apparatus, SIDE_RIGHT)->drive.at = 6;
    const Frame frame = frame_of(world, look_of(_i));
    for (int y = 0; y < 9; y++) {
        ck_assert_int_ne(cell_at(&frame, 10.3, y + 0.5)->glyph, L' ');
        ck_assert_int_eq(cell_at(&frame, 9.7, y + 0.5)->glyph, L' ');
    }
}
END_TEST

TEST(the_label_of_a_cold_piston_leaves_it_whole)
{
    World world = world_of("| x=1 mass=1 vx=4");
    BoxSide *side = apparatus_describe(&world.apparatus, SIDE_RIGHT);
    side->drive.at = 6;
    side->temperature = 2;
    const Frame frame = frame_of(world, BEST);
    ASSERT_HAS(canvas_text(&frame.canvas), "cold 2");
    for (int y = 0; y < 36; y++)
        ck_assert_uint_eq(cell_at(&frame, 10.3, (y + 0.5) / 4)->paper, INK_COLD);
}
END_TEST

TEST_EACH(a_side_is_red_or_blue_against_the_gas, 4)
{
    static const struct {
        double speed;
        Color color;
        const char *words;
    } cases[] = {{1, INK_WARM, "warm 2"}, {2, INK_TEPID, "kT 2"}, {4, INK_COLD, "cold 2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        World world = world_of(format("| mass=1 vx=%g", cases[i].speed));
        apparatus_describe(&world.apparatus, (Side)_i)->temperature = 2;
        const Frame frame = frame_of(world, BEST);
        const Area area = frame.camera.area;
        ck_assert_int_ge(cells_with(&frame, area_inset(area, -1, -1), cases[i].color) -
                             cells_with(&frame, area, cases[i].color),
                         side_is_upright((Side)_i) ? area.rows : area.columns);
        ASSERT_HAS(canvas_text(&frame.canvas), cases[i].words);
    }
    ck_assert_int_eq(look_color_number(DEPTH_8, INK_WARM), 1);
    ck_assert_int_eq(look_color_number(DEPTH_8, INK_COLD), 4);
}
END_TEST

TEST_EACH(probes_show_their_numbers_side_by_side_or_stacked, LOOKS)
{
    const Region left = {{{-HUGE_VAL, -HUGE_VAL}, {8, HUGE_VAL}}, .radius = UNSET};
    const Region narrow = {{{12, 0}, {13, 4}}, .radius = UNSET};
    World world = world_of("| x=1 mass=1 vx=2 | x=3 mass=1 vx=2 | x=12.5 y=1");
    world = with_region(with_region(world, THING_PROBE, left, "one"), THING_PROBE, left, "two");
    const Frame frame = frame_of(with_region(world, THING_PROBE, narrow, "toolong"), look_of(_i));
    const char *text = canvas_text(&frame.canvas);
    ASSERT_HAS(text, "one 2  kT 2");
    ASSERT_HAS(text, "two 2  kT 2");
    ASSERT_LACKS(text, "toolong");
    ck_assert_int_eq(cell_at(&frame, 12.5, 3.7)->glyph, L'1');
}
END_TEST

TEST_EACH(a_pocket_shows_however_thin_or_boundless, LOOKS)
{
    const Region strip = {{{14, -HUGE_VAL}, {HUGE_VAL, 0.01}}, .radius = UNSET};
    const Region hole = {.centre = {4, 4}, .radius = 0.01};
    const World world = with_region(empty_world(""), THING_POCKET, strip, "");
    const Frame frame = frame_of(with_region(world, THING_POCKET, hole, ""), look_of(_i));
    ck_assert_uint_eq(cell_at(&frame, 15, 0.01)->ink, INK_POCKET);
    ck_assert_uint_eq(cell_at(&frame, 4, 4)->ink, INK_POCKET);
    ck_assert_int_eq(cell_at(&frame, 13, 0.01)->glyph, L' ');
}
END_TEST

TEST_EACH(a_source_is_marked_until_it_has_finished, LOOKS)
{
    for (int count = 0; count <= 1; count++) {
        World world = empty_world("");
        const Source source = {{.x = {4.1, 4.1}, .y = {6.1, 6.1}}, .rate = 1, .count = count};
        apparatus_add(&world.apparatus,
                      &(Part){THING_SOURCE, .source = source, .tag = {1, NO_COLOR, ""}});
        const Frame frame = frame_of(world, look_of(_i));
        ck_assert_int_eq(cells_with(&frame, frame.camera.area, INK_SOURCE), count);
        ck_assert_int_eq(cell_at(&frame, 4.1, 6.1)->ink == INK_SOURCE, count);
    }
}
END_TEST

TEST(a_slender_ramp_is_not_blotched_with_hatching)
{
    static const Vec2 line[] = {{0, 1}, {16, 6}};
    const Obstacle ramp = {.line = {line, 2}, .thickness = 0.4};
    const Frame frame = frame_of(with_obstacle(empty_world(""), THING_WALL, ramp), BEST);
    ck_assert_int_ge(cells_with(&frame, frame.camera.area, OWN_COLOR), frame.camera.area.columns);
    for (int i = 0; i < frame.canvas.columns * frame.canvas.rows; i++)
        ck_assert_int_ne(frame.canvas.cells[i].glyph, L'░');
}
END_TEST

TEST_EACH(an_open_world_frames_its_obstacles, 2)
{
    const Obstacle peg = {.centre = {-300, 200}, .radius = 9, .rows = 1, .columns = 1};
    const World world = _i ? empty_world("boundary=open") : world_of("boundary=open | x=50");
    const Frame frame = frame_of(with_obstacle(world, THING_PEG, peg), BEST);
    const Bounds view = camera_view(&frame.camera);
    ck_assert(view.low.x < -309 && view.high.y > 209 && (_i || view.high.x > 50));
    ck_assert_int_gt(cells_with(&frame, frame.camera.area, OWN_COLOR), 0);
}
END_TEST

TEST(a_close_view_draws_only_what_it_holds)
{
    static const Vec2 line[] = {{-1e12, 4}, {1e12, 4}};
    World world = with_obstacle(empty_world(""), THING_WALL, (Obstacle){.line = {line, 2}});
    const Obstacle pegs = {.centre = {8, 8}, .radius = 0.1, .rows = 1, .columns = 9, .spacing = 1};
    world = with_obstacle(world, THING_PEG, pegs);
    apparatus_describe(&world.apparatus, SIDE_LEFT)->temperature = 1;
    apparatus_prepare(&world.apparatus);
    Shapes shapes = {0};
    shapes_add_apparatus(&shapes, &world, 0, &(Medium){{{6.5, 3}, {9.5, 9}}, {0.1, 0.1}});
    ck_assert_uint_eq(shapes.count, 4);
    shapes_free(&shapes);
    const Frame frame = zoomed_frame_of(world, BEST, 1e6, (Vec2){8, 4});
    ck_assert_int_eq(cells_inked(&frame, frame.camera.area), frame.camera.area.columns);
}
END_TEST

static Frame frame_of_turned(double radius, double angle, Look look)
{
    World world = world_of(format("| x=8 y=4.5 radius=%g", radius));
    world_allow_spin(&world);
    world.spins[0].angle = angle;
    return frame_of(world, look);
}

static bool same_picture(Frame a, Frame b)
{
    return memcmp(a.canvas.cells, b.canvas.cells,
                  (size_t)(a.canvas.columns * a.canvas.rows) * sizeof(Cell)) == 0;
}

TEST_EACH(a_mark_turns_with_a_ball_of_any_size_in_every_look, LOOKS)
{
    static const double radii[] = {0.35, 0.6, 0.8, 1.2, 3};
    const Look look = look_of(_i);
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        const Frame plain = frame_of(world_of(format("| x=8 y=4.5 radius=%g", radii[i])), look);
        ck_assert(same_picture(plain, frame_of_turned(radii[i], 0, look)));
        for (int quarter = 1; quarter <= 4; quarter++) {
            const Frame turned = frame_of_turned(radii[i], quarter * PI / 2, look);
            ck_assert(!same_picture(turned, plain));
            ck_assert(
                !same_picture(turned, frame_of_turned(radii[i], (quarter + 1) * PI / 2, look)));
        }
    }
}
END_TEST

TEST(a_spoke_turns_anticlockwise_from_the_top)
{
    const Frame frame =
        frame_of_turned(3, PI / 4, (Look){GLYPHS_ASCII, DEPTH_NONE, 2, false, THEME_DARK});
    ck_assert_int_eq(cell_at(&frame, 7, 5.5)->glyph, L'\\');
    ck_assert_int_eq(cell_at(&frame, 9, 3.5)->glyph, L' ');
}
END_TEST

TEST_EACH(small_balls_in_a_crowd_have_no_spoke, 2)
{
    Desk desk = desk_open(_i ? "| count=100 radius=0.3 spin=1 | x=8 y=4 radius=1 spin=1"
                             : "| count=10 radius=0.3 spin=1 | x=8 y=4 radius=1 spin=1");
    Shapes shapes = {0};
    shapes_add_apparatus(&shapes, desk_world(&desk), NAN,
                         &(Medium){{{0, 0}, {16, 16}}, {0.1, 0.2}});
    ck_assert_uint_eq(shapes.count, _i ? 1 : 11);
    shapes_free(&shapes);
    desk_close(&desk);
}
END_TEST
