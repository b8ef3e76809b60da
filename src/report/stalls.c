#include "report/stalls.h"

#include "base/text.h"
#include "physics/model/effort.h"
#include "render/card.h"
#include "report/gauge.h"

Stalls stalls_new(const World *world)
{
    const Apparatus *apparatus = &world->apparatus;
    return (Stalls){.possible = gauge_has_sides(apparatus),
                    .events = apparatus->lists[THING_EVENT].count};
}

/* A wait that began and ended since the last look has left the side's motion described from a
 * later time. Only an event does that too. */
void stalls_look(Stalls *stalls, Engine *engine)
{
    if (!stalls->possible)
        return;
    const World *world = engine_world(engine);
    const uint32_t events = world->apparatus.lists[THING_EVENT].count;
    stalls->sides |= effort_waiting(world);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const double since = world->apparatus.sides[side].drive.since;
        if (since != stalls->since[side] && events == stalls->events)
            stalls->sides |= 1U << side;
        stalls->since[side] = since;
    }
    stalls->events = events;
}

Error stalls_describe(unsigned sides, const char *verb)
{
    char list[96] = "";
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        if (!(sides >> side & 1))
            continue;
        text_append(list, sizeof list, *list ? " and " : "");
        text_append(list, sizeof list, card_side_phrase(side));
    }
    Error sentence = {0};
    if (sides)
        error_set(&sentence, "%s %s: going on would crush or overheat the balls", list, verb);
    return sentence;
}
