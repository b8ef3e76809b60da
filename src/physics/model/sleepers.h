/* The balls that the stepping solver has left asleep while the exact one moves the rest. They are
 * known by their contacts, whose forces stay as they are. */
#ifndef CAROM_PHYSICS_MODEL_SLEEPERS_H
#define CAROM_PHYSICS_MODEL_SLEEPERS_H

#include "physics/model/apparatus.h"
#include "physics/model/force.h"
#include "physics/model/saved_contact.h"

typedef struct {
    Force force;
    Fixture fixture; /* SIDE_NONE between two balls */
    double substep;  /* s, at which its island fell asleep */
} SleepingContact;

/* All zeros if there are none. */
typedef struct {
    SleepingContact *contacts;
    uint32_t count;
    double since;      /* s */
    double wall_force; /* N, on all the sides */
    double virial;     /* J */
} Sleepers;

void sleepers_free(Sleepers *sleepers);

/* Makes them balls like any other, of which only the loads are known. Returns whether there were
 * any. */
bool sleepers_wake(Sleepers *sleepers, SavedContacts *saved);

/* Makes what is pending in the tallies the impulse that they have given by `time`. */
void sleepers_show_tallies(const Sleepers *sleepers, Apparatus *apparatus, double time);

#endif
