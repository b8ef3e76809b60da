#include "physics/exact/events.h"
#include "physics/exact/slots.h"
#include "worlds.h"

enum { COMPARED_HITS = 40 }; /* chaos soon magnifies round-off */

typedef struct {
    double time;
    int a, b; /* b is -1 - side for a wall */
} Hit;

typedef struct {
    Hit hits[COMPARED_HITS];
    int count;
} Hits;

/* The least positive root at which a t² + b t + c falls through 0, by the school formula. */
static double first_fall(double a, double b, double c)
{
    if (a == 0)
        return b < 0 ? -c / b : INFINITY;
    const double discriminant = b * b - 4 * a * c;
    const double time = (-b - sqrt(discriminant)) / (2 * a);
    return discriminant > 0 && time > -1e-12 ? time : INFINITY;
}

static void consider(Hit *next, double time, int a, int b)
{
    if (time < next->time)
        *next = (Hit){time, a, b};
}

static Hit next_by_all_pairs(const World *world)
{
    const Rules *rules = &world->rules;
    const int copies = rules->boundary == BOUNDARY_PERIODIC ? 2 : 0;
    Hit next = {INFINITY, 0, 0};
    for (int i = 0; i < (int)world->count; i++) {
        const Ball *a = &world->balls[i];
        for (Side side = 0; rules->boundary == BOUNDARY_WALLS && side < SIDE_NONE; side++)
            consider(&next,
                     first_fall(rules->gravity * side_normal(side).y / 2,
                                -vec2_dot(a->velocity, side_normal(side)),
                                side_gap(rules, a, side)),
                     i, -1 - (int)side);
        for (int j = i + 1; j < (int)world->count; j++) {
            const Ball *b = &world->balls[j];
            const Vec2 v = vec2_sub(b->velocity, a->velocity);
            for (int x = -copies; x <= copies; x++) {
                for (int y = -copies; y <= copies; y++) {
                    const Vec2 d = vec2_add(vec2_sub(b->position, a->position),
                                            (Vec2){x * rules->size.x, y * rules->size.y});
                    consider(&next,
                             first_fall(vec2_square(v), 2 * vec2_dot(d, v),
                                        vec2_square(d) - pow(a->radius + b->radius, 2)),
                             i, j);
                }
            }
        }
    }
    return next;
}

static Hit step_by_all_pairs(World *world)
{
    Hit hit = next_by_all_pairs(world);
    for (uint32_t i = 0; i < world->count; i++) {
        ball_fly(&world->balls[i], rules_gravity(&world->rules), hit.time);
        world->balls[i].position = rules_wrap(&world->rules, world->balls[i].position);
    }
    Ball *a = &world->balls[hit.a];
    Ball wall = {.mass = 1e300};
    Ball *b = hit.b < 0 ? &wall : &world->balls[hit.b];
    const Vec2 n = hit.b < 0
                       ? side_normal((Side)(-1 - hit.b))
                       : vec2_direction(rules_offset(&world->rules, a->position, b->position));
    const double change =
        (1 + world->rules.restitution) * vec2_dot(vec2_sub(a->velocity, b->velocity), n);
    a->velocity = vec2_add_scaled(a->velocity, n, -change * (b->mass / (a->mass + b->mass)));
    b->velocity = vec2_add_scaled(b->velocity, n, change * (a->mass / (a->mass + b->mass)));
    hit.time = world->time += hit.time;
    return hit;
}

static bool collect(void *context, const Impact *impact)
{
    Hits *hits = context;
    hits->hits[hits->count++] =
        (Hit){impact->time, (int)impact->a.id - 1,
              impact->wall == SIDE_NONE ? (int)impact->b.id - 1 : -1 - (int)impact->wall};
    return hits->count == COMPARED_HITS;
}

TEST_EACH(random_scenes_collide_as_under_all_pairs, 48)
{
    static const char *const worlds[] = {"gravity=0", "gravity=9.8", "boundary=periodic",
                                         "boundary=open gravity=3"};
    static const char *const balls[] = {"| count=80 radius=0.2..0.4",
                                        "| radius=2 mass=9 | count=90 radius=0.05..0.4",
                                        "| count=70 packing=0.45"};
    Engine engine = engine_of(format("%s seed=%d restitution=%g %s mass=0.5..3 temperature=4",
                                     worlds[_i % 4], _i, _i % 5 ? 1 : 0.8, balls[_i % 3]));
    /* A lattice starts with several balls at a wall, and simultaneous hits may come in any order.
     */
    World plain = world_copy(run_to(&engine, 0.01));
    Hits hits = {.count = 0};
    Run run = {.until = 100,
               .last_tick = ANY_TICK,
               .last_work = UINT64_MAX,
               .listener = collect,
               .context = &hits};
    Error error;
    engine_run(&engine, &run, &error);
    ck_assert_int_ge(hits.count, 20);
    for (int i = 0; i < hits.count; i++) {
        const Hit want = step_by_all_pairs(&plain);
        ck_assert(hits.hits[i].a == want.a && hits.hits[i].b == want.b);
        ASSERT_NEAR(hits.hits[i].time, want.time, 1e-7);
    }
    world_free(&plain);
    engine_free(&engine);
}
END_TEST

