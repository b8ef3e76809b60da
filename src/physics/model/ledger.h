/* The account of the energy, the impulses and the hits since time 0. */
#ifndef CAROM_PHYSICS_MODEL_LEDGER_H
#define CAROM_PHYSICS_MODEL_LEDGER_H

#include <stdint.h>

/* Over the smaller radius. Past it, the results are not to be trusted. */
#define OVERLAP_BOUND 0.1

typedef struct {
    double start; /* J, the energy at time 0 */
    double lost;  /* J */
    /* J s: each loss, less each gain, times its time. It gives the mean energy of a span. */
    double lost_moment;
    double added; /* J */
    double
        wall_impulse; /* N s, on the sides; scaled up as far as they are shorter than the box's */
    double virial;    /* J s, impulse times centre distance */
    double deepest_overlap; /* over the smaller radius; slight ones are passed over */
    uint64_t ball_hits, wall_hits, bursts, pocketed;
    uint64_t snaps;   /* of strings */
    uint64_t stalled; /* a bit for each Side that has had to wait; this wide to leave no padding */
} Ledger;

static inline void ledger_lose(Ledger *ledger, double energy, double time)
{
    ledger->lost += energy;
    ledger->lost_moment += energy * time;
}

static inline void ledger_add(Ledger *ledger, double energy, double time)
{
    ledger->added += energy;
    ledger->lost_moment -= energy * time;
}

/* What the world should hold by this account. */
static inline double ledger_energy(const Ledger *ledger)
{
    return ledger->start + ledger->added - ledger->lost;
}

static inline uint64_t ledger_hits(const Ledger *ledger)
{
    return ledger->ball_hits + ledger->wall_hits;
}

/* All that a run's listener is told of. */
static inline uint64_t ledger_impacts(const Ledger *ledger)
{
    return ledger_hits(ledger) + ledger->bursts + ledger->snaps;
}

static inline void ledger_note_overlap(Ledger *ledger, double overlap)
{
    ledger->deepest_overlap = greater(ledger->deepest_overlap, overlap);
}

#endif
