#include "physics/collide/impact.h"

#include "physics/collide/fixtures.h"
#include "physics/model/free_side.h"

#include <assert.h>

Party impact_party(const Tag *tag, const Ball *ball, Spin spin)
{
    return (Party){.id = tag->id,
                   .mass = ball->mass,
                   .before = ball->velocity,
                   .after = ball->velocity,
                   .radius = ball->radius,
                   .inertia = spin.inertia,
                   .spin_before = spin.rate,
                   .spin_after = spin.rate,
                   .color = tag->color,
                   .name = tag->name};
}

static Party party_of(const Tag *tag, const Ball *ball, const Spin *spin, Vec2 before,
                      double spin_before)
{
    Party party = impact_party(tag, ball, spin ? *spin : NO_SPIN);
    party.before = before;
    party.spin_before = spin_before;
    return party;
}

Impact impact_record(const World *world, const Collision *collision, const Bounce *hit)
{
    const Ball *a = collision->a;
    const Ball *b = collision->b;
    const Before *before = &hit->before;
    const Apparatus *apparatus = &world->apparatus;
    const Fixture fixture = b ? SIDE_NONE : collision->fixture;
    const bool stuck = b && world->rules.stick;
    const bool has_surfaces = b ? !stuck : fixture != SIDE_NONE;
    const Material material = has_surfaces ? impact_material(world, collision) : (Material){0};
    return (Impact){
        .number = ledger_impacts(&world->ledger),
        .bursts = world->ledger.bursts,
        .snaps = world->ledger.snaps,
        .time = collision->time,
        .a = party_of(&world->tags[collision->index_a], a, collision->spin_a, before->velocities[0],
                      before->spins[0]),
        .b = b ? party_of(&world->tags[collision->index_b], b, collision->spin_b,
                          before->velocities[1], before->spins[1])
               : (Party){.before = before->velocities[1],
                         .after = apparatus_velocity(apparatus, fixture, collision->time),
                         .mass = apparatus_is_free(apparatus, fixture)
                                     ? apparatus->sides[fixture].drive.mass
                                     : 0},
        .wall = fixture < SIDE_NONE ? (Side)fixture : SIDE_NONE,
        .obstacle = apparatus_thing(apparatus, fixture),
        .temperature =
            apparatus_is_warm(apparatus, fixture) ? apparatus->sides[fixture].temperature : UNSET,
        .point =
            rules_wrap(&world->rules, vec2_add_scaled(a->position, collision->normal, a->radius)),
        .normal = collision->normal,
        .restitution = material.restitution,
        .friction = material.friction,
        .spin_restitution = world->rules.spin_restitution,
        .response = hit->response,
        .stuck = stuck,
        .mirrored = world->rules.solver == SOLVER_MIRROR,
    };
}

void impact_tell(Impact *impact, Run *run)
{
    if (impact->b.id != NO_BALL && impact->b.id < impact->a.id) {
        const Party lower = impact->b;
        impact->b = impact->a;
        impact->a = lower;
        impact->normal = vec2_scale(impact->normal, -1);
    }
    if (run->listener(run->context, impact))
        run->stopped = true;
}

void impact_tell_listener(const World *world, Collision collision, Bounce hit, Run *run)
{
    Impact impact = impact_record(world, &collision, &hit);
    impact_tell(&impact, run);
}

void impact_book_watched(World *world, Collision collision)
{
    watched_count_hit(&world->watched, world->tags[collision.index_a].id);
    if (collision.b)
        watched_count_hit(&world->watched, world->tags[collision.index_b].id);
}

void impact_kick_fixture(World *world, const Collision *collision, double impulse)
{
    const double inverse_mass = free_side_inverse_mass(world, collision->fixture, collision->time);
    if (inverse_mass > 0)
        free_side_kick(world, (Side)collision->fixture, impulse * inverse_mass, collision->time);
}

void impact_book_at_fixture(World *world, Collision collision, Response response)
{
    const Vec2 normal = collision.normal;
    world->ledger.wall_hits++;
    apparatus_tally(&world->apparatus, collision.fixture)->hits++;
    if (apparatus_is_warm(&world->apparatus, collision.fixture))
        fixtures_book_heat(world, (Side)collision.fixture, response.added, collision.time);
    else if (response.added != 0)
        fixtures_book_work(world, (Side)collision.fixture, response.added, collision.time);
    fixtures_book_impulse(
        world, collision.fixture,
        vec2_add_scaled(vec2_scale(normal, response.impulse), vec2_left(normal), response.friction),
        collision.time);
    impact_kick_fixture(world, &collision, response.impulse);
}

double impact_work_of(const World *world, const Collision *collision, const Response *response)
{
    if (collision->b)
        return 0;
    const Vec2 surface = apparatus_velocity(&world->apparatus, collision->fixture, collision->time);
    const double driven = apparatus_is_free(&world->apparatus, collision->fixture)
                              ? 0
                              : vec2_dot(surface, collision->normal);
    return 0 - response->impulse * driven -
           response->friction * vec2_dot(surface, vec2_left(collision->normal));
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
    return ball && spin
               ? (Rim){ball->radius * spin->rate,
                       spin->inertia == BLOCK_INERTIA ? 0 : 1 / (spin->inertia * ball->mass)}
               : (Rim){0, 0};
}

/* It yields along the normal only, so to friction it is a wall. */
static Response strike_free_side(RigidBody *ball, RigidBody *side, Vec2 normal, Material material)
{
    Response response =
        law_collide(ball, side, normal, (Material){.restitution = material.restitution});
    side->inverse_mass = 0;
    if (material.drag > 0 && response.approach > 0)
        law_drag(ball, side, normal, material.drag, &response);
    return response;
}

static Response bounce(const World *world, const Collision *collision, RigidBody *a, RigidBody *b)
{
    const Material material = impact_material(world, collision);
    Response response = collision->b || b->inverse_mass == 0
                            ? law_collide(a, b, collision->normal, material)
                            : strike_free_side(a, b, collision->normal, material);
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

Bounce impact_bounce_in_full(World *world, Collision collision)
{
    Apparatus *apparatus = &world->apparatus;
    const Fixture fixture = collision.b ? SIDE_NONE : collision.fixture;
    const Vec2 surface = apparatus_velocity(apparatus, fixture, collision.time);
    RigidBody a = law_body_of(collision.a);
    RigidBody b =
        collision.b ? law_body_of(collision.b)
                    : (RigidBody){surface, free_side_inverse_mass(world, fixture, collision.time)};
    Bounce hit = {.before = {{a.velocity, b.velocity},
                             {collision.spin_a ? collision.spin_a->rate : 0,
                              collision.spin_b ? collision.spin_b->rate : 0}}};
    if (apparatus_is_warm(apparatus, fixture)) {
        hit.response = emit(&a, &b, collision.normal, apparatus->sides[fixture].temperature,
                            &apparatus->random);
    } else {
        hit.response = bounce(world, &collision, &a, &b);
        hit.response.added = impact_work_of(world, &collision, &hit.response);
    }
    collision.a->velocity = a.velocity;
    if (collision.b)
        collision.b->velocity = b.velocity;
    return hit;
}

void impact_undo(const Collision *collision, const Before *before)
{
    collision->a->velocity = before->velocities[0];
    if (collision->b)
        collision->b->velocity = before->velocities[1];
    if (collision->spin_a)
        collision->spin_a->rate = before->spins[0];
    if (collision->spin_b)
        collision->spin_b->rate = before->spins[1];
}
