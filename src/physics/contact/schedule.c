#include "physics/contact/schedule.h"

#include "base/scalar.h"
#include "physics/contact/tempo.h"
#include "physics/model/effort.h"
#include "physics/model/grip.h"
#include "physics/model/totals.h"

static const double CALM_SUBSTEPS = 8;
static const double MOST_SUBSTEPS = 1e6;
static const double STIFFNESS = 1.7; /* radians in a calm substep; from 2, a pile never settles */
static const double DAMPING_RATIO = 10;
static const double EASING_RATE = 0.3;     /* of an overlap, in a tempo */
static const double EASING_SPEED = 0.004;  /* of a kept overlap, in radii a tempo */
static const double JAMMED_OVERLAP = 0.02; /* taken as kept while a side waits */
static const double LONGEST_SPAN = 4;      /* tempos */
static const double MOST_LINK_SUBSTEPS = 1e5;
static const double LINK_LENGTHENING = 1.003; /* in a span */
static const double LINK_SLACK = 1.5;
static const double FIRMNESS_SLACK = 1.05; /* a rise that is worth a new plan */
/* In planned radii: the most that a ball may move in a substep, and the part that is planned. */
static const double LONGEST_MOVE = 0.5;
static const double PLANNED_MOVE = 0.45;
static const double HAND_IN_GRAVITIES = 30; /* it loads one ball, where gravity loads a column */
static const double LEAST_SPEED = 1e-9;     /* smallest radii a tempo */

void schedule_reset(Schedule *schedule, const World *world, uint32_t asleep)
{
    const MassRange masses = totals_mass_range(world);
    schedule->smallest_radius =
        world->count > 0 ? totals_smallest_radius(world) : world->rules.size.x;
    schedule->mass_ratio = greater(masses.heaviest / masses.lightest, 1);
    schedule->planned_radius =
        world->count > 0 ? tempo_planned_radius(world) : schedule->smallest_radius;
    double lightest = HUGE_VAL;
    for (uint32_t i = 0; i < world->count; i++)
        if (world->balls[i].radius >= schedule->planned_radius)
            lightest = lesser(lightest, world->balls[i].mass);
    schedule->caution = clamp(sqrt(masses.heaviest / lightest), 1, SCHEDULE_MOST_CAUTION);
    schedule->substeps_left = 0;
    schedule->link_substep = HUGE_VAL;
    schedule->longest = HUGE_VAL;
    firmness_reset(&schedule->firmness, world->count + asleep, schedule->mass_ratio);
}

static void measure_tempo(Schedule *schedule, const World *world)
{
    Rules loaded = world->rules;
    loaded.gravity += grip_strength(world) / HAND_IN_GRAVITIES;
    schedule->typical_speed = tempo_typical_speed(world);
    schedule->tempo = tempo_of(&loaded, schedule->planned_radius, schedule->typical_speed);
}

double schedule_calm_substep(const Schedule *schedule)
{
    return schedule->tempo / CALM_SUBSTEPS / schedule->firmness.value;
}

void schedule_keep_overlap(Schedule *schedule, double overlap)
{
    schedule->kept_overlap = overlap;
    schedule->substeps_left = 0;
}

/* The stiffness follows the calm substep, so that a pile does not heave when a fast ball
 * shortens the real one. */
static void tune(Schedule *schedule, const World *world, double calm)
{
    const double frequency = STIFFNESS / calm;
    const double damping = 2 * DAMPING_RATIO + schedule->substep * frequency;
    const double radii_a_tempo = schedule->smallest_radius / schedule->tempo;
    const double kept = greater(schedule->kept_overlap, effort_waiting(world) ? JAMMED_OVERLAP : 0);
    schedule->planned_firmness = schedule->firmness.value;
    schedule->least_speed = LEAST_SPEED * radii_a_tempo;
    schedule->resting_speed = 2 * world->rules.gravity * schedule->tempo;
    schedule->spring = (SoftConstraint){
        .rate = lesser(frequency / damping, EASING_SPEED / (schedule->tempo * kept)),
        .easing = EASING_RATE / schedule->tempo,
        .leak = 1 / (1 + schedule->substep * frequency * damping),
        .per_substep = 1 / schedule->substep};
}

