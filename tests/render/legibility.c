#include "desk.h"
#include "render/speeds.h"

static Desk coloured(const char *name, const char *keys)
{
    Desk desk = desk_open(name);
    desk.depth = DEPTH_256;
    desk.lab->glyphs = GLYPHS_QUAD;
    desk_type(&desk, keys);
    desk_screen(&desk);
    return desk;
}

static const Cell *cell_at(const Desk *desk, Vec2 point)
{
    const Vec2 place = camera_to_screen(&desk->lab->layout.camera, point);
    return canvas_cell(&desk->canvas, (int)place.x, (int)place.y);
}

/* The cells of the view that hold any of these glyphs. */
static int count_in_view(const Desk *desk, const wchar_t *glyphs)
{
    const Area area = desk->lab->layout.camera.area;
    int count = 0;
    for (int row = area.top; row < area.top + area.rows; row++)
        for (int column = area.left; column < area.left + area.columns; column++)
            count += wcschr(glyphs, canvas_cell(&desk->canvas, column, row)->glyph) != NULL;
    return count;
}

static const wchar_t DIGITS[] = L"0123456789";

TEST_EACH(a_gas_is_drawn_in_solid_half_cells, 2)
{
    Desk desk = coloured("gas", "");
    desk.columns <<= _i;
    desk.rows <<= _i;
    desk_screen(&desk);
    const Area area = desk.lab->layout.camera.area;
    ck_assert_int_eq(count_in_view(&desk, L" ▀▄"), (intmax_t)area.columns * area.rows);
    for (uint32_t i = 0; i < desk_world(&desk)->count; i++) {
        const Cell *cell = cell_at(&desk, desk_world(&desk)->balls[i].position);
        ck_assert(cell->glyph != L' ' || cell->paper != PAPER);
    }
    desk_close(&desk);
}
END_TEST

TEST(a_ball_takes_the_colour_that_the_legend_gives_its_speed)
{
    Desk desk = coloured("gravity=8 height=9 | x=2 y=4 radius=1 | x=6 y=4 radius=1 vx=3 "
                         "| x=12 y=4 radius=1 vy=-8.5",
                         "k");
    const char *text = desk_screen(&desk);
    ASSERT_HAS(text, "speed, m/s: 0     2     4     6     8 ");
    const ptrdiff_t swatch = strstr(text, ": 0 ") - text + 4;
    static const ptrdiff_t bands[] = {0, 1, 4};
    for (size_t i = 0; i < COUNT_OF(bands); i++)
        ck_assert_uint_eq(cell_at(&desk, desk_world(&desk)->balls[i].position)->paper,
                          desk.canvas.cells[swatch + 6 * bands[i]].paper);
    desk_type(&desk, "k");
    ASSERT_LACKS(desk_screen(&desk), "speed, m/s");
    desk_close(&desk);
}
END_TEST

TEST(the_scale_of_speeds_stays_while_a_gas_is_heated)
{
    World world = world_of("| count=50 radius=0.1 mass=1 temperature=1");
    const Picture picture = {.world = &world, .start_temperature = 1, .view.by_speed = true};
    ASSERT_NEAR(speeds_band(&picture), 0.5, 0);
    for (uint32_t i = 0; i < world.count; i++)
        world.balls[i].velocity = vec2_scale(world.balls[i].velocity, 10);
    world.ledger.added = totals_of(&world).kinetic;
    ASSERT_NEAR(speeds_band(&picture), 0.5, 0);
    world_free(&world);
}
END_TEST

TEST(arrows_keep_their_heads_at_a_wall_and_across_each_other)
{
    Desk desk =
        coloured("| x=15.5 y=8 vx=3 | x=4 y=4 radius=0.2 vx=3 | x=5.9 y=3 radius=0.2 vy=3", "v");
    ck_assert_int_eq(count_in_view(&desk, L"►"), 2);
    ck_assert_int_eq(count_in_view(&desk, L"▲"), 1);
    ck_assert_int_gt(count_in_view(&desk, L"━"), 3);
    desk_close(&desk);
}
END_TEST

TEST(only_masses_that_differ_are_labelled)
{
    Desk desk = coloured("| x=4 radius=2 mass=3 | x=12 radius=2 mass=3", "");
    ck_assert_int_eq(count_in_view(&desk, DIGITS), 0);
    desk_type(&desk, ":ball2.mass=5\r");
    ASSERT_HAS(desk_screen(&desk), "3 kg");
    ASSERT_HAS(desk_screen(&desk), "5 kg");
    desk_close(&desk);
}
END_TEST

TEST(a_mass_that_does_not_fit_stands_by_its_ball)
{
    Desk desk = coloured("toss", "");
    ck_assert_int_eq(count_in_view(&desk, L"."), 5);
    ck_assert_int_eq(count_in_view(&desk, L"8"), 1);
    desk_close(&desk);
}
END_TEST

TEST(at_a_collision_each_name_is_nearest_its_own_ball_and_has_its_colour)
{
    Desk desk = coloured("pair", "n");
    const World *world = desk_world(&desk);
    const Camera *camera = &desk.lab->layout.camera;
    ck_assert_int_eq(count_in_view(&desk, DIGITS), 2);
    for (int row = 0; row < camera->area.top + camera->area.rows; row++) {
        for (int column = 0; column < desk.canvas.columns; column++) {
            const Cell *cell = canvas_cell(&desk.canvas, column, row);
            if (cell->glyph != L'1' && cell->glyph != L'2')
                continue;
            const int own = cell->glyph - L'1';
            const Vec2 middle = camera_to_world(camera, (Vec2){column - 2, row + 0.5});
            ck_assert_uint_eq(cell->ink, world->tags[own].color);
            ck_assert(vec2_length(vec2_sub(middle, world->balls[own].position)) <
                      vec2_length(vec2_sub(middle, world->balls[!own].position)));
        }
    }
    desk_close(&desk);
}
END_TEST

TEST(the_caption_stands_clear_of_the_ceiling)
{
    Desk desk = coloured("masses", "");
    const Area box = desk.lab->layout.camera.area;
    for (int column = box.left; column < box.left + box.columns; column++)
        ck_assert_int_eq(canvas_cell(&desk.canvas, column, box.top - 1)->glyph, L'▁');
    ASSERT_HAS(desk_screen(&desk), "Six masses");
    desk_close(&desk);
}
END_TEST

TEST(the_ruler_marks_each_metre_where_it_is)
{
    Desk desk = coloured("masses", "#");
    const Camera *camera = &desk.lab->layout.camera;
    const int below = camera->area.top + camera->area.rows + 1;
    for (int metres = 0; metres <= 3; metres++) {
        const Vec2 place = camera_to_screen(camera, (Vec2){metres, metres});
        const Cell *tick = canvas_cell(&desk.canvas, (int)lround(place.x), below);
        ck_assert(tick[0].glyph == L'▏' && tick[1].glyph == DIGITS[metres]);
        tick = canvas_cell(&desk.canvas, camera->area.left - 2, (int)lround(place.y) - 1);
        ck_assert(tick[0].glyph == L'▁' && tick[-1].glyph == DIGITS[metres]);
    }
    desk_close(&desk);
}
END_TEST
