/* The passes over all lasting contacts, where a pile spends its time.
 *
 * Each is one sweep of Gauss-Seidel. A load builds up over several substeps, so a contact gives
 * like a stiff spring; the overlap that its load does not account for is eased away, which damps
 * it. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_SWEEP_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_SWEEP_H

#include "physics/contact/constraint/kernel.h"

typedef struct {
    ContactGraph *graph;
    Twist *twists;
    const Chord *chords; /* their ends are the positions */
    GripKind grips[KIND_COUNT];
    Friction friction;
    Vec2 period;      /* m; infinite where edges are not periodic */
    double substep;   /* s */
    double give_time; /* s, see substep_give_time */
    double over_relaxation;
    double lasting_scale; /* of a give, to what it would be at the lasting substep */
    double
        least_excess; /* m, of overlap over give; 0 for the first loads, which are of rigid balls */
    double easing;    /* the share of a wrong overlap that a substep takes away */
    /* In radii. Past either, a contact has a bearing on the next substep. */
    double notable_give, notable_overlap;
    double ruling_give;  /* in radii; past it, the greatest sets the lasting substep */
    double urgent_give;  /* in radii; past it, any may call for a shorter one at once */
    double sinking_time; /* s; an overlap is notable if sinking for this long would make it so */
} Sweep;

/* A contact that needs a closer look. */
typedef struct {
    uint32_t neighbor;
    double sinking; /* m/s: the approach that its load had not stopped, or how fast it has closed */
} Remark;

typedef struct {
    /* Applies the last substep's impulses again, times `scale`: a pile's weight is then borne
     * before any solving starts. */
    void (*warm_start)(const Sweep *sweep, double scale);
    /* Sets the velocities at the end of the substep so that the gaps stay as they should. */
    void (*solve)(const Sweep *sweep);
    /* After the move: measures the pairs, turns the second half of their impulses to the new
     * normals, and stops all approach. Returns the count of its remarks. */
    size_t (*relax)(const Sweep *sweep, Remark *remarks);
} Sweeps;

extern const Sweeps sweeps_plain, sweeps_avx2;

#endif