/* The first end of a span after `time`. Every step ends with one. */
static double next_span_end(const Rules *rules, double tempo, double time)
{
    int halvings = 0;
    frexp(greater(rules_step(rules) / (LONGEST_SPAN * tempo), 0.5), &halvings);
    const double scale = ldexp(rules->timescale, -halvings);
    return (floor(time / (scale / STEPS_A_SECOND)) + 1) * scale / STEPS_A_SECOND;
}

/* Fast playing is no reason to refuse. */
static double judged_step(const Rules *rules)
{
    return lesser(rules_step(rules), 1.0 / STEPS_A_SECOND);
}

bool schedule_can_follow(const Rules *rules, double link_substep)
{
    return !(judged_step(rules) / link_substep > MOST_LINK_SUBSTEPS);
}

bool schedule_prepare(Schedule *schedule, const World *world, double top_speed, double deadline,
                      Error *error)
{
    if (schedule->substeps_left > 0 && schedule->span_end <= deadline &&
        schedule->firmness.value <= FIRMNESS_SLACK * schedule->planned_firmness &&
        schedule->substep <= LINK_SLACK * schedule->link_substep &&
        top_speed * schedule->substep <= LONGEST_MOVE * schedule->planned_radius)
        return true;
    if (schedule->substeps_left == 0)
        measure_tempo(schedule, world);
    const double step = judged_step(&world->rules);
    const double calm = schedule_calm_substep(schedule);
    const double speed = greater(top_speed, schedule->caution * schedule->typical_speed);
    double longest = lesser(calm, PLANNED_MOVE * schedule->planned_radius / speed);
    /* A substep that swings in time with a link would pump it. */
    if (world_has_links(world))
        longest =
            lesser(lesser(longest, schedule->link_substep), LINK_LENGTHENING * schedule->longest);
    if (!schedule_can_follow(&world->rules, schedule->link_substep))
        return error_set(error,
                         "at t=%g, link%u is too stiff or too short for its balls: a step would "
                         "take %.2g substeps; "
                         "use a softer or longer link, heavier balls, or a smaller timescale",
                         world->time, (unsigned)schedule->hardest_link,
                         step / schedule->link_substep);
    if (!(step / (longest * (longest < calm ? 1 : schedule->firmness.value)) <= MOST_SUBSTEPS) ||
        world->time + longest == world->time)
        return error_set(error,
                         "at t=%g, %s for a ball of radius %g: a step would take %.2g substeps; "
                         "use larger or slower balls, or a smaller timescale",
                         world->time,
                         top_speed * top_speed > world->rules.gravity * schedule->smallest_radius
                             ? "the balls are too fast"
                             : "gravity is too strong",
                         schedule->smallest_radius, step / longest);
    /* Substeps are equal, and a sliver joins the next span: rescaling the impulses by a large ratio
     * would put energy in. */
    if (schedule->substeps_left == 0)
        schedule->span_end =
            next_span_end(&world->rules, schedule->tempo, world->time + longest / 2);
    if (deadline < schedule->span_end + longest / 2)
        schedule->span_end = deadline;
    schedule->longest = longest;
    const double remaining = schedule->span_end - world->time;
    schedule->substeps_left = (uint32_t)clamp(ceil(remaining / longest - 1e-6), 1, UINT32_MAX);
    schedule->substep = remaining / schedule->substeps_left;
    tune(schedule, world, calm);
    return true;
}

void schedule_skip(Schedule *schedule, World *world, double deadline)
{
    const double time = world->time + rules_step(&world->rules) / 1000;
    schedule->substeps_left = 0;
    world->time = lesser(next_span_end(&world->rules, HUGE_VAL, time), deadline);
}

void schedule_tick(Schedule *schedule, World *world)
{
    schedule->substeps_left--;
    world->time = schedule->span_end - schedule->substeps_left * schedule->substep;
    world_place_sides(world, world->time);
}
