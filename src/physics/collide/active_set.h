/* Solves rows directly, by finding which of them are at their bounds. */
#ifndef CAROM_PHYSICS_COLLIDE_ACTIVE_SET_H
#define CAROM_PHYSICS_COLLIDE_ACTIVE_SET_H

#include "physics/collide/factor.h"

/* The factor must have been analysed for these rows; `computed` says that it also fits their
 * directions and states, and is kept true to that. A row at a bound may miss its target by
 * `tolerance`. Returns the solves and sweeps that it took. */
unsigned active_set_solve(Factor *factor, bool *computed, Row *rows, uint32_t count,
                          RowBody *bodies, double tolerance);

#endif
