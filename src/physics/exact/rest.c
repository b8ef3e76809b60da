#include "physics/exact/rest.h"

enum {
    RESTING_RATTLE = 1024,
    INELASTIC_WEIGHT = 32, /* each such flight is shorter than the last, so few are proof enough */
    BUZZING_FLIGHTS = 20000,
    MOST_BUZZING_STEPS = 3,
    MOST_EVENTS_A_STEP = 50000000,
    MOST_EVENTS_A_BALL = 1000,
};
static const double TINY_FLIGHT = 1e-5;

bool rest_note_flight(RestWatch *watch, Rattle *rattle, double flight, bool elastic)
{
    watch->tiny_flights += flight < TINY_FLIGHT;
    if (!elastic)
        *rattle += INELASTIC_WEIGHT;
    else if (flight < REST_NO_FLIGHT)
        *rattle += 1;
    else if (*rattle > 0)
        *rattle -= 1;
    return *rattle >= RESTING_RATTLE;
}

bool rest_is_stalled(RestWatch *watch, double time, double step, uint64_t events, uint32_t balls)
{
    if (time >= watch->step_end) {
        const double steps = 1 + (time - watch->step_end) / step;
        const bool buzzing = (double)watch->tiny_flights > steps * (BUZZING_FLIGHTS + balls);
        *watch = (RestWatch){time + step, events, 0, buzzing ? watch->buzzing_steps + 1 : 0};
    }
    return watch->buzzing_steps >= MOST_BUZZING_STEPS ||
           events - watch->first_event > MOST_EVENTS_A_STEP + (uint64_t)MOST_EVENTS_A_BALL * balls;
}
