/* Tells rest from brisk motion by counting events.
 *
 * A high rate of collisions is not enough: two elastic balls may rightly collide millions of times
 * in one step. What marks rest is flights that shrink to nothing, or stay tiny for good. */
#ifndef CAROM_PHYSICS_EXACT_REST_H
#define CAROM_PHYSICS_EXACT_REST_H

#include <stdbool.h>
#include <stdint.h>

/* Flights are measured in radii. */
#define REST_SHORT_FLIGHT 1e-2
#define REST_COLLAPSED_FLIGHT 1e-6
#define REST_NO_FLIGHT 1e-11

/* One ball's unbroken run of short flights. */
typedef uint32_t Rattle;

/* Counts over the whole world, a step at a time; a step here lasts the world's tempo. */
typedef struct {
    double step_end; /* s */
    uint64_t first_event;
    uint64_t tiny_flights;
    unsigned buzzing_steps;
} RestWatch;

/* Takes a hit that ended a short flight. Returns whether the ball has come to rest. */
bool rest_note_flight(RestWatch *watch, Rattle *rattle, double flight, bool elastic);

/* Call now and then. Returns whether events have stopped getting anywhere. */
bool rest_is_stalled(RestWatch *watch, double time, double step, uint64_t events, uint32_t balls);

#endif
