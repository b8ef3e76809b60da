#include "physics/model/sleepers.h"

#include "base/memory.h"

#include <stdlib.h>

void sleepers_free(Sleepers *sleepers)
{
    free(sleepers->contacts);
    *sleepers = (Sleepers){0};
}

bool sleepers_wake(Sleepers *sleepers, SavedContacts *saved)
{
    if (sleepers->count == 0)
        return false;
    saved->items = memory_resize(saved->items, sleepers->count, sizeof *saved->items);
    saved->count = sleepers->count;
    for (uint32_t i = 0; i < sleepers->count; i++)
        saved->items[i] = saved_contact_of(&sleepers->contacts[i].force);
    sleepers_free(sleepers);
    return true;
}

void sleepers_show_tallies(const Sleepers *sleepers, Apparatus *apparatus, double time)
{
    apparatus_clear_pending(apparatus, false);
    for (const SleepingContact *contact = sleepers->contacts;
         contact < sleepers->contacts + sleepers->count; contact++) {
        if (contact->fixture == SIDE_NONE)
            continue;
        Tally *tally = apparatus_tally(apparatus, contact->fixture);
        tally->pending =
            vec2_add_scaled(tally->pending, force_on_b(&contact->force), time - sleepers->since);
    }
}
