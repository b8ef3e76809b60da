#include "lab/action/sides.h"

#include "base/number.h"
#include "base/scalar.h"
#include "lab/change.h"
#include "physics/model/totals.h"
#include "render/panels/card.h"

static const double STROKES_A_BOX = 20;
static const double HEAT_FACTOR = 1.25;
enum { SHOWN_DIGITS = 3 };

static const Side PREFERRED[] = {SIDE_RIGHT, SIDE_CEILING, SIDE_LEFT, SIDE_FLOOR};

typedef bool SideTest(const BoxSide *side);

static bool is_sent(const BoxSide *side)
{
    return side->described && side->drive.to != UNSET;
}

static bool is_set_in(const BoxSide *side)
{
    return side->drive.at > 0 && side->drive.amplitude == 0 && !drive_is_free(&side->drive);
}

static bool is_steady(const BoxSide *side)
{
    return side->drive.amplitude == 0 && !drive_is_free(&side->drive);
}

static bool is_warm(const BoxSide *side)
{
    return side->described && side->temperature != UNSET;
}

static Side first_that(const World *world, SideTest *test)
{
    for (size_t i = 0; i < COUNT_OF(PREFERRED); i++)
        if (rules_has_side(&world->rules, PREFERRED[i]) &&
            test(&world->apparatus.sides[PREFERRED[i]]))
            return PREFERRED[i];
    return SIDE_NONE;
}

Side sides_piston(const World *world)
{
    const Side sent = first_that(world, is_sent);
    return sent != SIDE_NONE ? sent : first_that(world, is_set_in);
}

Side sides_warm(const World *world)
{
    return first_that(world, is_warm);
}

/* SIDE_NONE, with the reason shown, if no side can be one. */
static Side choose_piston(Lab *lab, const World *world)
{
    if (!rules_has_floor(&world->rules)) {
        lab_notify(lab, NOTICE_PROBLEM, "this world has no walls");
        return SIDE_NONE;
    }
    const Side side =
        sides_piston(world) != SIDE_NONE ? sides_piston(world) : first_that(world, is_steady);
    if (side == SIDE_NONE)
        lab_notify(lab, NOTICE_PROBLEM, "every side shakes, so none is a piston");
    return side;
}

static double size_across(const Rules *rules, Side side)
{
    return side_is_upright(side) ? rules->size.x : rules->size.y;
}

/* Presses add up while they go one way. The other way, the piston turns where it stands. */
static double destination(const Drive *drive, double stroke)
{
    const bool onwards = drive->to != UNSET && (drive->to > drive->at) == (stroke > 0);
    const double to = (onwards ? drive->to : drive->at) + stroke;
    return to < STEP_SLACK * fabs(stroke) ? 0 : to;
}

void sides_move(Lab *lab, int which)
{
    const World *world = player_world(lab->player);
    const Side side = choose_piston(lab, world);
    if (side == SIDE_NONE)
        return;
    const double size = size_across(&world->rules, side);
    const double stroke = size / STROKES_A_BOX;
    const double opposite = drive_deepest(&world->apparatus.sides[side ^ 1].drive);
    Command command = command_for_side(world, side);
    Drive *drive = &command.box_side.drive;
    const double to = destination(drive, which == 0 ? stroke : -stroke);
    /* The usual speed may not suit the scale of this world. */
    if (!is_sent(&world->apparatus.sides[side]) && drive->speed == STILL_DRIVE.speed)
        drive->speed = stroke / world->rules.timescale;
    const bool stays = to == drive->at && drive->to == UNSET;
    drive->to = to;
    if (stays)
        lab_notify(lab, NOTICE_NEWS, "%s is all the way out", card_side_phrase(side));
    else if (which == 0 && to + opposite > size - stroke / 2)
        lab_notify(lab, NOTICE_NEWS, "%s can go no further in", card_side_phrase(side));
    else if (lab_command(lab, &command))
        lab_notify(lab, NOTICE_NEWS, "%s goes to %s m in", card_side_phrase(side),
                   number_short(to, SHOWN_DIGITS).text);
}

/* That of the balls. If they are still, enough to send one across the box in a few seconds. */
static double starting_temperature(const World *world)
{
    const Totals totals = totals_of(world);
    const double own = totals_temperature(world, &totals);
    if (own > 0)
        return own;
    const double speed = world->rules.size.y / (4 * world->rules.timescale);
    return (world->count > 0 ? totals.mass / world->count : 1) * speed * speed / 2;
}

void sides_heat(Lab *lab, int which)
{
    const World *world = player_world(lab->player);
    const Side side =
        sides_warm(world) != SIDE_NONE ? sides_warm(world) : choose_piston(lab, world);
    if (side == SIDE_NONE)
        return;
    Command command = command_for_side(world, side);
    const Key *key = schema_key(section_of_side(side), KEY_TEMPERATURE);
    const double own = command.box_side.temperature;
    const double old = own != UNSET && own > 0 ? own : starting_temperature(world);
    const double temperature =
        clamp(which == 0 ? old / HEAT_FACTOR : old * HEAT_FACTOR, key->least, key->most);
    command.box_side.temperature = temperature;
    command.origin = (Override){section_of_side(side), EVERY_ID, setting_of(key, temperature)};
    if (lab_command(lab, &command))
        lab_notify(lab, NOTICE_NEWS, "%s is at kT = %s", card_side_phrase(side),
                   number_short(temperature, SHOWN_DIGITS).text);
}
