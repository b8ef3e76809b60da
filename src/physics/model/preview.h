/* A solver books a flight or a substep when it ends. Whoever reads the world meanwhile is shown the
 * ledger as it would be then, and the run goes on from what it was, so that reading changes no bit.
 */
#ifndef CAROM_PHYSICS_MODEL_PREVIEW_H
#define CAROM_PHYSICS_MODEL_PREVIEW_H

#include "physics/model/world.h"

typedef struct {
    Ledger ledger;
    double work[SIDE_NONE]; /* J, of each side */
} Accounts;

/* Starts as zeros. */
typedef struct {
    bool shown;
    Accounts before, as_shown;
} LedgerPreview;

/* Between these two, the solver enters what is pending. The first enters the work of free pistons.
 */
void preview_begin(LedgerPreview *preview, World *world);
void preview_end(LedgerPreview *preview, const World *world);

/* Takes that out again, if it is in. What an edit has entered meanwhile stays. */
void preview_withdraw(LedgerPreview *preview, World *world);

#endif
