/* Follows a run for what one look cannot tell: suffixes, the pressure of the last moments, and the
 * instant at which a condition comes true. With none of these, it is never due. */
#ifndef CAROM_MEASURE_METER_H
#define CAROM_MEASURE_METER_H

#include "measure/columns.h"
#include "measure/scan.h"

typedef struct {
    Scan scan;
    size_t capacity; /* of channels */
    BallId *balls;   /* that will be read, until it begins */
    size_t ball_count, ball_capacity;
    double from;   /* s, from when suffixes measure */
    bool counting; /* it has passed `from` */
    bool gauges;   /* it keeps the pressure of the last moments */
    double due;    /* s, when the run must next stop for meter_advance */
    bool met;      /* a condition comes true then */
    size_t met_channel;
    double misfit; /* m, of the whole run, which takes one of its own to find; else NaN */
} Meter;

/* `step` is the scale of time for what nothing else resolves, such as a pass through a probe. */
Meter meter_new(double from, double step);
void meter_free(Meter *meter);

/* Without what it has seen ahead. */
Meter meter_copy(const Meter *meter);

/* Whether it needs to see the whole run, and not only where it starts to count. */
bool meter_looks_ahead(const Meter *meter);

/* Say what will be read, and then begin. `of_moments`: pressure is that of the last moments. */
void meter_follow(Meter *meter, Quantity quantity, bool of_moments);
void meter_follow_all(Meter *meter, const QuantityColumns *columns, bool of_moments);
void meter_await(Meter *meter, Condition condition);

/* Takes the engine at `now`, before anything that happens at that instant, and has its world watch
 * the balls. */
void meter_begin(Meter *meter, Engine *engine, double now);

/* Takes the engine when it is due, after all that happens at that instant, and looks ahead. Nothing
 * but the engine may act on the world before `limit`, which must be later. */
void meter_advance(Meter *meter, Engine *engine, double limit);

/* Drops what it has seen beyond `now`, as the world is about to change there. */
void meter_interrupt(Meter *meter, double now);

/* Goes on from a condition that was met, which must then turn false before it counts again. */
void meter_pass(Meter *meter);

/* If it has run a copy nearly to when it is due, puts that in the engine's place. */
void meter_skip_ahead(Meter *meter, Engine *engine);

/* At any instant from the last advance until it is due. */
double meter_read(const Meter *meter, Instant *instant, Quantity quantity);

/* After meter_begin, as it holds only what has changed since. */
void meter_archive(Meter *meter, Archive *archive);

#endif
