/* What must hold in any scene, tried on random ones in round numbers. */
#include "worlds.h"

enum { MOST = 6, SCENES_A_TEST = 25, TESTS = 8 };

#define PICK(random, ...)                                                                          \
    one_of(random, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static double one_of(Random *random, const double *values, size_t count)
{
    return values[random_below(random, count)];
}

static double whole(Random *random, int low, int high)
{
    return low + (int)random_below(random, (size_t)(high - low) + 1);
}

typedef struct {
    Random random;
    Ball balls[MOST];
    int count;
    double mirror; /* 1, or -1 to describe it with left and right exchanged */
} Draft;

static double across(const Draft *draft, double x)
{
    return 8 + draft->mirror * (x - 8);
}

/* Whether a ball could be there, were it this much larger. */
static bool is_clear(const Draft *draft, Vec2 from, Vec2 to, double radius)
{
    const Vec2 along = vec2_sub(to, from);
    for (const Ball *ball = draft->balls; ball < draft->balls + draft->count; ball++) {
        const Vec2 offset = vec2_sub(ball->position, from);
        const double share =
            vec2_square(along) > 0 ? clamp(vec2_dot(offset, along) / vec2_square(along), 0, 1) : 0;
        if (vec2_length(vec2_add_scaled(offset, along, -share)) < ball->radius + radius)
            return false;
    }
    return true;
}

/* On a grid of halves, so that they touch each other and meet corners and ends dead on. */
static char *draw_balls(Draft *draft, double lowest)
{
    Random *random = &draft->random;
    char *text = "";
    for (int tries = (int)whole(random, 2, MOST); tries > 0; tries--) {
        Ball ball = {.radius = PICK(random, 0.5, 0.5, 0.5, 1)};
        ball.position.x = whole(random, 3, 29) / 2;
        ball.position.y = fmax(whole(random, (int)(2 * lowest), 15) / 2, ball.radius);
        ball.mass = PICK(random, 1, 1, 2, 5);
        ball.velocity.x = PICK(random, 0, 0, 1, -1, 2, 3, -5);
        ball.velocity.y = PICK(random, 0, 0, 0, 1, -2, 4);
        if (!is_clear(draft, ball.position, ball.position, ball.radius))
            continue;
        draft->balls[draft->count++] = ball;
        text = format("%s | x=%g y=%g radius=%g mass=%g vx=%g vy=%g", text,
                      across(draft, ball.position.x), ball.position.y, ball.radius, ball.mass,
                      draft->mirror * ball.velocity.x, ball.velocity.y);
    }
    return text;
}

/* No gap to a side of the box is so narrow that a ball could jam in it. */
static char *draw_obstacle(Draft *draft)
{
    Random *random = &draft->random;
    Vec2 from;
    from.x = whole(random, 4, 9);
    from.y = whole(random, 4, 5);
    Vec2 to = from;
    to.x += PICK(random, 0, 2, 3);
    to.y = PICK(random, 4, 4, 5);
    if (vec2_equal(from, to))
        return is_clear(draft, from, to, 0.5)
                   ? format("| [peg] x=%g y=%g radius=0.5", across(draft, from.x), from.y)
                   : "";
    return is_clear(draft, from, to, 0)
               ? format("| [wall] points=\"%g,%g %g,%g\"", across(draft, from.x), from.y,
                        across(draft, to.x), to.y)
               : "";
}

/* A tree, so that no linkage can lock. */
static char *draw_links(Draft *draft)
{
    char *text = "";
    for (int ball = 2; ball <= draft->count; ball++) {
        const int other = (int)whole(&draft->random, 0, ball - 1);
        const bool rod = random_below(&draft->random, 3) > 0;
        if (other > 0)
            text = format("%s | [link] a=%d b=%d kind=%s", text, ball, other,
                          rod ? "rod" : "spring stiffness=10");
    }
    return text;
}

static Draft draft_of(int test, int scene, double mirror)
{
    return (Draft){.random = {(uint64_t)(test * SCENES_A_TEST + scene)}, .mirror = mirror};
}

static World world_at(const char *scene, double time)
{
    Engine engine = engine_of(scene);
    const World world = world_copy(run_to(&engine, time));
    engine_free(&engine);
    return world;
}

/* Compares as many balls as the first has. */
static void assert_same_paths(const char *one, const char *other, double mirror, double tolerance)
{
    World a = world_at(one, 1.53);
    World b = world_at(other, 1.53);
    for (uint32_t i = 0; i < a.count; i++) {
        const Vec2 at = b.balls[i].position;
        const double miss =
            vec2_length(vec2_sub(a.balls[i].position, (Vec2){8 + mirror * (at.x - 8), at.y}));
        ck_assert_msg(miss <= tolerance, "ball %u is %g off in %s", i + 1, miss, other);
    }
    world_free(&a);
    world_free(&b);
}

TEST_EACH(contact_follows_exact, TESTS)
{
    for (int scene = 0; scene < SCENES_A_TEST; scene++) {
        Draft draft = draft_of(_i, scene, 1);
        const double gravity = PICK(&draft.random, 0, 0, 1);
        const double restitution = gravity > 0 ? 1 : PICK(&draft.random, 1, 0.8, 0.5);
        const char *balls = draw_balls(&draft, 3 * gravity);
        const char *rest = format("gravity=%g restitution=%g %s %s", gravity, restitution, balls,
                                  gravity > 0 ? "" : draw_obstacle(&draft));
        assert_same_paths(format("solver=auto %s", rest), format("solver=contact %s", rest), 1,
                          1e-8);
    }
}
END_TEST

TEST_EACH(nothing_is_lost_at_restitution_1, TESTS)
{
    for (int scene = 0; scene < SCENES_A_TEST; scene++) {
        Draft draft = draft_of(_i, scene, 1);
        const char *balls = draw_balls(&draft, 0);
        const char *text = format("solver=contact gravity=9.8 %s %s", balls, draw_obstacle(&draft));
        World world = world_at(text, 3);
        const double ratio = totals_of(&world).energy / world.ledger.start;
        ck_assert_msg(fabs(ratio - 1) < 1e-4, "%g is left in %s", ratio, text);
        world_free(&world);
    }
}
END_TEST

TEST_EACH(a_far_bystander_changes_nothing, TESTS)
{
    static const char *const bystanders[] = {"| x=500 y=-30 radius=0.05 vx=20",
                                             "| x=500 y=0 | [link] a=%d x=502 y=0 kind=rod",
                                             "| x=500 y=0.5 | [wall] points=\"490,0 510,0\""};
    for (int scene = 0; scene < SCENES_A_TEST; scene++) {
        Draft draft = draft_of(_i, scene, 1);
        const char *balls = draw_balls(&draft, 0);
        const char *text = format("boundary=open gravity=1 restitution=0.8 %s", balls);
        assert_same_paths(
            text, format("%s %s", text, format(bystanders[scene % 3], draft.count + 1)), 1, 1e-8);
    }
}
END_TEST

TEST_EACH(a_mirrored_scene_runs_mirrored, TESTS)
{
    for (int scene = 0; scene < SCENES_A_TEST; scene++) {
        const char *texts[2];
        for (int side = 0; side < 2; side++) {
            Draft draft = draft_of(_i, scene, side ? -1 : 1);
            const char *balls = draw_balls(&draft, 0);
            const char *obstacle = draw_obstacle(&draft);
            texts[side] = format("restitution=0.8 %s %s %s", balls, obstacle,
                                 scene % 2 ? draw_links(&draft) : "");
        }
        assert_same_paths(texts[0], texts[1], -1, 1e-6);
    }
}
END_TEST

/* The speeds along rods that the scene gives are lost at once. */
TEST_EACH(linked_balls_keep_momentum_and_energy, TESTS)
{
    for (int scene = 0; scene < SCENES_A_TEST; scene++) {
        Draft draft = draft_of(_i, scene, 1);
        const char *balls = draw_balls(&draft, 0);
        const char *text =
            format("boundary=%s %s %s", scene % 2 ? "open" : "walls", balls, draw_links(&draft));
        Engine engine = engine_of(text);
        const Vec2 momentum = totals_of(engine_world(&engine)).momentum;
        const double energy = totals_of(run_to(&engine, 1e-3)).energy;
        const Totals totals = totals_of(run_to(&engine, 3));
        ck_assert_msg(fabs(totals.energy - energy) <= 1e-3 * energy + 1e-12, "%g became %g in %s",
                      energy, totals.energy, text);
        const double change = vec2_length(vec2_sub(totals.momentum, momentum));
        ck_assert_msg(scene % 2 == 0 || change < 1e-9, "momentum is %g off in %s", change, text);
        engine_free(&engine);
    }
}
END_TEST

static char *draw_course(Draft *draft, const char *balls)
{
    Random *random = &draft->random;
    const double tilt = PICK(random, 0, 10, 30, -45, 90);
    const char *rules = format("gravity=9.8 restitution=0.8 friction=0.3 tilt=%g", tilt);
    switch (random_below(random, 7)) {
    case 0:
        return format("%s boundary=channel %s | [floor] slide=2", rules, balls);
    case 1:
        return format("%s linear_drag=0.5 quadratic_drag=0.1 %s linear_drag=100", rules, balls);
    case 2:
        return format("%s %s inertia=block | [left] slide=-1", rules, balls);
    case 3:
        return format("%s %s | [right] mass=5 push=2", rules, balls);
    case 4:
        return format("%s boundary=open %s | [peg] x=8 y=-2 radius=1 attraction=100", rules, balls);
    case 5:
        return format("%s %s | [link] a=1 x=15 y=9 over=\"1,8.9\"", rules, balls);
    default:
        return format("%s spin_restitution=-0.5 %s", rules, balls);
    }
}

TEST_EACH(the_ledger_accounts_for_every_force, TESTS)
{
    for (int scene = 0; scene < SCENES_A_TEST; scene++) {
        Draft draft = draft_of(_i, scene, 1);
        const char *text = draw_course(&draft, draw_balls(&draft, 0));
        World world = world_at(text, 3);
        const Totals totals = totals_of(&world);
        const double scale =
            totals.kinetic + world.ledger.lost + fabs(world.ledger.added) + totals.mass * 9.8;
        ck_assert_msg(fabs(drift_of(&world)) < 1e-3 * scale, "drift %g in %s", drift_of(&world),
                      text);
        world_free(&world);
    }
}
END_TEST
