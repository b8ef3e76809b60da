#include "physics/model/free_side.h"

double free_side_field(const World *world, Side side)
{
    const Drive *drive = &world->apparatus.sides[side].drive;
    return drive->push / drive->mass - vec2_dot(rules_gravity(&world->rules), side_normal(side));
}

bool free_side_is_stopped(const World *world, Side side, double time, double inwards)
{
    const Drive *drive = &world->apparatus.sides[side].drive;
    const Stroke stroke = drive_stroke(drive, time);
    return stroke.speed == 0 && (inwards < 0 ? stroke.inset <= 0 : stroke.inset >= drive->farthest);
}

double free_side_inverse_mass(const World *world, Fixture fixture, double time)
{
    return apparatus_is_free(&world->apparatus, fixture) &&
                   !free_side_is_stopped(world, (Side)fixture, time, -1)
               ? 1 / world->apparatus.sides[fixture].drive.mass
               : 0;
}

double free_side_pending_work(const World *world, Side side, double time)
{
    const Drive *drive = &world->apparatus.sides[side].drive;
    return drive_is_free(drive) ? drive->push * (drive_stroke(drive, time).inset - drive->at) : 0;
}

static void set_acceleration(World *world, Side side)
{
    Drive *drive = &world->apparatus.sides[side].drive;
    const double field = free_side_field(world, side);
    drive->acceleration = free_side_is_stopped(world, side, drive->since, field) ? 0 : field;
}

void free_side_kick(World *world, Side side, double change, double time)
{
    Drive *drive = &world->apparatus.sides[side].drive;
    const double work = free_side_pending_work(world, side, time);
    world->apparatus.accounts[side].work += work;
    ledger_add(&world->ledger, work, time);
    drive_rebase(drive, time);
    drive->velocity -= change;
    set_acceleration(world, side);
}

void free_side_stop(World *world, Side side)
{
    Drive *drive = &world->apparatus.sides[side].drive;
    free_side_kick(world, side, 0, world->time);
    ledger_lose(&world->ledger, drive->mass * drive->velocity * drive->velocity / 2, world->time);
    drive->at = drive->at < drive->farthest / 2 ? 0 : drive->farthest;
    drive->velocity = 0;
    set_acceleration(world, side);
}

void free_sides_start(World *world)
{
    for (Side side = SIDE_LEFT; world->apparatus.free_sides >> side; side++) {
        if (!apparatus_is_free(&world->apparatus, side))
            continue;
        Drive *drive = &world->apparatus.sides[side].drive;
        drive_rebase(drive, world->time);
        drive->farthest = (side_is_upright(side) ? world->rules.size.x : world->rules.size.y) -
                          world->apparatus.sides[side ^ 1].drive.at;
        set_acceleration(world, side);
    }
}

SideEnergy free_sides_energy(const World *world)
{
    SideEnergy energy = {0, 0};
    for (Side side = SIDE_LEFT; world->apparatus.free_sides >> side; side++) {
        if (!apparatus_is_free(&world->apparatus, side))
            continue;
        const Drive *drive = &world->apparatus.sides[side].drive;
        const Stroke stroke = drive_stroke(drive, world->time);
        const double place = side_of_box(&world->rules, side) - stroke.inset;
        energy.kinetic += drive->mass * stroke.speed * stroke.speed / 2;
        energy.potential -=
            drive->mass * place * vec2_dot(rules_gravity(&world->rules), side_normal(side));
    }
    return energy;
}
