#include "run/progress.h"

#include "base/clock.h"

#include <stdio.h>
#include <unistd.h>

static const double FIRST_DELAY = 1;
static const double INTERVAL = 0.25;
enum { WIDTH = 64 };

Progress progress_start(bool rows_on_terminal, double time)
{
    const double now = clock_now();
    return (Progress){.wanted = isatty(STDERR_FILENO) && !rows_on_terminal,
                      .start = now,
                      .due = now + FIRST_DELAY,
                      .first_time = time};
}

void progress_show(Progress *progress, double time, double until)
{
    const double now = progress->wanted ? clock_now() : 0;
    if (now < progress->due || time <= progress->first_time)
        return;
    char line[WIDTH + 1];
    snprintf(line, sizeof line, "carom: t=%.4g of %g (%.0f%%), about %.0f s to go", time, until,
             100 * time / until,
             (now - progress->start) * (until - time) / (time - progress->first_time));
    fprintf(stderr, "\r%-*s\r", WIDTH, line);
    progress->shown = true;
    progress->due = now + INTERVAL;
}

void progress_clear(Progress *progress)
{
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", WIDTH, "");
    progress->shown = false;
}
