/* The event-driven solver: it jumps from collision to collision along true parabolas. */
#ifndef CAROM_PHYSICS_EXACT_EXACT_H
#define CAROM_PHYSICS_EXACT_EXACT_H

#include "physics/solver.h"

/* It keeps the balls itself; the world's copies are stale until they are read. It hands over when
 * something has come to rest, which no number of events can follow, or fails then if it is forced.
 */
extern const SolverOps exact_solver;

#endif
