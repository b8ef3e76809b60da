/* An engine in a checkpoint. */
#include "physics/engine.h"

#include "base/scalar.h"
#include "physics/contact/contact.h"
#include "physics/exact/exact.h"
#include "physics/mirror.h"
#include "physics/model/world_archive.h"

#include <assert.h>
#include <string.h>

/* A solver's state is saved as it lies in memory, so only the same code can read it. */
extern const char physics_checksum[];

static void archive_layout(Archive *archive, bool *same)
{
    const char *checksum = physics_checksum;
    const uint64_t own[] = {sizeof(void *), exact_solver.size, contact_solver.size, __BYTE_ORDER__};
    archive_text(archive, &checksum);
    *same = strcmp(checksum, physics_checksum) == 0;
    for (size_t i = 0; i < COUNT_OF(own); i++)
        *same &= archive_whole(archive, own[i], UINT64_MAX) == own[i];
}

/* Returns whether the solver's state, which follows, suits this build. */
static bool archive_engine(Engine *engine, const World *start, Archive *archive)
{
    const SolverOps *const solvers[] = {&exact_solver, &contact_solver, &mirror_solver};
    size_t solver = COUNT_OF(solvers) - 1;
    while (solver > 0 && solvers[solver] != engine->solver)
        solver--;
    world_archive(&engine->world, start, archive);
    engine->solver = solvers[archive_whole(archive, solver, COUNT_OF(solvers) - 1)];
    engine->odometer.ticks = archive_whole(archive, engine->odometer.ticks, UINT64_MAX);
    engine->odometer.work = archive_whole(archive, engine->odometer.work, UINT64_MAX);
    if (archive->version == 1)
        archive_whole(archive, 0, UINT64_MAX); /* a setting of the solver of that time */
    archive_real(archive, &engine->started);
    bool same;
    archive_layout(archive, &same);
    return same;
}

/* All that only the same build can read. */
static void walk_state(Engine *engine, Walk *walk)
{
    Sleepers *sleepers = &engine->world.sleepers;
    engine_walk_solver(engine, walk);
    archive_bytes(walk->archive, sleepers, sizeof *sleepers);
    WALK_ARRAY(walk, sleepers->contacts, sleepers->count);
}

void engine_save(Engine *engine, Archive *archive)
{
    assert(engine->world.mouse_joint.ball == NO_BALL);
    archive_engine(engine, engine_edit(engine), archive);
    walk_state(engine, &(Walk){.kind = WALK_SAVE, .archive = archive});
}

Loaded engine_load(Engine *engine, Archive *archive)
{
    Engine loaded = {0};
    const bool exactly = archive_engine(&loaded, &engine->world, archive);
    if (exactly && !archive->failed) {
        /* Any address: a walk takes it to mean that there is one. */
        loaded.state = loaded.solver->size > 0 ? &loaded : NULL;
        walk_state(&loaded, &(Walk){.kind = WALK_LOAD, .archive = archive});
    }
    if (archive->failed) {
        engine_free(&loaded);
        return LOADED_NOTHING;
    }
    if (!exactly)
        engine_switch_to(&loaded, loaded.solver);
    else if (loaded.solver == &contact_solver)
        contact_rebind(loaded.state, &loaded.world);
    engine_free(engine);
    *engine = loaded;
    return exactly ? LOADED_EXACTLY : LOADED_AFRESH;
}
