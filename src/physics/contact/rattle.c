#include "physics/contact/rattle.h"

enum { SWEEP_WORK = 3, AIMS = 3, MOST_SWEEPS = 400, MOST_SWEEPS_IN_A_JERK = 4000 };
static const double TOLERANCE = 1e-7; /* of the greatest change of speed */
static const double TAUT = 1e-9;      /* of its length */
static const double EASING =
    0.004; /* of the smallest radius: the wrong length mended in a substep */

bool rattle_find_borne(Linkage *linkage, const BatchList *list)
{
    LinkedBody *bodies = linkage->bodies;
    bool any = false;
    for (uint32_t body = 1; body < linkage->body_count; body++)
        bodies[body].borne = false;
    for (uint32_t body = 1; body < linkage->body_count; body++) {
        for (Edge edge = list->first_edge[bodies[body].ball]; edge != NO_INDEX;
             edge = list->next_edge[edge]) {
            const Batch *batch = &list->batches[edge_slot(edge) / LANES];
            if (batch->gap[edge_slot(edge) % LANES] <= 0 ||
                batch->normal_impulse[edge_slot(edge) % LANES] > 0)
                any = bodies[bodies[body].island].borne = true;
        }
    }
    return any;
}

static bool is_borne(const Linkage *linkage, uint32_t body)
{
    return linkage->bodies[linkage->bodies[body].island].borne;
}

/* A free ball has fallen for the whole substep, and moves at its speed half way: `fall` less. */
static void load(Linkage *linkage, const World *world, double fall)
{
    linkage->velocities[0] = (RigidBody){{0, 0}, 0};
    for (uint32_t body = 1; body < linkage->body_count; body++) {
        linkage->velocities[body] = law_body_of(&world->balls[linkage->bodies[body].ball]);
        linkage->velocities[body].velocity.y += is_borne(linkage, body) ? 0 : fall;
    }
}

static void store(const Linkage *linkage, World *world, double fall)
{
    for (uint32_t body = 1; body < linkage->body_count; body++) {
        Vec2 velocity = linkage->velocities[body].velocity;
        velocity.y -= is_borne(linkage, body) ? 0 : fall;
        if (linkage->bodies[body].held)
            world->balls[linkage->bodies[body].ball].velocity = velocity;
    }
}

/* A link is a contact turned inside out: its ends "approach" as they part. */
static PlasticContact *constrain(Linkage *linkage, const Joint *joint, Vec2 offset, double least)
{
    PlasticContact *constraint = &linkage->constraints[joint - linkage->joints];
    *constraint = (PlasticContact){.a = joint->a,
                                   .b = joint->b,
                                   .normal = vec2_scale(vec2_direction(offset), -1),
                                   .least = joint->link.kind == LINK_ROD ? -HUGE_VAL : least};
    return constraint;
}

static void warm_start(Linkage *linkage, PlasticContact *constraint, double impulse)
{
    constraint->impulse = impulse;
    law_exchange(&linkage->velocities[constraint->a], &linkage->velocities[constraint->b],
                 constraint->normal, impulse);
}

static Vec2 relative_velocity(const Linkage *linkage, const PlasticContact *constraint)
{
    return vec2_sub(linkage->velocities[constraint->a].velocity,
                    linkage->velocities[constraint->b].velocity);
}

static size_t solve(Linkage *linkage, const Schedule *schedule, size_t most_sweeps)
{
    double scale = 0;
    for (uint32_t i = 0; i < linkage->rigid_count; i++) {
        const PlasticContact *constraint = &linkage->constraints[i];
        const double parting =
            vec2_dot(relative_velocity(linkage, constraint), constraint->normal) -
            constraint->speed;
        scale = greater(scale, constraint->least == 0 ? parting : fabs(parting));
        scale = greater(scale, fabs(constraint->impulse) *
                                   linkage->velocities[constraint->a].inverse_mass);
    }
    return plastic_solve(linkage->velocities, linkage->constraints, linkage->rigid_count,
                         greater(TOLERANCE * scale, schedule->least_speed), most_sweeps);
}

/* The speed of parting that leaves it at its length, given how fast it turns. */
static double speed_to_aim_at(const Linkage *linkage, const World *world, const Schedule *schedule,
                              uint32_t index)
{
    const Joint *joint = &linkage->joints[index];
    const PlasticContact *constraint = &linkage->constraints[index];
    const double distance = vec2_length(linkage_offset(linkage, world, joint));
    const double most = EASING * schedule->smallest_radius;
    const double length = clamp(joint->link.length, distance - most,
                                joint->link.kind == LINK_ROD ? distance + most : HUGE_VAL);
    const double across =
        vec2_dot(relative_velocity(linkage, constraint), vec2_left(constraint->normal)) *
        schedule->substep;
    return (sqrt(greater(length * length - across * across, 0)) - distance) / schedule->substep;
}