TEST_EACH(an_elastic_gas_keeps_its_energy_for_a_minute, 2)
{
    Engine engine = engine_of(
        format("width=51.2 height=51.2 gravity=%g | count=1000 temperature=25", _i * 9.8));
    const World *world = run_to(&engine, 60);
    ASSERT_NEAR(totals_of(world).energy / world->ledger.start, 1, 1e-11);
    ASSERT_NEAR(pairs_deepest_overlap(world), 0, 1e-9);
    ck_assert_uint_gt(world->ledger.ball_hits, 300000);
    engine_free(&engine);
}
END_TEST

TEST_EACH(no_overlap_arises_in_awkward_worlds, 6)
{
    static const char *const worlds[] = {
        "width=70 height=70 | radius=20 mass=50 | count=700 temperature=25",
        "width=70 height=70 boundary=periodic | radius=20 mass=50 vx=9 | count=700 temperature=25",
        "width=1.3 height=4 boundary=periodic | count=3 temperature=25",
        "width=1e6 height=1e6 | count=500 right=40 top=40 temperature=25",
        "width=400 height=1.5 gravity=2 | count=100 temperature=25",
        "width=250 height=250 | count=21000 temperature=0.1",
    };
    Engine engine = engine_of(worlds[_i]);
    for (int i = 1; i <= 20; i++)
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, 0.25 * i)), 0, 1e-9);
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.start, 0, 1e-12);
    ck_assert_uint_gt(engine.world.ledger.ball_hits, 50);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_EXACT);
    engine_free(&engine);
}
END_TEST

/* A mass ratio of 1e14 is too slow for the sanitizers; .ci/run tries that once. */
TEST_EACH(two_balls_and_a_wall_count_pi, 6)
{
    Engine engine =
        engine_of(format("width=1000 height=4 | x=3 | x=6 vx=-1 mass=%g", pow(100, _i)));
    ASSERT_NEAR((double)ledger_hits(&run_to(&engine, 20)->ledger), floor(PI * pow(10, _i)), 0);
    engine_free(&engine);
}
END_TEST

TEST(a_run_can_pause_among_millions_of_hits_in_one_step)
{
    Engine engine = engine_of("width=1000 height=4 | x=3 | x=6 vx=-1 mass=1e14");
    Run run = {.until = 20, .last_tick = ANY_TICK, .last_work = WORK_SLICE};
    Error error;
    ck_assert_int_eq(engine_run(&engine, &run, &error), RUN_PAUSED);
    ck_assert_uint_lt(ledger_hits(&engine.world.ledger), WORK_SLICE / 10);
    engine_free(&engine);
}
END_TEST

TEST(slow_balls_bounce)
{
    Engine engine = engine_of("width=1 height=1 | vx=1e-9 vy=1 radius=0.1 x=0.8999999");
    ASSERT_NEAR(run_to(&engine, 101)->balls[0].velocity.x, -1e-9, 0);
    engine_free(&engine);
}
END_TEST

TEST(forced_exact_names_the_ball_that_rests)
{
    ASSERT_HAS(failure_of("solver=exact gravity=9.8 restitution=0.5 | x=2 y=8 | x=9 y=1", 20),
               "ball 2 has come to rest");
}
END_TEST

/* Elastic and with a little room, it never rests; but its flights are too short to get anywhere. */
TEST(a_buzzing_ball_is_taken_for_jammed)
{
    Engine engine = engine_of("solver=exact width=1.0000001 | vx=1");
    Run run = {.until = 1, .last_tick = ANY_TICK, .last_work = 1000 * WORK_SLICE};
    Error error;
    ck_assert_int_eq(engine_run(&engine, &run, &error), RUN_FAILED);
    ASSERT_HAS(error.message, "is jammed");
    engine_free(&engine);
}
END_TEST

TEST(the_plain_variant_gives_the_same_bits_as_the_best)
{
    Engine best = engine_of("gravity=3 | count=200 radius=0.1..0.3 temperature=9");
    Engine plain = engine_copy(&best);
    Run run = {.until = 10, .last_tick = ANY_TICK, .last_work = UINT64_MAX, .deadline = INFINITY};
    exact_take_events_plain(plain.state, &plain.world, &run, &plain.odometer);
    slots_read(plain.state, &plain.world);
    ck_assert_uint_eq(fingerprint(&plain.world), fingerprint(run_to(&best, 10)));
    engine_free(&best);
    engine_free(&plain);
}
END_TEST

TEST_EACH(a_dense_gas_in_cages_hits_as_one_in_cells_does, 4)
{
    /* A probe is apparatus, which keeps to cells. */
    const char *gas =
        format("width=16 height=16 boundary=%s seed=%d | count=220 radius=%s temperature=1",
               _i % 2 ? "periodic" : "walls", _i, _i < 2 ? "0.5" : "0.41..0.53");
    Engine caged = engine_of(gas);
    Engine plain = engine_of(format("%s | [probe]", gas));
    ck_assert(((ExactSolver *)caged.state)->cages && !((ExactSolver *)plain.state)->cages);
    ck_assert_uint_eq(ledger_hits(&run_to(&caged, 0.5)->ledger),
                      ledger_hits(&run_to(&plain, 0.5)->ledger));
    for (uint32_t i = 0; i < plain.world.count; i++)
        ASSERT_NEAR(caged.world.balls[i].velocity.x, plain.world.balls[i].velocity.x, 1e-4);
    for (int step = 1; step <= 100; step++) {
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&caged, 0.5 + step / 10.0)), 0, 1e-9);
        if (step % 20 == 0) {
            world_vacate(engine_edit(&caged), (uint32_t)step);
            engine_edited(&caged, CHANGE_BALLS);
        }
    }
    engine_free(&caged);
    engine_free(&plain);
}
END_TEST
