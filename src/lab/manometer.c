#include "lab/manometer.h"

#include "measure/gauge.h"
#include "measure/moments.h"

enum { MOST_ENTRIES = 8192, ENTRIES_A_SPAN = 16 };
enum { WALL_IMPULSE, VIRIAL }; /* an entry's values */

Manometer manometer_new(const Rules *rules)
{
    Manometer manometer = {log_new(MOST_ENTRIES, moments_span(rules) / ENTRIES_A_SPAN)};
    log_add(&manometer.log, &(LogEntry){.time = 0});
    return manometer;
}

void manometer_free(Manometer *manometer)
{
    log_free(&manometer->log);
}

void manometer_follow(Manometer *manometer, const Player *player)
{
    const Ledger *ledger = engine_ledger(&player->present.engine);
    const double time = player_time(player);
    /* A rewind passes through earlier times, and what was noted since those still holds. */
    if (player->task == TASK_NONE)
        log_forget_after(&manometer->log, time);
    if (log_due(&manometer->log) <= time)
        log_add(&manometer->log,
                &(LogEntry){
                    time,
                    .values = {[WALL_IMPULSE] = ledger->wall_impulse, [VIRIAL] = ledger->virial}});
}

double manometer_read(const Manometer *manometer, const World *world)
{
    const Log *log = &manometer->log;
    const LogEntry *start = &log->entries[log->count - 1];
    while (start > log->entries && start->time > world->time - moments_span(&world->rules))
        start--;
    return gauge_pressure(&world->rules, world->time - start->time,
                          world->ledger.wall_impulse - start->values[WALL_IMPULSE],
                          world->ledger.virial - start->values[VIRIAL], gauge_heat(world));
}
