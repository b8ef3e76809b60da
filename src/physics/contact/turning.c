#include "physics/contact/turning.h"

#include "physics/model/material.h"
#include "physics/model/slowing.h"

static Lanes radii_of(const World *world, const uint32_t *four)
{
    const Ball *balls = world->balls;
    return (Lanes){balls[four[0]].radius, balls[four[1]].radius, balls[four[2]].radius,
                   balls[four[3]].radius};
}

static Lanes inertias_of(const World *world, const uint32_t *four)
{
    const Spin *spins = world->spins;
    return (Lanes){spins[four[0]].inertia, spins[four[1]].inertia, spins[four[2]].inertia,
                   spins[four[3]].inertia};
}

static void prepare_batch(Friction *friction, const Batch *batch, const World *world,
                          ConstraintKind kind)
{
    const bool pair = kind == CONSTRAINT_PAIR;
    const Lanes radius_a = radii_of(world, batch->a);
    const Lanes radius_b = pair ? radii_of(world, batch->b) : radius_a;
    const Lanes rim_a = batch->share / inertias_of(world, batch->a);
    const Lanes rim_b = pair ? (1 - batch->share) / inertias_of(world, batch->b) : lanes_all(0);
    friction->radius_a = radius_a;
    friction->turn_a = rim_a / (radius_a * radius_a);
    friction->turn_b = rim_b / (radius_b * radius_b);
    friction->slip_share = 1 / (1 + rim_a + rim_b);
    friction->rolling_arm = world->rules.rolling_friction * lanes_lesser(radius_a, radius_b);
    friction->coefficient = lanes_all(world->rules.friction);
    for (unsigned lane = 0; (!pair || world->surfaces) && lane < LANES; lane++)
        friction->coefficient[lane] =
            (pair ? material_of_pair(world, batch->a[lane], batch->b[lane])
                  : material_against(world, batch->a[lane], batch->b[lane]))
                .friction;
    for (unsigned lane = batch_size(batch); lane < LANES; lane++) {
        friction->tangent_impulse[lane] = friction->tangent_impulse[0];
        friction->rolling_impulse[lane] = friction->rolling_impulse[0];
    }
}

void turning_prepare(BatchList *list, const World *world)
{
    for (size_t i = 0; i < list->count; i++)
        prepare_batch(&list->frictions[i], &list->batches[i], world, batch_kind(list, i));
}

double turning_energy(const World *world)
{
    double energy = 0;
    for (uint32_t i = 0; i < world->count; i++)
        energy += spin_energy(&world->balls[i], world->spins[i]);
    return energy;
}

double turning_advance(World *world, double substep)
{
    double energy = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        Spin *spin = &world->spins[i];
        spin->angle += spin->rate * substep;
        energy += spin_energy(&world->balls[i], *spin);
    }
    return energy;
}

void turning_decelerate(World *world, double substep)
{
    const double deceleration = world->rules.deceleration;
    double lost = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        Ball *ball = &world->balls[i];
        Spin spin = world_spin(world, i);
        const double before = world_energy_of(world, ball, spin);
        slowing_fly(ball, deceleration, substep);
        ball->position = vec2_add_scaled(ball->position, ball->velocity, -substep);
        slowing_turn(&spin, ball->radius, deceleration, substep);
        spin.angle -= spin.rate * substep;
        if (world->spins)
            world->spins[i] = spin;
        lost += before - world_energy_of(world, ball, spin);
    }
    ledger_lose(&world->ledger, lost, world->time);
}
