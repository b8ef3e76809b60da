/* Crowds that must be given room. */
#include "physics/collide/separate.h"
#include "worlds.h"

/* Balls of radius 0.5 from `first` on, each `stride` to the right of the last. */
typedef struct {
    const char *rules;
    uint32_t count;
    Vec2 first;
    double stride;
} Row;

static World world_of_row(const Row *row)
{
    World world = world_of(format("%s | radius=0.5", row->rules));
    Ball ball = world.balls[0];
    Tag tag = world.tags[0];
    for (uint32_t i = 0; i < row->count; i++) {
        ball.position = (Vec2){row->first.x + i * row->stride, row->first.y};
        tag.id = i + 1;
        world_put(&world, &(BallRecord){ball, tag, PLAIN_SURFACE, NO_SPIN});
    }
    return world;
}

static const Row crowds[] = {
    {"width=16 height=9", 100, {0.5, 0.5}, 15 / 99.0},
    {"width=1 height=60", 50, {0.5, 0.5}, 0},
    {"width=1.5 height=400", 200, {0.5, 0.5}, 0.0025},
    {"width=400 height=1.2", 300, {0.5, 0.6}, 0.1},
    {"width=50 height=50 boundary=periodic", 1200, {1, 1}, 0},
    {"boundary=open", 1200, {1, 1}, 0},
};

TEST_EACH(a_crowd_at_one_height_finds_the_room_there_is, COUNT_OF(crowds))
{
    World world = world_of_row(&crowds[_i]);
    ck_assert(separate_balls(&world).succeeded);
    ASSERT_NEAR(pairs_deepest_overlap(&world), 0, 1e-8);
    world_free(&world);
}
END_TEST

TEST(a_scattered_crowd_leaves_a_clear_ball_in_its_place)
{
    World world = world_of_row(&(Row){"width=100 height=100", 1200, {50, 50}, 0});
    world.balls[1199].position = (Vec2){55, 50};
    ck_assert(separate_balls(&world).succeeded);
    ASSERT_NEAR(world.balls[1199].position.x, 55, 0);
    world_free(&world);
}
END_TEST

TEST(a_box_with_no_room_is_refused)
{
    World world = world_of_row(&(Row){"width=1.5 height=1.5", 2, {0.5, 0.75}, 0.5});
    ck_assert(!separate_balls(&world).succeeded);
    world_free(&world);
}
END_TEST
