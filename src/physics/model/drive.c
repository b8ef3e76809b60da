#include "physics/model/drive.h"

#include "base/scalar.h"

static double elapsed(const Drive *drive, double time)
{
    return drive->waiting ? 0 : time - drive->since;
}

static double arrival(const Drive *drive)
{
    return drive->to == UNSET ? -HUGE_VAL
                              : drive->since + fabs(drive->to - drive->at) / drive->speed;
}

static Stroke piston_stroke(const Drive *drive, double time)
{
    if (drive->to == UNSET)
        return (Stroke){drive->at, 0, 0, HUGE_VAL};
    if (!drive->waiting && time >= arrival(drive))
        return (Stroke){drive->to, 0, 0, HUGE_VAL};
    const double speed = copysign(drive->speed, drive->to - drive->at);
    return (Stroke){drive->at + speed * elapsed(drive, time), speed, 0, arrival(drive)};
}

/* Each half cycle is one parabola, about a turning point. */
static Stroke shaker_stroke(const Drive *drive, double time)
{
    const double cycles = drive->phase + drive->frequency * elapsed(drive, time);
    double halves = floor(2 * cycles + 0.5);
    double until = drive->since + ((halves + 0.5) / 2 - drive->phase) / drive->frequency;
    if (until <= time && !drive->waiting)
        until = drive->since + ((++halves + 0.5) / 2 - drive->phase) / drive->frequency;
    const bool inner = fmod(halves, 2) != 0;
    const double from_turn = (cycles - halves / 2) / drive->frequency;
    const double acceleration =
        (inner ? -32 : 32) * drive->amplitude * drive->frequency * drive->frequency;
    const double turn = drive->at + (inner ? 2 * drive->amplitude : 0);
    return (Stroke){turn + acceleration * from_turn * from_turn / 2, acceleration * from_turn,
                    acceleration, until};
}

/* When it would reach a stop that lies this far ahead, with its speed and acceleration towards
 * that. */
static double time_to_stop(double gap, double speed, double acceleration)
{
    const double square = speed * speed + 2 * acceleration * gap;
    if (square < 0 || (speed <= 0 && acceleration <= 0))
        return HUGE_VAL;
    return speed > 0 ? 2 * gap / (speed + sqrt(square)) : (sqrt(square) - speed) / acceleration;
}

/* It holds until the piston reaches either end of its travel. */
static Stroke free_stroke(const Drive *drive, double time)
{
    const double delay =
        lesser(time_to_stop(greater(drive->at, 0), -drive->velocity, -drive->acceleration),
               time_to_stop(greater(drive->farthest - drive->at, 0), drive->velocity,
                            drive->acceleration));
    const double flown = time - drive->since;
    return (Stroke){drive->at + (drive->velocity + drive->acceleration * flown / 2) * flown,
                    drive->velocity + drive->acceleration * flown, drive->acceleration,
                    drive->since + delay};
}

Stroke drive_stroke(const Drive *drive, double time)
{
    if (drive_is_free(drive))
        return free_stroke(drive, time);
    const Stroke stroke = (drive->amplitude > 0 ? shaker_stroke : piston_stroke)(drive, time);
    return drive->waiting ? (Stroke){stroke.inset, 0, 0, HUGE_VAL} : stroke;
}

bool drive_has_travel(const Drive *drive, double time)
{
    if (drive_is_free(drive))
        return drive->velocity != 0 || drive->acceleration != 0;
    return drive->amplitude > 0 || (drive->waiting ? drive->since : time) < arrival(drive);
}

double drive_deepest(const Drive *drive)
{
    return drive->to == UNSET ? drive->at + 2 * drive->amplitude
                              : greater(drive->at + 2 * drive->amplitude, drive->to);
}

double drive_top_speed(const Drive *drive)
{
    return drive->amplitude > 0 ? 8 * drive->amplitude * drive->frequency : drive->speed;
}

bool drive_same_motion(const Drive *a, const Drive *b)
{
    return a->at == b->at && a->to == b->to && a->speed == b->speed &&
           a->amplitude == b->amplitude && a->frequency == b->frequency && a->phase == b->phase &&
           a->mass == b->mass && a->push == b->push && a->velocity == b->velocity;
}

void drive_rebase(Drive *drive, double time)
{
    if (drive_is_free(drive)) {
        const Stroke stroke = free_stroke(drive, time);
        drive->at = stroke.inset;
        drive->velocity = stroke.speed;
    } else if (drive->amplitude > 0) {
        drive->phase = fmod(drive->phase + drive->frequency * elapsed(drive, time), 1);
    } else {
        drive->at = piston_stroke(drive, time).inset;
    }
    drive->since = time;
}
