#include "render/motion.h"

#include "base/number.h"
#include "base/scalar.h"

/* A normal is the difference of two places, which have gathered error all through the run. */
static const double NORMAL_NOISE_SCALE = 1e3;

Vec2 motion_denoise(Vec2 value, double scale)
{
    return (Vec2){number_denoise(value.x, scale), number_denoise(value.y, scale)};
}

static ReferenceFrame box_frame(const World *world, const Totals *totals)
{
    const MassRange masses = totals_mass_range(world);
    /* Motion that has been lost still leaves its round-off. */
    const double lost = greater(world->ledger.lost, 0);
    ReferenceFrame frame = {.speed_scale = sqrt(2 * lost / masses.heaviest),
                            .momentum_scale = sqrt(2 * lost * masses.lightest),
                            .kinetic = totals->kinetic,
                            .energy = totals->energy};
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const double speed = fabs(ball->velocity.x) + fabs(ball->velocity.y);
        frame.speed_scale = greater(frame.speed_scale, speed);
        frame.momentum_scale += ball->mass * speed;
    }
    frame.momentum = motion_denoise(totals->momentum, frame.momentum_scale);
    return frame;
}

ReferenceFrame motion_frame(const World *world, const Totals *totals, bool centre_frame)
{
    if (world->count == 0)
        return (ReferenceFrame){0};
    ReferenceFrame frame = box_frame(world, totals);
    if (!centre_frame)
        return frame;
    frame.velocity = vec2_scale(totals->momentum, 1 / totals->mass);
    frame.momentum = (Vec2){0, 0};
    frame.kinetic = 0;
    for (uint32_t i = 0; i < world->count; i++)
        frame.kinetic += motion_of_ball(world, i, &frame).kinetic;
    frame.energy = frame.kinetic + totals->potential;
    return frame;
}

BallMotion motion_of_ball(const World *world, uint32_t index, const ReferenceFrame *frame)
{
    const Ball *ball = &world->balls[index];
    /* A very heavy ball can truly move at a speed that would be round-off for a light one. */
    const double scale = lesser(frame->speed_scale, frame->momentum_scale / ball->mass);
    const Vec2 velocity = motion_denoise(vec2_sub(ball->velocity, frame->velocity), scale);
    return (BallMotion){velocity, vec2_scale(velocity, ball->mass),
                        ball_kinetic(ball->mass, velocity) +
                            spin_energy(ball, world_spin(world, index))};
}

static double speed_scale_of(const Party *party)
{
    return vec2_length(party->before) + vec2_length(party->after);
}

static void denoise_party(Party *party)
{
    const double speed = speed_scale_of(party);
    const double spin = fabs(party->spin_before) + fabs(party->spin_after);
    party->before = motion_denoise(party->before, speed);
    party->after = motion_denoise(party->after, speed);
    party->from_links = motion_denoise(party->from_links, party->mass * speed);
    party->from_others = motion_denoise(party->from_others, party->mass * speed);
    party->spin_before = number_denoise(party->spin_before, spin);
    party->spin_after = number_denoise(party->spin_after, spin);
}

/* From the relative velocity, so that the small share of a heavy ball keeps its digits. */
static void centre_pair(Party *a, Party *b)
{
    const double scale = speed_scale_of(a) + speed_scale_of(b);
    const Vec2 before = motion_denoise(vec2_sub(a->before, b->before), scale);
    const Vec2 after = motion_denoise(vec2_sub(a->after, b->after), scale);
    const double mass = a->mass + b->mass;
    a->before = vec2_scale(before, b->mass / mass);
    a->after = vec2_scale(after, b->mass / mass);
    b->before = vec2_scale(before, -a->mass / mass);
    b->after = vec2_scale(after, -a->mass / mass);
}

/* Where others take part, the pair's centre does not move steadily. The frame is its own before. */
static void centre_on_before(Party *a, Party *b)
{
    const Vec2 frame =
        vec2_scale(vec2_add_scaled(vec2_scale(a->before, a->mass), b->before, b->mass),
                   1 / (a->mass + b->mass));
    a->before = vec2_sub(a->before, frame);
    a->after = vec2_sub(a->after, frame);
    b->before = vec2_sub(b->before, frame);
    b->after = vec2_sub(b->after, frame);
}

static bool is_helped(const Party *party)
{
    return vec2_square(party->from_links) + vec2_square(party->from_others) > 0;
}

Impact motion_of_impact(const Impact *impact, bool centre_frame)
{
    Impact seen = *impact;
    if (centre_frame && seen.b.id != NO_BALL)
        (seen.shared ? centre_on_before : centre_pair)(&seen.a, &seen.b);
    denoise_party(&seen.a);
    denoise_party(&seen.b);
    seen.shared = is_helped(&seen.a) || is_helped(&seen.b);
    seen.normal = motion_denoise(seen.normal, NORMAL_NOISE_SCALE);
    return seen;
}

Vec2 motion_momentum(const Party *parties, size_t count, bool after)
{
    Vec2 momentum = {0, 0};
    double scale = 0;
    for (const Party *party = parties; party < parties + count; party++) {
        momentum = vec2_add_scaled(momentum, after ? party->after : party->before, party->mass);
        scale += party->mass * speed_scale_of(party);
    }
    return motion_denoise(momentum, scale);
}

double motion_kinetic(const Party *party, bool after)
{
    const Ball ball = {.radius = party->radius, .mass = party->mass};
    const Spin spin = {.rate = after ? party->spin_after : party->spin_before,
                       .inertia = party->inertia};
    return ball_kinetic(party->mass, after ? party->after : party->before) +
           spin_energy(&ball, spin);
}
