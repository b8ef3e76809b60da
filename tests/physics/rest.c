/* Things that rest, jam or are held, and the handing over between solvers. */
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/motion.h"
#include "worlds.h"

/* Runs step by step. Returns the greatest rise of energy in one, over the energy at the start. */
static double greatest_rise(Engine *engine, double seconds)
{
    double energy = engine->world.ledger.start;
    double rise = 0;
    for (int step = 1; step <= seconds * STEPS_A_SECOND; step++) {
        const double next = totals_of(run_to(engine, (double)step / STEPS_A_SECOND)).energy;
        rise = fmax(rise, next - energy);
        energy = next;
    }
    return rise / engine->world.ledger.start;
}

static double rms_speed(const World *world)
{
    const Totals totals = totals_of(world);
    return sqrt(2 * totals.kinetic / totals.mass);
}

TEST_EACH(a_pile_of_1000_comes_to_rest, 2)
{
    Engine engine = engine_of(pile_of(1000, _i * 0.9, 1));
    /* Without friction, balls go on slipping into gaps for up to 20 s. */
    ASSERT_NEAR(greatest_rise(&engine, 25), 0, 1e-4);
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 0.01);
    ASSERT_NEAR(rms_speed(&engine.world), 0, 1e-3);
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.start, 0, 2e-3);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_CONTACT);
    engine_free(&engine);
}
END_TEST

/* A power of two changes no digit, so a constant with a unit would show as a difference. */
TEST_EACH(micrometres_and_kilometres_behave_alike, 2)
{
    const double unit = _i ? 0x1p10 : 0x1p-20;
    Engine metres = engine_of(pile_of(150, 0.3, 1));
    Engine engine = engine_of(pile_of(150, 0.3, unit));
    ASSERT_NEAR(greatest_rise(&engine, 15), 0, 1e-4);
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 0.01);
    const World *usual = run_to(&metres, 15);
    for (uint32_t i = 0; i < usual->count; i++) {
        ASSERT_NEAR(engine.world.balls[i].position.x / unit, usual->balls[i].position.x, 0);
        ASSERT_NEAR(engine.world.balls[i].velocity.y / unit, usual->balls[i].velocity.y, 0);
    }
    engine_free(&metres);
    engine_free(&engine);
}
END_TEST

TEST_EACH(radii_that_differ_40_fold_come_to_rest, 2)
{
    Engine engine =
        engine_of(format("width=5 height=6 gravity=9.8 restitution=0.2 seed=%d | x=2.4 y=3.5 "
                         "radius=2 density=1 | count=150 radius=0.05 density=1 top=1",
                         _i));
    ASSERT_NEAR(greatest_rise(&engine, 6), 0, 1e-4);
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 0.05);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_bears_one_1000_times_heavier)
{
    Engine engine = engine_of("gravity=9.8 restitution=0.3 | x=5 y=0.5 | x=5 y=1.5 mass=1000");
    ASSERT_NEAR(greatest_rise(&engine, 2), 0, 1e-4);
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 0.05);
    ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, 10)), 0, 0.01);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_cooling_gas_never_warms, 4)
{
    Engine engine =
        engine_of(format("width=28 height=28 restitution=%g seed=%d | count=300 temperature=25",
                         _i % 2 * 0.2, _i / 2));
    ASSERT_NEAR(greatest_rise(&engine, 15), 0, 1e-4);
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.start, 0, 1e-6);
    ck_assert_uint_lt(ledger_hits(&engine.world.ledger), 1000000);
    engine_free(&engine);
}
END_TEST

