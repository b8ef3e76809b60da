#include "physics/exact/queue.h"
#include "base/random.h"
#include "worlds.h"

TEST_EACH(the_queue_gives_the_earliest_event, 8)
{
    const uint32_t count = (uint32_t[]){1, 2, 8, 9, 16, 17, 100, 1025}[_i];
    Random random = {(uint64_t)_i};
    double *times = keep(calloc(count, sizeof *times));
    Queue queue = {0};
    queue_reset(&queue, count);
    for (int turn = 0; turn < 3000; turn++) {
        double earliest = HUGE_VAL;
        for (uint32_t i = 0; i < count; i++)
            earliest = fmin(earliest, times[i]);
        const uint32_t first = queue_first(&queue);
        if (queue_first_time(&queue) != earliest ||
            (isfinite(earliest) && times[first] != earliest))
            ck_abort_msg("turn %d: %g, not %g", turn, queue_first_time(&queue), earliest);

        /* Ties, times one bit apart, and events that never come. */
        const uint32_t ball =
            turn % 2 && isfinite(earliest) ? first : (uint32_t)random_below(&random, count);
        const double near = times[random_below(&random, count)];
        times[ball] = (double[]){near, nextafter(near, HUGE_VAL), HUGE_VAL,
                                 random_between(&random, 0, 9)}[random_below(&random, 4)];
        queue_set(&queue, ball, times[ball]);
    }
    queue_free(&queue);
}
END_TEST
