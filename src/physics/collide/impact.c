#include "physics/collide/impact.h"

#include "physics/model/effort.h"

#include <assert.h>

static Party party_of(const Tag *tag, const Ball *ball, const Spin *spin, Vec2 before,
                      double spin_before)
{
    const Spin after = spin ? *spin : NO_SPIN;
    return (Party){tag->id,       ball->mass,  before,     ball->velocity, ball->radius,
                   after.inertia, spin_before, after.rate, tag->color,     tag->name};
}

void impact_tell_listener(const World *world, Collision collision, Response response, Before before,
                          Run *run)
{
    const Ball *a = collision.a;
    const Ball *b = collision.b;
    const Apparatus *apparatus = &world->apparatus;
    const Material material = impact_material(world, &collision);
    Impact impact = {
        .number = ledger_impacts(&world->ledger),
        .bursts = world->ledger.bursts,
        .time = collision.time,
        .a = party_of(&world->tags[collision.index_a], a, collision.spin_a, before.velocities[0],
                      before.spins[0]),
        .b = {.before = before.velocities[1], .after = before.velocities[1]},
        .wall = b || collision.fixture >= FIRST_PIECE ? SIDE_NONE : (Side)collision.fixture,
        .temperature = !b && apparatus_is_warm(apparatus, collision.fixture)
                           ? apparatus->sides[collision.fixture].temperature
                           : UNSET,
        .point =
            rules_wrap(&world->rules, vec2_add_scaled(a->position, collision.normal, a->radius)),
        .normal = collision.normal,
        .restitution = b && world->rules.stick ? 0 : material.restitution,
        .friction = b && world->rules.stick ? 0 : material.friction,
        .spin_restitution = world->rules.spin_restitution,
        .response = response,
        .stuck = b && world->rules.stick,
        .mirrored = world->rules.solver == SOLVER_MIRROR,
    };
    if (b) {
        impact.b = party_of(&world->tags[collision.index_b], b, collision.spin_b,
                            before.velocities[1], before.spins[1]);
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

static Rim rim_of(const Ball *ball, const Spin *spin)
{
    return ball && spin ? (Rim){ball->radius * spin->rate, 1 / (spin->inertia * ball->mass)}
                        : (Rim){0, 0};
}

static Response bounce(const World *world, const Collision *collision, RigidBody *a, RigidBody *b)
{
    const Material material = impact_material(world, collision);
    Response response = law_collide(a, b, collision->normal, material);
    if (material.friction == 0 || response.approach == 0)
        return response;
    assert(collision->spin_a);
    Rim rims[] = {rim_of(collision->a, collision->spin_a), rim_of(collision->b, collision->spin_b)};
    law_grip(a, b, rims, collision->normal, material.friction, world->rules.spin_restitution,
             &response);
    collision->spin_a->rate = rims[0].speed / collision->a->radius;
    if (collision->b && collision->spin_b)
        collision->spin_b->rate = rims[1].speed / collision->b->radius;
    return response;
}

Response impact_resolve_in_full(World *world, Collision collision, Run *run)
{
    Apparatus *apparatus = &world->apparatus;
    const Fixture fixture = collision.b ? SIDE_NONE : collision.fixture;
    const double inwards = apparatus_stroke(apparatus, fixture, collision.time).speed;
    RigidBody a = law_body_of(collision.a);
    RigidBody b =
        collision.b
            ? law_body_of(collision.b)
            : (RigidBody){inwards == 0 ? (Vec2){0, 0} : vec2_scale(collision.normal, -inwards), 0};
    const Before before = {{a.velocity, b.velocity},
                           {collision.spin_a ? collision.spin_a->rate : 0,
                            collision.spin_b ? collision.spin_b->rate : 0}};
    const bool warm = apparatus_is_warm(apparatus, fixture);
    Response response = warm ? emit(&a, &b, collision.normal, apparatus->sides[fixture].temperature,
                                    &apparatus->random)
                             : bounce(world, &collision, &a, &b);
    if (response.approach == 0)
        return response;
    collision.a->velocity = a.velocity;
    if (collision.b)
        collision.b->velocity = b.velocity;
    if (!warm)
        response.added = response.impulse * inwards;
    ledger_add(&world->ledger, response.added, collision.time);
    if (fixture < SIDE_NONE && apparatus->used)
        effort_bear(world, (Side)fixture, response.impulse, collision.time);
    impact_book(world, &collision, &response);
    if (run->listener)
        impact_tell_listener(world, collision, response, before, run);
    return response;
}