TEST(inelastic_collapse_ends_with_the_balls_together)
{
    Engine engine = engine_of("width=100 restitution=0.05 | x=2 vx=1 | x=4 | x=5.5");
    for (int i = 0; i < 3; i++)
        ASSERT_NEAR(run_to(&engine, 30)->balls[i].velocity.x, 1.0 / 3, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_stops_bouncing_and_then_counts_no_hits)
{
    Engine engine = engine_of("gravity=9.8 restitution=0.5 | y=1.5");
    const uint64_t hits = run_to(&engine, 1.5)->ledger.wall_hits;
    ASSERT_NEAR(engine.world.balls[0].position.y, 0.5, 1e-4);
    ck_assert_uint_eq(run_to(&engine, 10)->ledger.wall_hits, hits);
    ASSERT_NEAR(engine.world.ledger.lost, 9.8, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_jammed_row_goes_on_in_time, 2)
{
    Engine engine = engine_of(format("width=%.17g | x=0.5 vx=1 | x=1.5 | x=2.5", 3 + _i * 1e-9));
    const World *world = run_to(&engine, 5);
    /* With no room to move, it can only stop. */
    ASSERT_NEAR(top_speed(world), 0, 1e-6);
    ASSERT_NEAR(world->ledger.lost, 0.5, 1e-6);
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 0.01);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_resting_ball_spoils_no_flight, 2)
{
    Engine engine = engine_of(format("solver=%s gravity=9.8 | x=3 y=8 | x=12 y=0.5 | x=6 y=0.503",
                                     _i ? "auto" : "contact"));
    const Ball *balls = run_to(&engine, 100)->balls;
    ck_assert_int_eq(engine_solver(&engine), _i ? SOLVER_EXACT : SOLVER_CONTACT);
    ASSERT_NEAR(ball_kinetic(1, balls[0].velocity) + 9.8 * balls[0].position.y, 9.8 * 8, 1e-8);
    ASSERT_NEAR(ball_kinetic(1, balls[2].velocity) + 9.8 * balls[2].position.y, 9.8 * 0.503, 1e-8);
    engine_free(&engine);
}
END_TEST

TEST_EACH(elastic_hits_on_what_rests_keep_the_energy, 5)
{
    static const char *const scenes[] = {
        "gravity=9.8 | y=0.5 | y=6",
        "gravity=9.8 | y=0.5 | y=5 mass=100",
        "gravity=9.8 | y=4 | y=5.5 mass=1000 | x=14 y=0.5",
        "gravity=9.8 | x=3 y=0.5 | x=6 y=0.5 vx=-1 mass=1e5",
        "width=3.0001 | x=0.5 vx=1 | x=1.5 | x=2.5",
    };
    Engine engine = engine_of(scenes[_i]);
    ASSERT_NEAR(totals_of(run_to(&engine, 20)).energy / engine.world.ledger.start, 1, 1e-4);
    engine_free(&engine);
}
END_TEST

TEST(pi_can_be_counted_on_the_floor)
{
    Engine engine = engine_of("width=100 gravity=9.8 | x=3 y=0.5 | x=6 y=0.5 vx=-1 mass=1e6");
    ck_assert_uint_eq(ledger_hits(&run_to(&engine, 20)->ledger), 3141);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_heavy_ball_that_crushes_a_light_one_makes_no_energy, 4)
{
    static const char *const scenes[] = {
        "gravity=9.8 restitution=0.5 | x=3 y=0.5 | x=6 y=0.5 vx=-1 mass=1e5",
        "restitution=0.9 | x=3 | x=6 vx=-1 mass=1e4",
        "gravity=9.8 restitution=0.3 | y=0.05 radius=0.05 density=1 | y=5 radius=2 density=1",
        "gravity=9.8 restitution=0.4 height=8 | count=56 radius=0.8..1.2 packing=0.42 density=1",
    };
    Engine engine = engine_of(scenes[_i]);
    ASSERT_NEAR(greatest_rise(&engine, 10), 0, 1e-4);
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 0.01);
    engine_free(&engine);
}
END_TEST

/* All the momentum of a pushed row has passed through the contacts behind it, each 1 long. */
TEST(resting_contacts_add_to_the_virial_of_a_periodic_world)
{
    Engine engine = engine_of("boundary=periodic restitution=0 | x=2 | x=3 mass=2 | x=4 mass=3");
    engine_edit(&engine)->mouse_joint = (MouseJoint){1, {9, 4.5}, 1};
    engine_edited(&engine, CHANGE_MOTION);
    const World *world = run_to(&engine, 1);
    ASSERT_NEAR(world->balls[2].velocity.x, 0.43, 0.01);
    ASSERT_NEAR(world->ledger.virial,
                2 * world->balls[1].velocity.x + 2 * 3 * world->balls[2].velocity.x, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(floor_friction_stops_a_slide_where_coulomb_says)
{
    Engine engine = engine_of("gravity=9.8 floor_friction=0.2 | x=2 y=0.5 vx=4");
    ASSERT_NEAR(run_to(&engine, 5)->balls[0].position.x, 2 + 16 / (2 * 0.2 * 9.8), 0.01);
    ASSERT_NEAR(engine.world.ledger.lost, 8, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(without_gravity_an_elastic_pile_returns_to_exact)
{
    Engine engine = engine_of(pile_of(300, 0.3, 1));
    run_to(&engine, 8);
    World *world = engine_edit(&engine);
    world->rules.gravity = 0;
    world->rules.restitution = 1;
    engine_edited(&engine, CHANGE_MOTION);
    ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, 11)), 0, 1e-8);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_EXACT);
    engine_free(&engine);
}
END_TEST