Work rattle_aim(Linkage *linkage, World *world, const Schedule *schedule, bool again)
{
    const double substep = schedule->substep;
    const double fall = world->rules.gravity * substep / 2;
    load(linkage, world, fall);
    for (const Joint *joint = linkage->joints;
         !again && joint < linkage->joints + linkage->rigid_count; joint++)
        warm_start(linkage, constrain(linkage, joint, linkage_offset(linkage, world, joint), 0),
                   joint->aiming * substep);
    Work sweeps = 0;
    /* Each impulse turns the neighbouring links a little, which moves their aim. */
    for (size_t aim = 0, last = MOST_SWEEPS; aim < AIMS && last > 1; aim++) {
        for (uint32_t i = 0; i < linkage->rigid_count; i++)
            linkage->constraints[i].speed = speed_to_aim_at(linkage, world, schedule, i);
        last = solve(linkage, schedule, MOST_SWEEPS);
        sweeps += last;
    }
    for (uint32_t i = 0; i < linkage->rigid_count; i++)
        linkage->joints[i].aiming = linkage->constraints[i].impulse / substep;
    store(linkage, world, fall);
    return sweeps * linkage->rigid_count * SWEEP_WORK;
}

void rattle_follow(const Linkage *linkage, World *world, uint8_t *supported, double substep)
{
    for (uint32_t body = 1; body < linkage->body_count; body++) {
        const uint32_t index = linkage->bodies[body].ball;
        const bool borne = is_borne(linkage, body);
        if (!linkage->bodies[body].held || supported[index] == borne)
            continue;
        world->balls[index].position.y +=
            world->rules.gravity * substep * substep / (borne ? -2 : 2);
        supported[index] = borne;
    }
}

/* A string may give back up to `pulled`. One that is slack is left free. */
static PlasticContact *constrain_speed(Linkage *linkage, const World *world, const Joint *joint,
                                       double pulled)
{
    const Vec2 offset = linkage_offset(linkage, world, joint);
    PlasticContact *constraint = constrain(linkage, joint, offset, -pulled);
    if (joint->link.kind == LINK_STRING && pulled == 0 &&
        vec2_length(offset) < (1 - TAUT) * joint->link.length)
        constraint->speed = DBL_MAX;
    return constraint;
}

Work rattle_project(Linkage *linkage, World *world, const Schedule *schedule, bool *snapped)
{
    const double substep = schedule->substep;
    load(linkage, world, 0);
    for (const Joint *joint = linkage->joints; joint < linkage->joints + linkage->rigid_count;
         joint++)
        warm_start(linkage, constrain_speed(linkage, world, joint, joint->aiming * substep),
                   joint->projecting * substep);
    const Work sweeps = solve(linkage, schedule, MOST_SWEEPS);
    for (uint32_t i = 0; i < linkage->rigid_count; i++) {
        Joint *joint = &linkage->joints[i];
        joint->projecting = linkage->constraints[i].impulse / substep;
        const double force = joint->aiming + joint->projecting;
        *snapped |= joint->link.kind == LINK_STRING && force > 2 * joint->force;
        joint->tension = lesser(fabs(force), fabs(joint->force));
        joint->force = force;
        world->ledger.virial -= force * substep * joint->link.length;
    }
    store(linkage, world, 0);
    return sweeps * linkage->rigid_count * SWEEP_WORK;
}

Work rattle_jerk(Linkage *linkage, World *world, const Schedule *schedule)
{
    if (linkage->rigid_count == 0)
        return 0;
    const double before = linkage_energy(linkage, world);
    load(linkage, world, 0);
    for (const Joint *joint = linkage->joints; joint < linkage->joints + linkage->rigid_count;
         joint++)
        constrain_speed(linkage, world, joint, 0);
    const Work sweeps = solve(linkage, schedule, MOST_SWEEPS_IN_A_JERK);
    store(linkage, world, 0);
    for (uint32_t i = 0; i < linkage->rigid_count; i++)
        world->ledger.virial -= linkage->constraints[i].impulse * linkage->joints[i].link.length;
    ledger_lose(&world->ledger, greater(before - linkage_energy(linkage, world), 0), world->time);
    return sweeps * linkage->rigid_count * SWEEP_WORK;
}
