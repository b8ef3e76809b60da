#include "run/progress.h"

#include "base/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const double FIRST_DELAY = 1;
static const double INTERVAL = 0.25;
enum { WIDTH = 64 };

Progress progress_start(bool rows_on_terminal, double first)
{
    const double now = clock_now();
    return (Progress){.wanted = isatty(STDERR_FILENO) && !rows_on_terminal,
                      .start = now,
                      .due = now + FIRST_DELAY,
                      .first = first};
}

static bool is_due(const Progress *progress, double done)
{
    return progress->wanted && done > progress->first && clock_now() >= progress->due;
}

static void print_line(Progress *progress, const char *line)
{
    fprintf(stderr, "\r%-*.*s\r", WIDTH, WIDTH, line);
    progress->shown = true;
    progress->due = clock_now() + INTERVAL;
}

static void show(Progress *progress, const char *place, double done, double total)
{
    const double now = clock_now();
    char line[2 * WIDTH];
    if (isinf(total))
        snprintf(line, sizeof line, "carom: %s, and no stop yet", place);
    else
        snprintf(line, sizeof line, "carom: %s (%.0f%%), about %.0f s to go", place,
                 100 * done / total,
                 (now - progress->start) * (total - done) / (done - progress->first));
    print_line(progress, line);
}

void progress_show(Progress *progress, double time, double until)
{
    if (!is_due(progress, time))
        return;
    char place[WIDTH];
    if (isinf(until))
        snprintf(place, sizeof place, "t=%.4g", time);
    else
        snprintf(place, sizeof place, "t=%.4g of %g", time, until);
    show(progress, place, time, until);
}

void progress_show_runs(Progress *progress, uint64_t finished, uint64_t total)
{
    if (!is_due(progress, (double)finished))
        return;
    char place[WIDTH];
    snprintf(place, sizeof place, "%.0f of %.0f runs", (double)finished, (double)total);
    show(progress, place, (double)finished, (double)total);
}

void progress_show_fit(Progress *progress, double time, double until, unsigned runs)
{
    char line[2 * WIDTH];
    if (!is_due(progress, runs))
        return;
    snprintf(line, sizeof line, "carom: fitting up to t=%.3g of %.3g, %u runs; Ctrl-C stops", time,
             until, runs);
    print_line(progress, line);
}

void progress_clear(Progress *progress)
{
    if (!progress->shown)
        return;
    fprintf(stderr, "\r%*s\r", WIDTH, "");
    progress->due = 0; /* it comes back at once, under whatever is printed */
    progress->shown = false;
}
