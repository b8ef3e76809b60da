/* What the plots are drawn from. A log that the scene has no use for is never made. */
#ifndef CAROM_TIMELINE_RECORDS_H
#define CAROM_TIMELINE_RECORDS_H

#include "measure/columns.h"
#include "physics/model/totals.h"
#include "timeline/log.h"

enum { MOST_TRACKS = 6 };

/* The values of an entry, in each kind of log. */
typedef enum {
    TOTAL_KINETIC,
    TOTAL_POTENTIAL,
    TOTAL_LOST,
    TOTAL_PX,
    TOTAL_PY,
    TOTAL_MASS
} TotalValue;
typedef enum { BALL_X, BALL_Y, BALL_VX, BALL_VY, BALL_CENTRE_VX, BALL_CENTRE_VY } BallValue;
typedef enum { PROBE_BALLS, PROBE_TEMPERATURE } ProbeValue;
typedef enum { PISTON_AREA, PISTON_IMPULSE, PISTON_HEAT /* N kT */ } PistonValue;

/* The log of one ball or one probe. */
typedef struct {
    Tag tag;
    Log log;
} Track;

typedef struct {
    Track items[MOST_TRACKS];
    size_t count;
} Tracks;

/* The quantities that were asked for by name; at most LOG_VALUES. */
typedef struct {
    QuantityColumns columns;
    double values[LOG_VALUES]; /* at present */
    Log log;
} Shown;

typedef struct {
    Shown shown;
    Log totals, piston;
    Tracks balls, probes;
} Records;

Records records_new(const Rules *rules);
void records_free(Records *records);

/* Call when the log of totals is due, with the values of `shown` up to date. */
void records_add(Records *records, const World *world);
void records_forget_after(Records *records, double time);

/* Whether the balls are few enough to follow each, and will stay so. */
bool records_follow_balls(const World *world);

/* Whether it is a crowd that a side moves in on. */
bool records_follow_piston(const World *world);

LogEntry records_read_totals(const World *world, const Totals *totals);
LogEntry records_read_ball(const World *world, const Totals *totals, uint32_t index);
LogEntry records_read_probe(const World *world, const Part *probe);

/* NULL if there is none. */
const Track *tracks_find(const Tracks *tracks, uint32_t id);

#endif