TEST_EACH(dragging_hard_into_a_pile_sends_no_ball_out, 2)
{
    static const Vec2 targets[] = {{-50, -50}, {8, -50}, {8, 9}, {90, -50}, {0, 0}};
    Engine engine = engine_of(
        format("gravity=9.8 restitution=0.5 | y=8 mass=%g | count=60 radius=0.3..0.5 top=7",
               _i ? 1000.0 : 1.0));
    for (int step = 0; step < 150; step++) {
        engine_edit(&engine)->mouse_joint = (MouseJoint){1, targets[step / 30], 0.03};
        engine_edited(&engine, step ? CHANGE_TARGET : CHANGE_MOTION);
        const World *world = run_to(&engine, (step + 1.0) / STEPS_A_SECOND);
        for (uint32_t i = 0; i < world->count; i++)
            for (Side side = 0; side < SIDE_NONE; side++)
                ASSERT_NEAR(fmin(side_gap(&world->rules, &world->balls[i], side), 0), 0,
                            0.8 * world->balls[i].radius);
    }
    ck_assert(engine.world.ledger.added > 0);
    engine_free(&engine);
}
END_TEST

TEST_EACH(how_a_run_is_cut_up_changes_no_bit, 3)
{
    const char *description =
        format("gravity=9.8 restitution=%g solver=%s | count=60 radius=0.2..0.4 temperature=9",
               _i ? 0.5 : 1, _i == 2 ? "mirror" : "auto");
    Engine whole = engine_of(description);
    Engine cut = engine_of(description);
    Random random = {3};
    Error error;
    for (double time = 0; time < 6;) {
        time = fmin(time + random_between(&random, 0, 0.03), 6);
        Run run = {.until = time,
                   .last_tick = ANY_TICK,
                   .last_work = cut.odometer.work + random_below(&random, 3000)};
        engine_run(&cut, &run, &error);
        engine_world(&cut);
        Engine restored = engine_copy(&cut);
        engine_free(&cut);
        cut = restored;
    }
    ck_assert_uint_eq(fingerprint(run_to(&cut, 6)), fingerprint(run_to(&whole, 6)));
    engine_free(&whole);
    engine_free(&cut);
}
END_TEST

static uint64_t sweep_with(const Sweeps *sweeps, const Motion *motion, const Engine *start)
{
    Engine engine = engine_copy(start);
    ContactSolver *solver = engine.state;
    const Sweep sweep = contacts_sweep(solver, &engine.world);
    Remark *remarks = keep(calloc(solver->graph.count, sizeof *remarks));
    uint32_t *leaving = keep(calloc(solver->awake_count, sizeof *leaving));
    solver->substep.now = solver->substep.length;
    for (int pass = 0; sweeps && pass < 10; pass++) {
        motion->kick(solver, &engine.world);
        sweeps->warm_start(&sweep, 0.9);
        sweeps->solve(&sweep);
        motion->aim(solver, leaving);
        motion->advance(solver);
        sweeps->relax(&sweep, remarks);
        motion->collect(solver);
    }
    const double sums[] = {solver->books.work, solver->substep.typical_speed};
    const uint64_t print = checksum_with(checksum_with(EMPTY_CHECKSUM, sums, sizeof sums),
                                         solver->particles, solver->slot_count * sizeof(Particle));
    engine_free(&engine);
    return print;
}

TEST_EACH(the_plain_sweeps_give_the_same_bits_as_the_best, 3)
{
    static const char *const rules[] = {"floor_friction=0.3", "friction=0.5",
                                        "friction=0.5 rolling_friction=0.1"};
    Engine engine = engine_of(format("%s %s", rules[_i], pile_of(200, 0.3, 1)));
    run_to(&engine, 2);
    const uint64_t plain = sweep_with(&sweeps_plain, &motion_plain, &engine);
    ck_assert_uint_ne(plain, sweep_with(NULL, NULL, &engine));
    ck_assert_uint_eq(plain, sweep_with(LANES_BEST(sweeps), LANES_BEST(motion), &engine));
    engine_free(&engine);
}
END_TEST

TEST(a_pair_that_was_not_expected_to_meet_bounces_all_the_same)
{
    /* The last two stand just apart, and the first sets them going within one list's life. */
    Engine engine = engine_of("solver=contact | x=2 y=5 vx=40 | x=3.01 y=5 | x=4.11 y=5");
    const World *world = run_to(&engine, 1.0 / 60);
    ASSERT_NEAR(world->balls[1].position.x, 3.11, 1e-9);
    ASSERT_NEAR(world->balls[2].velocity.x, 40, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_step_that_could_never_end_is_refused)
{
    ASSERT_HAS(failure_of("solver=contact | vx=1e12", 1), "too fast");
}
END_TEST
