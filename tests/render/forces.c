/* Free-body diagrams, force chains, and the numbers of what is selected. */
#include "desk.h"
#include "lab/action/view.h"
#include "render/shapes/list.h"

#define SLOPE                                                                                      \
    "gravity=10 friction=1 | x=5.3 y=5.4 radius=0.5 mass=3 inertia=disk | [wall] points=\"1,8 "    \
    "9,2\""
#define PENDULUM "gravity=10 | x=5 y=4 radius=0.4 mass=2 | [link] a=1 x=8 y=8"

static Shapes shapes_at(Desk *desk)
{
    const Picture picture = view_picture(desk->lab);
    return shapes_of(&picture, &(Medium){{{0, 0}, {16, 12}}, {0.1, 0.1}, 0.01, .arrow = 1});
}

/* A disk that rolls down a slope of 3 in 5 has a third of the pull along it taken by friction. */
TEST(the_arrows_are_the_textbooks_to_one_scale_and_add_up)
{
    static const Vec2 wanted[] = {{0, -30}, {14.4, 19.2}, {-4.8, 3.6}, {9.6, -7.2}};
    Desk desk = desk_open(SLOPE);
    desk_type(&desk, "vvv......");
    Shapes shapes = shapes_at(&desk);
    size_t count = 0;
    for (const Shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++) {
        if (shape->kind != SHAPE_ARROW)
            continue;
        ck_assert_uint_lt(count, COUNT_OF(wanted));
        ck_assert_int_eq(shape->role, count == 3 ? ROLE_NET_FORCE : ROLE_FORCE);
        ASSERT_NEAR(shape->arrow.way.x / shapes.arrow_scale, wanted[count].x, 0.05);
        ASSERT_NEAR(shape->arrow.way.y / shapes.arrow_scale, wanted[count++].y, 0.05);
    }
    ck_assert_uint_eq(count, COUNT_OF(wanted));
    shapes_free(&shapes);
    desk_close(&desk);
}
END_TEST

TEST(a_chain_is_heavier_lower_down)
{
    char *tower = "gravity=10 width=12 height=12";
    for (int i = 0; i < 10; i++)
        tower = format("%s | x=1.5 y=%d.5 radius=0.5 mass=1", tower, i);
    Desk desk = desk_open(tower);
    desk_type(&desk, "vvv ");
    desk_wait(&desk, 1, 0.1);
    Shapes shapes = shapes_at(&desk);
    double strengths[10] = {0};
    for (const Shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        if (shape->kind == SHAPE_LINE && shape->role == ROLE_CHAIN)
            strengths[(int)lround((shape->line.from.y + shape->line.to.y) / 2)] =
                shape->line.strength;
    for (int i = 1; i < 10; i++)
        ck_assert(strengths[i] > 0 && strengths[i] <= strengths[i - 1]);
    ck_assert(strengths[0] == 1 && strengths[9] < 0.2);
    ASSERT_HAS(desk_screen(&desk), "over 83 N");
    shapes_free(&shapes);
    desk_close(&desk);
}
END_TEST

/* A scene, keys, what the screen then has, and what it lacks. */
static const char *const scripts[][4] = {
    {PENDULUM, "vvv", "tension 16 N", "normal"},
    {PENDULUM, "vvv", "net 12 N", "friction"},
    {PENDULUM, "vvvv", "no arrows", "weight"},
    {PENDULUM, "\t", "tension  16 N at -36.9 deg", "normal"},
    {PENDULUM, "\t", "accel.   4.8, -3.6", "normal"},
    {PENDULUM, "d\t\t", "angle    -36.87 deg", "weight"},
    {SLOPE, "......\t", "normal   24 N from wall1", "tension"},
    {"gravity=10 | x=8 y=0.5 radius=0.5 mass=1", "vvv.", "weight 10 N", "friction"},
    {"gravity=10 | x=8 y=0.5 radius=0.5 mass=1", "vvv.", "net 0 N", "friction"},
    {"| x=6 y=4 | [link] a=1 x=8 y=4 kind=spring length=3 stiffness=5", "\t", "spring   -5 N",
     "weight"},
    {"newton", "vvv", "T tension", "9.8 N"},
    {"pair", "\t", "speed", "accel."},
    {"gas", "vvv", "a hit is an impulse", "heaviest"},
};

TEST_EACH(the_forces_are_named_in_every_set_of_glyphs, COUNT_OF(scripts))
{
    for (Glyphs glyphs = GLYPHS_QUAD; glyphs <= GLYPHS_ASCII; glyphs++) {
        Desk desk = desk_open(scripts[_i][0]);
        desk.lab->glyphs = glyphs;
        desk.depth = glyphs == GLYPHS_ASCII ? DEPTH_NONE : DEPTH_256;
        desk_type(&desk, scripts[_i][1]);
        ASSERT_HAS(desk_screen(&desk), scripts[_i][2]);
        ASSERT_LACKS(desk_screen(&desk), scripts[_i][3]);
        desk_close(&desk);
    }
}
END_TEST

TEST(the_panel_never_covers_its_ball)
{
    for (int i = 0; i < 8 * 5; i++) {
        Desk desk = desk_open(format("gravity=10 friction=1 | x=%d y=%g radius=0.5",
                                     1 + 2 * (i % 8), 0.5 + 2 * floor(i / 8.0)));
        desk.depth = DEPTH_256;
        desk_type(&desk, "\t");
        const Camera *camera = &desk.lab->layout.camera;
        const Ball *ball = desk_world(&desk)->balls;
        const Area cells = area_around(camera->area, camera_to_screen(camera, ball->position),
                                       camera_span(camera, ball->radius));
        for (int row = cells.top; row < cells.top + cells.rows; row++)
            for (int column = cells.left; column < cells.left + cells.columns; column++)
                ck_assert_uint_ne(canvas_cell(&desk.canvas, column, row)->paper, PAPER_BAR);
        desk_close(&desk);
    }
}
END_TEST
