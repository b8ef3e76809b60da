#include "physics/contact/schedule.h"

#include "base/scalar.h"
#include "physics/model/grip.h"
#include "physics/model/totals.h"

static const double CALM_SUBSTEPS = 8;
static const double MOST_SUBSTEPS = 1e6;
/* Of sqrt(radius / gravity). It keeps a pile of small balls as firm as one of large balls. */
static const double FALL_SHARE = 0.0125;
static const double STIFFNESS = 1.7; /* radians in a calm substep; from 2, a pile never settles */
static const double DAMPING_RATIO = 10;
static const double FASTEST_PUSH_OUT = 0.01; /* smallest radii a calm substep */
static const double MOST_FIRMNESS = 16;
static const double FIRMING = 1.005; /* in each step: slowly, so that a pile does not heave */
static const double FEW_BALLS = 900;
static const double USUAL_FIRMNESS = 4; /* for few balls, unless some are far heavier than others */
/* In smallest radii: the most that a ball may move in a substep, and the part that is planned. */
static const double LONGEST_MOVE = 0.5;
static const double PLANNED_MOVE = 0.45;
static const double HAND_IN_GRAVITIES = 30; /* it loads one ball, where gravity loads a column */
static const double LEAST_SPEED = 1e-9;     /* smallest radii a step */

void schedule_reset(Schedule *schedule, const World *world)
{
    const MassRange masses = totals_mass_range(world);
    schedule->smallest_radius = totals_smallest_radius(world);
    schedule->mass_ratio = masses.heaviest / masses.lightest;
    schedule->substeps_left = 0;
    /* Among few balls, the give of each contact is a larger share of the energy; and they can
     * afford more substeps. */
    schedule->least_firmness =
        floor(clamp(sqrt(FEW_BALLS / world->count), 1,
                    clamp(sqrt(schedule->mass_ratio) / 2, USUAL_FIRMNESS, MOST_FIRMNESS)));
    schedule->firmness = greater(schedule->firmness, schedule->least_firmness);
}

/* The substep of a world in which nothing is fast. */
static double calm_substep(const Schedule *schedule, const World *world)
{
    const double load = world->rules.gravity + grip_strength(world) / HAND_IN_GRAVITIES;
    const double longest = rules_step(&world->rules) / CALM_SUBSTEPS;
    return (load > 0 ? lesser(longest, FALL_SHARE * sqrt(schedule->smallest_radius / load))
                     : longest) /
           schedule->firmness;
}

/* The stiffness follows the calm substep, so that a pile does not heave when a fast ball
 * shortens the real one. */
static void tune(Schedule *schedule, const World *world, double calm)
{
    const double frequency = STIFFNESS / calm;
    const double damping = 2 * DAMPING_RATIO + schedule->substep * frequency;
    const double radii_a_step = schedule->smallest_radius / rules_step(&world->rules);
    schedule->least_speed = LEAST_SPEED * radii_a_step;
    schedule->resting_speed = 2 * CALM_SUBSTEPS * schedule->firmness * world->rules.gravity * calm;
    schedule->spring =
        (SoftConstraint){.rate = frequency / damping,
                         .fastest = FASTEST_PUSH_OUT * schedule->smallest_radius / calm,
                         .leak = 1 / (1 + schedule->substep * frequency * damping),
                         .per_substep = 1 / schedule->substep};
}

bool schedule_prepare(Schedule *schedule, const World *world, double top_speed, Error *error)
{
    if (schedule->substeps_left > 0 &&
        top_speed * schedule->substep <= LONGEST_MOVE * schedule->smallest_radius)
        return true;
    const double step = rules_step(&world->rules);
    const double calm = calm_substep(schedule, world);
    const double longest = lesser(calm, PLANNED_MOVE * schedule->smallest_radius / top_speed);
    if (!(step / longest <= MOST_SUBSTEPS) || world->time + longest == world->time)
        return error_set(error,
                         "at t=%g, %s for a ball of radius %g: a step would take %.2g substeps; "
                         "use larger or slower balls, or a smaller timescale",
                         world->time,
                         longest < calm ? "the balls are too fast" : "gravity is too strong",
                         schedule->smallest_radius, step / longest);
    /* Substeps are equal, and a sliver joins the next step: rescaling the impulses by a large ratio
     * would put energy in. */
    if (schedule->substeps_left == 0)
        schedule->step_end = (floor((world->time + longest / 2) / step) + 1) *
                             world->rules.timescale / STEPS_A_SECOND;
    const double remaining = schedule->step_end - world->time;
    schedule->substeps_left = (uint32_t)greater(ceil(remaining / longest - 1e-6), 1);
    schedule->substep = remaining / schedule->substeps_left;
    tune(schedule, world, calm);
    return true;
}

void schedule_weigh(Schedule *schedule, double overlap, double top_speed)
{
    /* While balls still tumble, deep overlaps pass by themselves. */
    const bool settled = top_speed < 3 * schedule->resting_speed;
    if (overlap > TOLERATED_OVERLAP && settled)
        schedule->firmness *= overlap > 2 * TOLERATED_OVERLAP ? FIRMING * FIRMING : FIRMING;
    else if (overlap < SLIGHT_OVERLAP)
        schedule->firmness /= FIRMING;
    schedule->firmness = clamp(schedule->firmness, schedule->least_firmness, MOST_FIRMNESS);
}

void schedule_tick(Schedule *schedule, World *world)
{
    schedule->substeps_left--;
    world->time = schedule->step_end - schedule->substeps_left * schedule->substep;
}
