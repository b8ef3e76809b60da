#include "base/random.h"
#include "physics/collide/separate.h"
#include "worlds.h"

/* Overlapping freely, with radii up to 300-fold apart, and sometimes huddled in a corner. */
static World random_world(Random *random)
{
    World world = {.rules = {.size = {random_between(random, 3, 60), random_between(random, 3, 60)},
                             .boundary = (Boundary)random_below(random, 3)}};
    world_resize(&world, 1 + (uint32_t)random_below(random, 300));
    const double spread = random_below(random, 3) ? 1 : 0.05;
    const double power = random_between(random, 0, 8);
    for (uint32_t i = 0; i < world.count; i++) {
        Ball *ball = &world.balls[i];
        ball->position.x = random_between(random, 0, world.rules.size.x * spread);
        ball->position.y = random_between(random, 0, world.rules.size.y * spread);
        ball->radius = 0.005 + 1.49 * pow(random_between(random, 0, 1), power * power);
    }
    return world;
}

TEST_EACH(the_grid_finds_just_the_pairs_that_all_pairs_finds, 60)
{
    Random random = {(uint64_t)_i};
    World world = random_world(&random);
    const double margin = _i % 2 ? 0.2 : 0;
    Grid grid = {0};
    PairList pairs = {0};
    Work work = 0;
    grid_plan(&grid, &world, margin);
    ck_assert(pairs_find(&pairs, &grid, &world, margin, &work));
    char *listed = keep(calloc(world.count, world.count));
    for (size_t i = 0; i < pairs.count; i++)
        listed[pairs.items[i].a * world.count + pairs.items[i].b]++;
    for (uint32_t a = 0; a < world.count; a++) {
        for (uint32_t b = a + 1; b < world.count; b++) {
            const double distance = vec2_length(
                rules_offset(&world.rules, world.balls[a].position, world.balls[b].position));
            ASSERT_NEAR(listed[a * world.count + b],
                        distance <= world.balls[a].radius + world.balls[b].radius + margin, 0);
        }
    }
    grid_free(&grid);
    free(pairs.items);
    world_free(&world);
}
END_TEST

typedef struct {
    const World *world;
    uint32_t ball;
    char *touching;
} Probe;

static void note_touching(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    Probe *probe = context;
    const Ball *ball = &probe->world->balls[probe->ball];
    for (size_t i = 0; i < count; i++) {
        const Ball *other = &probe->world->balls[found[i]];
        if (vec2_length(vec2_sub(vec2_add(other->position, shift), ball->position)) <=
            ball->radius + other->radius)
            probe->touching[found[i]] = 1;
    }
}

TEST_EACH(the_grid_finds_balls_that_are_left_in_it_and_stray_by_its_slack, 60)
{
    Random random = {(uint64_t)_i};
    World world = random_world(&random);
    Grid grid = {0};
    grid_plan(&grid, &world, 0);
    GridCell *cells = keep(calloc(world.count, sizeof *cells));
    for (uint32_t i = 0; i < world.count; i++) {
        Ball *ball = &world.balls[i];
        cells[i] = grid_cell_at(&grid, ball->position);
        grid_insert(&grid, i, cells[i], grid_level_of(&grid, ball->radius));
        ball->position.x += random_below(&random, 2) ? grid.slack : -grid.slack;
        ball->position.y += random_below(&random, 2) ? grid.slack : -grid.slack;
    }
    for (uint32_t i = 0; i < world.count; i += 3)
        grid_remove(&grid, i, cells[i], grid_level_of(&grid, world.balls[i].radius));
    for (uint32_t a = 0; a < world.count; a++) {
        Probe probe = {&world, a, calloc(world.count, 1)};
        grid_search(&grid, cells[a], grid_level_of(&grid, world.balls[a].radius), note_touching,
                    &probe);
        for (uint32_t b = 0; b < world.count; b++) {
            const double distance = vec2_length(
                rules_offset(&world.rules, world.balls[a].position, world.balls[b].position));
            ASSERT_NEAR(probe.touching[b],
                        b % 3 && distance <= world.balls[a].radius + world.balls[b].radius, 0);
        }
        free(probe.touching);
    }
    grid_free(&grid);
    world_free(&world);
}
END_TEST

TEST(a_huddle_in_a_huge_box_needs_neither_memory_nor_all_pairs)
{
    World world = world_of("width=1e6 height=1e6 | count=5000 radius=0.005 right=2 top=2");
    Grid grid = {0};
    PairList pairs = {0};
    Work work = 0;
    grid_plan(&grid, &world, 0);
    ck_assert(pairs_find(&pairs, &grid, &world, 0, &work));
    Walk walk = {.kind = WALK_MEASURE};
    grid_walk(&grid, &walk);
    ck_assert_uint_lt(walk.bytes, 100UL * world.count);
    ck_assert_uint_lt(work, 50UL * world.count);
    grid_free(&grid);
    free(pairs.items);
    world_free(&world);
}
END_TEST

TEST(overlap_is_removed_by_the_other_balls_mass)
{
    World world = world_of("| x=5 | x=5.8 mass=3");
    ASSERT_NEAR(world.balls[0].position.x, 4.85, 1e-12);
    ASSERT_NEAR(world.balls[1].position.x, 5.85, 1e-12);
    world_free(&world);
}
END_TEST

TEST(a_heap_of_unlike_masses_is_pushed_apart)
{
    char *description = "";
    for (int i = 0; i < 60; i++)
        description = format("%s | x=1 y=1 mass=%g", description, i % 2 ? 1e8 : 1);
    World world = world_of(description);
    ck_assert_uint_eq(separate_count_overlaps(&world).overlaps, 0);
    ASSERT_NEAR(pairs_deepest_overlap(&world), 0, 1e-8);
    world_free(&world);
}
END_TEST
