#include "impacts.h"

static bool collect(void *context, const Impact *impact)
{
    Impacts *impacts = context;
    if (impacts->count < (int)COUNT_OF(impacts->of))
        impacts->of[impacts->count++] = *impact;
    return impacts->count == COUNT_OF(impacts->of);
}

Impacts impacts_until(Engine *engine, double time)
{
    Impacts impacts = {.count = 0};
    Run run = {.until = time,
               .last_tick = ANY_TICK,
               .last_work = UINT64_MAX,
               .listener = collect,
               .context = &impacts};
    Error error;
    ck_assert_msg(engine_run(engine, &run, &error) != RUN_FAILED, "%s", error.message);
    return impacts;
}
