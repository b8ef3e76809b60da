/* Pulleys, blocks, belts, free pistons, channels and tilted gravity, in the list and in cells. */
#include "desk.h"
#include "lab/action/view.h"
#include "render/shapes/list.h"

#define ATWOOD                                                                                     \
    "gravity=10 | x=7 y=4 radius=0.5 mass=1 | x=9 y=4 radius=0.5 mass=3 | [link] a=1 b=2 "         \
    "over=\"7,8 9,8\""
#define BELT "gravity=10 friction=1 | x=8 y=0.5 radius=0.5 inertia=block | [floor] slide=2"

static Shapes shapes_at(Desk *desk)
{
    const Picture picture = view_picture(desk->lab);
    return shapes_of(&picture, &(Medium){{{0, 0}, {16, 9}}, {0.1, 0.1}, 0.25, .arrow = 1});
}

TEST(a_string_runs_from_rim_to_rim)
{
    Desk desk = desk_open(ATWOOD);
    Shapes shapes = shapes_at(&desk);
    int wheels = 0;
    double string = 0;
    for (const Shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++) {
        if (shape->role == ROLE_LINK)
            string += vec2_length(vec2_sub(shape->cord.end, shape->cord.start));
        if (shape->role != ROLE_PULLEY)
            continue;
        ASSERT_NEAR(fabs(shape->piece.start.x - 8), 1 - shape->piece.thickness, 1e-9);
        ASSERT_NEAR(shape->piece.start.y, 8 - shape->piece.thickness, 1e-9);
        wheels++;
    }
    ck_assert_int_eq(wheels, 2);
    ASSERT_NEAR(string, 10 - 2 * 0.5 - 4 * 0.4, 1e-9);
    shapes_free(&shapes);
    desk_close(&desk);
}
END_TEST

TEST(a_block_lies_flat_on_a_slope)
{
    World world = world_of("| x=5.3 y=5.4 radius=0.5 inertia=block | x=12 y=7 inertia=block | x=14 "
                           "y=2 | [wall] points=\"1,8 9,2\"");
    ASSERT_NEAR(fabs(vec2_dot(shapes_block_axis(&world, 0), (Vec2){0.8, -0.6})), 1, 1e-9);
    ck_assert(vec2_equal(shapes_block_axis(&world, 1), (Vec2){1, 0}));
    ck_assert(vec2_equal(shapes_block_axis(&world, 2), (Vec2){0, 0}));
    world_free(&world);
}
END_TEST

TEST_EACH(a_block_fills_its_corners, 2)
{
    Desk desk = desk_open(_i ? "| x=8 y=4.5 radius=3 inertia=block" : "| x=8 y=4.5 radius=3");
    desk.depth = DEPTH_256;
    desk_type(&desk, "t");
    const Vec2 corner = camera_to_screen(&desk.lab->layout.camera, (Vec2){10.7, 7.2});
    ck_assert_int_eq(canvas_cell(&desk.canvas, (int)corner.x, (int)corner.y)->paper != PAPER, _i);
    desk_close(&desk);
}
END_TEST

static double first_dash(Desk *desk)
{
    Shapes shapes = shapes_at(desk);
    double start = HUGE_VAL;
    for (const Shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        if (shape->role == ROLE_SIDE && shape->kind == SHAPE_BOX && shape->box.low.x > 1)
            start = lesser(start, shape->box.low.x);
    shapes_free(&shapes);
    return start;
}

TEST(a_belts_dashes_run_at_its_speed)
{
    Desk desk = desk_open(BELT);
    const double before = first_dash(&desk);
    desk_type(&desk, "......");
    ASSERT_NEAR(first_dash(&desk) - before, 0.2, 1e-6);
    desk_close(&desk);
}
END_TEST

/* A scene, keys, what the screen then has, and what it lacks. */
static const char *const scripts[][4] = {
    {ATWOOD, "\t", "tension  15 N", "normal"},
    {BELT, "", "belt >> 2 m/s", "tilt"},
    {"| x=8 y=2 | [ceiling] mass=5 push=20 at=4", "", "free 5 kg  push 20 N", "belt"},
    {"boundary=channel | x=8 y=4", "", "-----", "|"},
    {"boundary=channel gravity=10 tilt=30 | x=8 y=4", "", "tilt 30", "belt"},
    {"gravity=10 linear_drag=2 | x=8 y=5 vy=-3 mass=1", "vvv", "drag 6 N", "normal"},
    {"boundary=open | x=5 y=4 vy=1 mass=2 radius=0.2 | [peg] x=8 y=4 radius=0.5 attraction=18",
     "vvv", "attraction 4 N", "weight"},
};

TEST_EACH(each_is_named_on_the_screen, COUNT_OF(scripts))
{
    Desk desk = desk_open(scripts[_i][0]);
    desk.columns = 120;
    desk_type(&desk, scripts[_i][1]);
    ASSERT_HAS(desk_screen(&desk), scripts[_i][2]);
    ASSERT_LACKS(desk_screen(&desk), scripts[_i][3]);
    desk_close(&desk);
}
END_TEST

TEST(tilted_gravity_has_an_arrow_that_points_with_it)
{
    Desk desk = desk_open("gravity=10 tilt=30 | x=8 y=4");
    Shapes shapes = shapes_at(&desk);
    Vec2 way = {0, 0};
    for (const Shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++)
        if (shape->role == ROLE_GRAVITY && shape->kind == SHAPE_ARROW)
            way = vec2_direction(shape->arrow.way);
    ASSERT_NEAR(way.x, 0.5, 1e-9);
    ck_assert_double_lt(way.y, 0);
    shapes_free(&shapes);
    desk_close(&desk);
}
END_TEST
