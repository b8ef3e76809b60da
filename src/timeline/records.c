#include "timeline/records.h"

#include "physics/model/probe.h"

#include <string.h>

enum { MOST_ENTRIES = 2048 };

Records records_new(const Rules *rules)
{
    return (Records){.totals = log_new(MOST_ENTRIES, rules_step(rules))};
}

static void free_tracks(Tracks *tracks)
{
    for (size_t i = 0; i < tracks->count; i++)
        log_free(&tracks->items[i].log);
}

void records_free(Records *records)
{
    columns_free(&records->shown.columns);
    log_free(&records->shown.log);
    log_free(&records->totals);
    log_free(&records->piston);
    free_tracks(&records->balls);
    free_tracks(&records->probes);
}

bool records_follow_balls(const World *world)
{
    return world->count > 0 && world->count <= MOST_TRACKS &&
           world->apparatus.lists[THING_SOURCE].count == 0;
}

bool records_follow_piston(const World *world)
{
    bool driven = false;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        driven |= world->apparatus.sides[side].described &&
                  world->apparatus.sides[side].drive.to != UNSET;
    return driven && world->count >= FEWEST_IN_CROWD;
}

LogEntry records_read_totals(const World *world, const Totals *totals)
{
    return (LogEntry){world->time, .values = {[TOTAL_KINETIC] = totals->kinetic,
                                              [TOTAL_POTENTIAL] = totals->potential,
                                              [TOTAL_LOST] = world->ledger.lost,
                                              [TOTAL_PX] = totals->momentum.x,
                                              [TOTAL_PY] = totals->momentum.y,
                                              [TOTAL_MASS] = totals->mass}};
}

LogEntry records_read_ball(const World *world, const Totals *totals, uint32_t index)
{
    const Ball *ball = &world->balls[index];
    return (LogEntry){world->time,
                      .values = {[BALL_X] = ball->position.x,
                                 [BALL_Y] = ball->position.y,
                                 [BALL_VX] = ball->velocity.x,
                                 [BALL_VY] = ball->velocity.y,
                                 [BALL_CENTRE_VX] = totals->momentum.x / totals->mass,
                                 [BALL_CENTRE_VY] = totals->momentum.y / totals->mass}};
}

LogEntry records_read_probe(const World *world, const Part *probe)
{
    const ProbeReading reading = probe_read(world, probe);
    return (LogEntry){
        world->time,
        .values = {[PROBE_BALLS] = reading.balls, [PROBE_TEMPERATURE] = reading.temperature}};
}

static LogEntry read_piston(const World *world, const Totals *totals)
{
    return (LogEntry){world->time,
                      .values = {[PISTON_AREA] = rules_area(&world->rules),
                                 [PISTON_IMPULSE] = world->ledger.wall_impulse,
                                 [PISTON_HEAT] = world->count * totals_temperature(world, totals)}};
}

const Track *tracks_find(const Tracks *tracks, uint32_t id)
{
    for (size_t i = 0; i < tracks->count; i++)
        if (tracks->items[i].tag.id == id)
            return &tracks->items[i];
    return NULL;
}

static double last_time(const Log *log)
{
    return log->count > 0 ? log->entries[log->count - 1].time : -HUGE_VAL;
}

/* When all are in use, the one that has been idle longest makes way. */
static Track *claim_track(Tracks *tracks, uint32_t id)
{
    const Track *own = tracks_find(tracks, id);
    if (own)
        return &tracks->items[own - tracks->items];
    if (tracks->count < MOST_TRACKS)
        return &tracks->items[tracks->count++];
    Track *idlest = tracks->items;
    for (size_t i = 1; i < tracks->count; i++)
        if (last_time(&tracks->items[i].log) < last_time(&idlest->log))
            idlest = &tracks->items[i];
    idlest->log.count = 0;
    return idlest;
}

static void add_entry(const Records *records, Log *log, LogEntry entry)
{
    if (!log->entries)
        *log = log_new(MOST_ENTRIES, records->totals.spacing);
    log_add(log, &entry);
}

static void add_to_track(Records *records, Tracks *tracks, const Tag *tag, LogEntry entry)
{
    Track *track = claim_track(tracks, tag->id);
    track->tag = *tag;
    add_entry(records, &track->log, entry);
}

void records_add(Records *records, const World *world)
{
    const Totals totals = totals_of(world);
    add_entry(records, &records->totals, records_read_totals(world, &totals));
    LogEntry shown = {.time = world->time};
    memcpy(shown.values, records->shown.values, sizeof shown.values);
    if (records->shown.columns.count > 0)
        add_entry(records, &records->shown.log, shown);
    if (records_follow_piston(world))
        add_entry(records, &records->piston, read_piston(world, &totals));
    for (uint32_t i = 0; records_follow_balls(world) && i < world->count; i++)
        add_to_track(records, &records->balls, &world->tags[i],
                     records_read_ball(world, &totals, i));
    const PartList *probes = &world->apparatus.lists[THING_PROBE];
    for (uint32_t i = 0; i < probes->count && i < MOST_TRACKS; i++)
        add_to_track(records, &records->probes, &probes->parts[i].tag,
                     records_read_probe(world, &probes->parts[i]));
}

static void forget_tracks_after(Tracks *tracks, double time)
{
    for (size_t i = 0; i < tracks->count; i++)
        log_forget_after(&tracks->items[i].log, time);
}

void records_forget_after(Records *records, double time)
{
    log_forget_after(&records->shown.log, time);
    log_forget_after(&records->totals, time);
    log_forget_after(&records->piston, time);
    forget_tracks_after(&records->balls, time);
    forget_tracks_after(&records->probes, time);
}
