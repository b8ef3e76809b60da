#include "physics/collide/stick.h"

#include "physics/collide/separate.h"
#include "physics/tolerances.h"

static const double SHORTEST_LINK = 1e-3; /* of the radius */

Collision stick_collision(World *world, uint32_t a, uint32_t b)
{
    Ball *balls = world->balls;
    return (Collision){
        .a = &balls[a],
        .b = &balls[b],
        .index_a = a,
        .index_b = b,
        .normal = vec2_direction(rules_offset(&world->rules, balls[a].position, balls[b].position)),
        .time = world->time,
        .spin_a = world_spin_at(world, a),
        .spin_b = world_spin_at(world, b)};
}

/* Moves it clear of the fixtures. Returns false if they wedge it, so that it would have to go much
 * farther than it is deep in them; in a corner that is the root of 2 times as far. */
static bool lift_clear(const World *world, Ball *ball)
{
    const Vec2 start = ball->position;
    const double depth = separate_depth_in_fixtures(world, ball);
    separate_from_fixtures(world, ball);
    return separate_depth_in_fixtures(world, ball) == 0 &&
           vec2_length(rules_offset(&world->rules, start, ball->position)) <= FARTHEST_LIFT * depth;
}

/* It takes only the room that there is, but is no smaller than the `least` radius. */
static void fit_into_room(const World *world, Ball *ball, double least)
{
    const Ball wanted = *ball;
    const Bounds room = rules_room(&world->rules);
    double most = wanted.radius;
    if (world->rules.boundary != BOUNDARY_OPEN)
        most = clamp(lesser(room.high.x - room.low.x, room.high.y - room.low.y) / 2, least, most);
    ball->radius = most;
    if (lift_clear(world, ball))
        return;
    while (most - least > TOUCHING * least) {
        *ball = wanted;
        ball->radius = (least + most) / 2;
        *(lift_clear(world, ball) ? &least : &most) = ball->radius;
    }
    *ball = wanted;
    ball->radius = least;
    lift_clear(world, ball);
}

static BallRecord joint_record(const Rules *rules, const BallRecord *first,
                               const BallRecord *second)
{
    const Ball *a = &first->ball;
    const Ball *b = &second->ball;
    const double share = b->mass / (a->mass + b->mass);
    BallRecord joint = b->mass > a->mass ? *second : *first;
    joint.ball = (Ball){
        rules_wrap(rules, vec2_add_scaled(a->position,
                                          rules_offset(rules, a->position, b->position), share)),
        vec2_add_scaled(a->velocity, vec2_sub(b->velocity, a->velocity), share),
        vec2_length((Vec2){a->radius, b->radius}), a->mass + b->mass};
    joint.tag.id = first->tag.id;
    joint.tag.color = color_mix(first->tag.color, second->tag.color, share);
    joint.spin.rate = 0;
    return joint;
}

static Response response_of(const BallRecord *a, const BallRecord *b, Vec2 normal)
{
    const double reduced = 1 / (1 / a->ball.mass + 1 / b->ball.mass);
    const Vec2 relative = vec2_sub(a->ball.velocity, b->ball.velocity);
    return (Response){.approach = vec2_dot(relative, normal),
                      .impulse = reduced * vec2_dot(relative, normal),
                      .friction = reduced * vec2_dot(relative, vec2_left(normal)),
                      .lost = ball_kinetic(reduced, relative) + spin_energy(&a->ball, a->spin) +
                              spin_energy(&b->ball, b->spin)};
}

/* Moves the ends that were on either ball to the joint one. A link between the two stays, and goes
 * with the ball that is `gone`. */
static void move_links(World *world, const BallRecord *joint, BallId gone)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    const BallId id = joint->tag.id;
    for (uint32_t i = 0; i < links->count; i++) {
        Link *link = &links->parts[i].link;
        const bool at_a = link->a == id || link->a == gone;
        if (at_a == (link->b == id || link->b == gone))
            continue;
        BallId *near = at_a ? &link->a : &link->b;
        const BallId far = at_a ? link->b : link->a;
        const Vec2 end =
            far == NO_BALL ? link->pivot : world->balls[world_find(world, far)].position;
        const Vec2 own = joint->ball.position;
        const double change =
            link_length_between(link, &world->rules, at_a ? own : end, at_a ? end : own) -
            world_link_span(world, link).length;
        link->length = greater(link->length + change, SHORTEST_LINK * joint->ball.radius);
        *near = id;
    }
}

/* The listener sees both balls as they touched, with the velocity that they share. */
static void enter_hit(World *world, Collision collision, Vec2 velocity, Run *run)
{
    BallRecord a = world_get(world, collision.index_a);
    BallRecord b = world_get(world, collision.index_b);
    const Response response = response_of(&a, &b, collision.normal);
    const Before before = {{a.ball.velocity, b.ball.velocity}, {a.spin.rate, b.spin.rate}};
    impact_book(world, &collision, &response);
    a.ball.position =
        vec2_add_scaled(a.ball.position, a.ball.velocity, collision.time - world->time);
    a.ball.velocity = b.ball.velocity = velocity;
    a.spin.rate = b.spin.rate = 0;
    collision.a = &a.ball;
    collision.b = &b.ball;
    collision.spin_a = &a.spin;
    collision.spin_b = &b.spin;
    if (run->listener)
        impact_tell_listener(world, collision, (Bounce){response, before}, run);
}

uint32_t stick_together(World *world, const Collision *collision, Run *run)
{
    const bool a_stays = world->tags[collision->index_a].id < world->tags[collision->index_b].id;
    const uint32_t kept = a_stays ? collision->index_a : collision->index_b;
    const uint32_t gone = a_stays ? collision->index_b : collision->index_a;
    const BallRecord first = world_get(world, kept);
    const BallRecord second = world_get(world, gone);
    BallRecord joint = joint_record(&world->rules, &first, &second);
    enter_hit(world, *collision, joint.ball.velocity, run);

    const Vec2 centre = joint.ball.position;
    const double unlifted = world_energy_of(world, &joint.ball, NO_SPIN);
    fit_into_room(world, &joint.ball, lesser(first.ball.radius, second.ball.radius));
    ledger_add(&world->ledger, world_energy_of(world, &joint.ball, NO_SPIN) - unlifted,
               world->time);
    /* Near an attracting peg, one ball has another potential energy than two. */
    ledger_add(&world->ledger,
               world_attraction_energy(world, &joint.ball, centre) -
                   world_attraction_energy(world, &first.ball, first.ball.position) -
                   world_attraction_energy(world, &second.ball, second.ball.position),
               world->time);

    const double sprung = world_spring_energy(world);
    move_links(world, &joint, second.tag.id);
    if (world->mouse_joint.ball == second.tag.id)
        world->mouse_joint.ball = joint.tag.id;
    watched_join(&world->watched, joint.tag.id, second.tag.id);
    world_set(world, kept, &joint);
    world_vacate(world, gone);
    ledger_lose(&world->ledger, greater(sprung - world_spring_energy(world), 0), world->time);
    return kept;
}
