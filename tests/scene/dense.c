#include "reading.h"

/* The side of the square that these many balls of radius 1 and of `other` cover 0.8 of. */
static double side_for(int ones, int others, double other)
{
    return sqrt(PI * (ones + others * other * other) / 0.8);
}

static const struct {
    int ones, others;
    double other;
} mixtures[] = {{100, 100, 1.4}, {150, 150, 1}, {300, 12, 5}, {12, 300, 0.2}};

TEST_EACH(mixtures_fit_at_a_packing_of_eight_tenths, 2 * COUNT_OF(mixtures))
{
    const int ones = mixtures[_i / 2].ones;
    const int others = mixtures[_i / 2].others;
    const double other = mixtures[_i / 2].other;
    const double side = side_for(ones, others, other);
    const char *text = format("width=%.17g height=%.17g boundary=%s overlap=keep | count=%d "
                              "radius=1 | count=%d radius=%g",
                              side, side, _i % 2 ? "walls" : "periodic", ones, others, other);
    World world = world_of(text);
    World again = world_of(text);
    ck_assert_int_eq(world.count, ones + others);
    for (int i = 0; i < ones + others; i++)
        ASSERT_NEAR(world.balls[i].radius, i < ones ? 1 : other, 0);
    ASSERT_NEAR(pairs_deepest_overlap(&world), 0, 1e-12);
    ck_assert_mem_eq(world.balls, again.balls, world.count * sizeof(Ball));
    world_free(&world);
    world_free(&again);
}
END_TEST

TEST(growing_keeps_each_fill_to_its_region_and_moves_no_placed_ball)
{
    World world = world_of("overlap=keep | [peg] x=12 y=3 radius=1 | x=11 y=6 radius=1 | "
                           "count=100 right=8 packing=0.6 | count=200 radius=1..1.4 packing=0.44");
    ASSERT_NEAR(pairs_deepest_overlap(&world), 0, 1e-12);
    ck_assert(world.balls[0].position.x == 11 && world.balls[0].position.y == 6);
    for (uint32_t i = 1; i <= 100; i++)
        ck_assert_double_le(world.balls[i].position.x + world.balls[i].radius, 8 + 1e-12);
    world_free(&world);
}
END_TEST

TEST(fills_that_cannot_fit_together_are_refused)
{
    ASSERT_HAS(reading_of("[fill]\ncount=200\npacking=0.4\n[fill]\ncount=100\npacking=0.5\n").said,
               "f:4: 100 balls that cover 0.5 of the region cannot be fitted");
    /* Two equal disks cover at most 0.54 of a square. */
    ASSERT_HAS(reading_of("[world]\nwidth=9\n[fill]\ncount=2\npacking=0.6\n").said,
               "cannot be fitted");
}
END_TEST

static const char *said_of(const char *box, const char *fill)
{
    return reading_of(format("[world]\nboundary=periodic\n%s\n[fill]\n%s\n", box, fill)).said;
}

TEST(a_strained_crystal_is_told_the_box_that_fits)
{
    const char *square = "width=10\nheight=10";
    const char *advice = "count = 100, width = 10.7456993, height = 9.30604859";
    const char *said = said_of(square, "count=100\npacking=0.76");
    ASSERT_HAS(said, "f:5: the box strains");
    ASSERT_HAS(said, advice);
    ASSERT_HAS(said_of(square, "count=100\npacking=0.9"), advice);
    ASSERT_HAS(said_of(square, "count=101\npacking=0.76"), "count = 100,");
    ck_assert_str_eq(said_of("width=10.7456993\nheight=9.30604859", "count=100\npacking=0.9"), "");
    ck_assert_str_eq(said_of(square, "count=100\npacking=0.65"), "");
    ck_assert_str_eq(said_of(square, "count=100\nradius=1..1.4\npacking=0.76"), "");
}
END_TEST
