/* A world and the solver that is moving it. It hands over between solvers as the rules ask. */
#ifndef CAROM_PHYSICS_ENGINE_H
#define CAROM_PHYSICS_ENGINE_H

#include "physics/model/force.h"
#include "physics/solver.h"

/* Its fields are private to physics. */
typedef struct {
    World world; /* its balls may be stale */
    const SolverOps *solver;
    void *state; /* the solver's */
    Odometer odometer;
    bool stale;
    double started; /* s, when the solver last did */
} Engine;

/* If one is too stiff, gives its id. */
bool engine_can_follow_springs(const World *world, uint32_t *stiffest);

/* Takes the world over, and opens its ledger. */
Engine engine_start(World *world);

Engine engine_copy(const Engine *engine);
void engine_free(Engine *engine);
size_t engine_bytes(const Engine *engine);

/* Writes all that the run will go on from; last in the archive. The hand must be empty. */
void engine_save(Engine *engine, Archive *archive);

typedef enum {
    LOADED_EXACTLY,
    LOADED_AFRESH, /* another build wrote it, so the solver starts anew and round-off will differ */
    LOADED_NOTHING,
} Loaded;

/* Reads it back into an engine that has just started on the same scene; the archive must have been
 * sealed, and must outlive the engine. With LOADED_NOTHING, the engine is as it was. */
Loaded engine_load(Engine *engine, Archive *archive);

/* How a run is cut into calls never changes its bits. On RUN_DUE, let the sources and events that
 * are due act, as edits, and run again. */
RunResult engine_run(Engine *engine, Run *run, Error *error);

const World *engine_world(Engine *engine);

/* These cost nothing, where engine_world may have every ball to bring up to date. */
static inline double engine_time(const Engine *engine)
{
    return engine->world.time;
}

static inline const Rules *engine_rules(const Engine *engine)
{
    return &engine->world.rules;
}

static inline const Ledger *engine_ledger(const Engine *engine)
{
    return &engine->world.ledger;
}

/* The timeline keeps the triggers of events in these. */
static inline const PartList *engine_parts(const Engine *engine, ThingKind kind)
{
    return &engine->world.apparatus.lists[kind];
}

static inline uint32_t engine_ball_count(const Engine *engine)
{
    return engine->world.count - engine->world.vacancies;
}

static inline Odometer engine_odometer(const Engine *engine)
{
    return engine->odometer;
}

/* For work that the caller has done towards a run. */
static inline void engine_count_work(Engine *engine, Work work)
{
    engine->odometer.work += work;
}

/* Shows every lasting force at the present instant, on sleeping balls too. It changes no bit of the
 * run. */
void engine_visit_forces(Engine *engine, ForceVisit *visit, void *context);

/* Whether no ball moves or turns, and no force is about to move one. It leaves out the sides and
 * all that is due. */
bool engine_is_at_rest(Engine *engine);

/* The one in use now; never SOLVER_AUTO. */
Solver engine_solver(const Engine *engine);

/* To change the world: take it with engine_edit, then say what changed. That is one tick. The
 * solver keeps all that it can. */
World *engine_edit(Engine *engine);
void engine_edited(Engine *engine, Change change);

/* The world, with all but its balls up to date, and perhaps with vacancies. It costs nothing, and
 * nor do the edits of one ball that follow. Each of those is one tick, and enters its change of
 * energy as added. */
World *engine_outline(Engine *engine);

/* After a change of a name, a colour, a source or an event in it. That is one tick. */
static inline void engine_relabelled(Engine *engine)
{
    engine->odometer.ticks++;
}

/* Whether a ball would be clear of the walls, and of every ball but `except`. */
bool engine_has_room(Engine *engine, const Ball *ball, BallId except);

/* Brings one ball up to date in the outline. False if there is no such ball, or if the solver
 * cannot change it alone. */
bool engine_single_out(Engine *engine, BallId id);

/* Adds a ball with a new id, or replaces the one that was just singled out with one of the same
 * size, mass and drag. There must be room for it. */
void engine_put_ball(Engine *engine, const BallRecord *record);

/* The one that was just singled out. */
void engine_remove_ball(Engine *engine, BallId id);

/* These are only for the engine's own files. */
void engine_choose_solver(Engine *engine);
void engine_walk_solver(Engine *engine, Walk *walk);
/* Starts that solver afresh, even if it is the one in use. */
void engine_switch_to(Engine *engine, const SolverOps *solver);
#endif
