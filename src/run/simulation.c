#include "run/simulation.h"

#include "timeline/agenda.h"
#include "timeline/trigger.h"

static const double LONGEST_WAIT = 3600; /* s of playing time, for a stop */
static const double FEWEST_STEPS = 64;   /* in a run, as the meter counts them */

/* After about a second of work, a run that at its pace would need weeks is refused. */
static const double WORK_TO_JUDGE_BY = 1e8;
static const double MOST_WORK = 1e14;

double limits_until(const RunLimits *limits, const Rules *rules)
{
    return limits->open_ended ? limits->from + LONGEST_WAIT * rules->timescale : limits->until;
}

bool simulation_start(Simulation *simulation, const RunLimits *limits, World *world, Error *error)
{
    const double until = limits_until(limits, &world->rules);
    const double step = rules_step(&world->rules);
    *simulation = (Simulation){
        .engine = engine_start(world),
        .meter = meter_new(limits->from, until > 0 ? lesser(step, until / FEWEST_STEPS) : step),
        .until = until,
        .open_ended = limits->open_ended};
    simulation->has_triggers = triggers_due(&simulation->engine) < HUGE_VAL;
    for (size_t i = 0; i < limits->stop_count; i++) {
        Condition condition;
        if (!condition_parse(limits->stops[i], engine_world(&simulation->engine), &condition,
                             error)) {
            error->usage = true;
            return error_prefix(error, "--stop");
        }
        meter_await(&simulation->meter, condition);
    }
    return true;
}

void simulation_begin(Simulation *simulation)
{
    meter_begin(&simulation->meter, &simulation->engine, 0);
}

void simulation_free(Simulation *simulation)
{
    meter_free(&simulation->meter);
    engine_free(&simulation->engine);
}

static Pace pace_of(const Engine *engine)
{
    return (Pace){(double)engine_odometer(engine).work, engine_time(engine)};
}

/* A stepping solver keeps its present pace. The exact one may be in a burst, so its mean counts. */
static bool can_end(Simulation *simulation, Error *error)
{
    const Pace now = pace_of(&simulation->engine);
    if (now.work - simulation->pace.work < WORK_TO_JUDGE_BY || simulation->open_ended)
        return true;
    const Pace start =
        engine_solver(&simulation->engine) == SOLVER_EXACT ? (Pace){0, 0} : simulation->pace;
    simulation->pace = now;
    if (now.time == start.time ||
        (now.work - start.work) * (simulation->until - now.time) / (now.time - start.time) <
            MOST_WORK)
        return true;
    return error_set(error,
                     "the run would never end: so much happens that it has only reached t=%g of "
                     "%g; lower --until, or use slower or fewer balls",
                     now.time, simulation->until);
}

/* Lets the meter look on from where the run stands, once all that happens there is done. */
static RunResult look_ahead(Simulation *simulation, Run *run, Error *error)
{
    double next;
    run->until = simulation->meter.due;
    const RunResult result = agenda_settle(&simulation->engine, run, &next, error);
    if (result == RUN_ARRIVED)
        meter_advance(&simulation->meter, &simulation->engine, lesser(next, simulation->until));
    return result;
}

static RunResult run_leg(Simulation *simulation, double goal, Run *run, Error *error)
{
    Meter *meter = &simulation->meter;
    /* Time 0 is the scene as it was written, before even a hit at that instant. */
    if (goal == 0)
        return RUN_ARRIVED;
    if (meter->due <= simulation->reached && goal > simulation->reached && !meter->met) {
        const RunResult result = look_ahead(simulation, run, error);
        if (result != RUN_ARRIVED)
            return result;
    }
    if (goal >= meter->due && !run->listener)
        meter_skip_ahead(meter, &simulation->engine);
    run->until = lesser(goal, meter->due);
    const RunResult result = agenda_run(&simulation->engine, run, error);
    if (result == RUN_ARRIVED) {
        simulation->reached = greater(simulation->reached, run->until);
        simulation->stopped = meter->met && meter->due <= run->until;
    }
    return result == RUN_ARRIVED && run->until < goal ? RUN_PAUSED : result;
}

Advance simulation_advance(Simulation *simulation, double due, ImpactListener *listener,
                           void *context, Error *error)
{
    if (simulation->stopped)
        return due <= simulation->reached ? ADVANCE_ARRIVED : ADVANCE_ENDED;
    Run run = {.last_tick = ANY_TICK,
               .last_work = engine_odometer(&simulation->engine).work + WORK_SLICE,
               .listener = listener,
               .context = context,
               .hears_snaps = true};
    const RunResult result = run_leg(simulation, lesser(due, simulation->until), &run, error);
    if (result == RUN_FAILED || !can_end(simulation, error))
        return ADVANCE_FAILED;
    if (result != RUN_ARRIVED)
        return ADVANCE_GOING;
    if (due <= simulation->until)
        return ADVANCE_ARRIVED;
    if (simulation->stopped || !simulation->open_ended)
        return ADVANCE_ENDED;
    error_set(error,
              "no --stop came true by t=%g, which is an hour of playing time; give --until to end "
              "the run all the same, or to wait longer",
              simulation->until);
    return ADVANCE_FAILED;
}

void simulation_archive(Simulation *simulation, Archive *archive)
{
    Error ignored; /* they were read as the world was made */
    simulation->unmeasured = archive->version < 2;
    if (simulation->unmeasured) {
        triggers_begin(&simulation->engine, &ignored);
        return;
    }
    meter_archive(&simulation->meter, archive);
    if (simulation->has_triggers)
        triggers_archive(&simulation->engine, archive);
}

void simulation_resume(Simulation *simulation)
{
    simulation->pace = pace_of(&simulation->engine);
    simulation->reached = simulation->pace.time;
    if (simulation->unmeasured) {
        meter_begin(&simulation->meter, &simulation->engine, simulation->reached);
        triggers_interrupt(&simulation->engine);
    }
}
