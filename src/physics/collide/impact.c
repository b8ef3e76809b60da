#include "physics/collide/impact.h"
#include "physics/model/effort.h"

void impact_tell_listener(const World *world, Collision collision, Response response, Vec2 before_a,
                          Vec2 before_b, Run *run)
{
    const Ball *a = collision.a;
    const Ball *b = collision.b;
    const Apparatus *apparatus = &world->apparatus;
    Impact impact = {
        .number = ledger_hits(&world->ledger),
        .time = collision.time,
        .a = {world->tags[collision.index_a].id, a->mass, before_a, a->velocity},
        .b = {.before = before_b, .after = before_b},
        .wall = b || collision.fixture >= FIRST_PIECE ? SIDE_NONE : (Side)collision.fixture,
        .temperature = !b && apparatus_is_warm(apparatus, collision.fixture)
                           ? apparatus->sides[collision.fixture].temperature
                           : UNSET,
        .point =
            rules_wrap(&world->rules, vec2_add_scaled(a->position, collision.normal, a->radius)),
        .normal = collision.normal,
        .restitution = impact_material(world, &collision).restitution,
        .response = response,
        .mirrored = world->rules.solver == SOLVER_MIRROR,
    };
    if (b) {
        impact.b = (Party){world->tags[collision.index_b].id, b->mass, before_b, b->velocity};
        if (impact.b.id < impact.a.id) {
            const Party lower = impact.b;
            impact.b = impact.a;
            impact.a = lower;
            impact.normal = vec2_scale(impact.normal, -1);
        }
    }
    if (!b && collision.fixture >= FIRST_PIECE) {
        const Part *part =
            apparatus_owner(apparatus, apparatus_piece(apparatus, collision.fixture));
        impact.obstacle = (Thing){part->kind, part->tag.id};
    }
    if (run->listener(run->context, &impact))
        run->stopped = true;
}

/* The ball leaves as from a gas at that temperature, which moves with the side. */
static Response emit(RigidBody *ball, const RigidBody *side, Vec2 normal, double temperature,
                     Random *random)
{
    const Vec2 before = ball->velocity;
    const double spread = sqrt(temperature * ball->inverse_mass);
    /* The length of two Gaussians has the density v exp(-v²/2). */
    Vec2 draws;
    draws.x = random_normal(random);
    draws.y = random_normal(random);
    const Vec2 away = vec2_add_scaled(side->velocity, normal, -spread * vec2_length(draws));
    ball->velocity = vec2_add_scaled(away, vec2_left(normal), spread * random_normal(random));
    const double mass = 1 / ball->inverse_mass;
    const Vec2 change = vec2_sub(before, ball->velocity);
    return (Response){.approach =
                          greater(vec2_dot(vec2_sub(before, side->velocity), normal), DBL_MIN),
                      .impulse = mass * vec2_dot(change, normal),
                      .friction = mass * vec2_dot(change, vec2_left(normal)),
                      .added = ball_kinetic(mass, ball->velocity) - ball_kinetic(mass, before)};
}

Response impact_on_apparatus(World *world, Collision collision, Run *run)
{
    Apparatus *apparatus = &world->apparatus;
    const Fixture fixture = collision.fixture;
    const double inwards = apparatus_stroke(apparatus, fixture, collision.time).speed;
    RigidBody ball = law_body_of(collision.a);
    RigidBody wall = {inwards == 0 ? (Vec2){0, 0} : vec2_scale(collision.normal, -inwards), 0};
    const Vec2 before = ball.velocity;
    const bool warm = apparatus_is_warm(apparatus, fixture);
    Response response =
        warm ? emit(&ball, &wall, collision.normal, apparatus->sides[fixture].temperature,
                    &apparatus->random)
             : law_collide(&ball, &wall, collision.normal, impact_material(world, &collision));
    if (response.approach == 0)
        return response;
    collision.a->velocity = ball.velocity;
    if (!warm)
        response.added = response.impulse * inwards;
    ledger_add(&world->ledger, response.added, collision.time);
    if (fixture < SIDE_NONE)
        effort_bear(world, (Side)fixture, response.impulse, collision.time);
    impact_enter(world, &collision, &response, before, wall.velocity, run);
    return response;
}
