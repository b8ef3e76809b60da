#include "tui/pacer.h"

#include "base/scalar.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* In seconds. */
static const double FIRST_ANSWER_TIMEOUT = 1; /* past it, assume that none will come */
static const double SILENT_INTERVAL = 1.0 / 15;
static const double ANSWER_TIMEOUT = 2;     /* an answer may have been lost */
static const double TOLERATED_QUEUE = 0.05; /* the time that a frame may wait behind others */
static const double LONGEST_FRAME = 0.13;   /* on the link */
static const double JERKY_FRAME = 0.05;
static const double LONGEST_RENDERING = 0.02; /* a frame this far behind its slot delays no other */
static const double LONGEST_DRAIN = 2.5;

static const double FIRST_WINDOW = 2;
static const double LEAST_BUDGET = 600;     /* bytes */
static const double FIRST_BUDGET = 8000;    /* bytes, before the link has been measured */
static const double AVERAGED_BYTES = 10000; /* bytes, over which the link's speed is averaged */
static const double RICH_OVER_LEAN = 4;     /* in bytes, with room so that the look does not flap */

Pacer pacer_new(double fps)
{
    return (Pacer){.interval = 1 / fps, .window = FIRST_WINDOW, .least_round_trip = HUGE_VAL};
}

static bool has_answered(const Pacer *pacer)
{
    return isfinite(pacer->least_round_trip);
}

static bool is_full(const Pacer *pacer, bool urgent)
{
    return (double)pacer->in_flight + 1 > pacer->window + urgent;
}

static double seconds_a_byte(const Pacer *pacer)
{
    return pacer->carried > 0 ? pacer->busy / pacer->carried : 0;
}

double pacer_next_frame(const Pacer *pacer, bool urgent)
{
    if (!is_full(pacer, urgent))
        return urgent ? pacer->next_slot : greater(pacer->next_slot, pacer->link_free);
    if (has_answered(pacer))
        return greater(pacer->last_sent, pacer->last_answer) + ANSWER_TIMEOUT;
    return greater(greater(pacer->next_slot, pacer->last_sent + SILENT_INTERVAL),
                   urgent ? 0 : pacer->unanswered[0].sent + FIRST_ANSWER_TIMEOUT);
}

double pacer_budget(const Pacer *pacer)
{
    if (pacer->carried == 0)
        return pacer->in_flight > 0 &&
                       pacer->last_sent > pacer->unanswered[0].sent + FIRST_ANSWER_TIMEOUT
                   ? HUGE_VAL
                   : FIRST_BUDGET;
    return pacer->busy > 0 ? greater(LONGEST_FRAME / seconds_a_byte(pacer), LEAST_BUDGET)
                           : HUGE_VAL;
}

static void choose_look(Pacer *pacer, double bytes)
{
    pacer->frame_bytes += (bytes - pacer->frame_bytes) / 8;
    const double frame_time = pacer->frame_bytes * seconds_a_byte(pacer);
    pacer->lean =
        frame_time * (pacer->lean ? RICH_OVER_LEAN : 1) > greater(JERKY_FRAME, pacer->interval);
}

static SentFrame pop_oldest(Pacer *pacer)
{
    assert(pacer->in_flight > 0);
    const SentFrame frame = pacer->unanswered[0];
    memmove(pacer->unanswered, pacer->unanswered + 1, --pacer->in_flight * sizeof frame);
    return frame;
}

bool pacer_sent(Pacer *pacer, double now, double bytes)
{
    const bool past_window = is_full(pacer, true);
    if (has_answered(pacer) &&
        now >= greater(pacer->last_sent, pacer->last_answer) + ANSWER_TIMEOUT &&
        is_full(pacer, false))
        pacer->window =
            lesser(pacer->window + 1, MOST_IN_FLIGHT - 2); /* for the lost one's place */
    pacer->last_sent = now;
    const double made_up = lesser(pacer->interval, LONGEST_RENDERING);
    pacer->next_slot = greater(pacer->next_slot, now - made_up) + pacer->interval;
    pacer->link_free = greater(pacer->link_free, now) + bytes * seconds_a_byte(pacer);
    choose_look(pacer, bytes);
    if ((past_window && !has_answered(pacer)) || pacer->in_flight == MOST_IN_FLIGHT)
        return false;
    pacer->unanswered[pacer->in_flight++] = (SentFrame){now, bytes};
    return true;
}

void pacer_answered(Pacer *pacer, double now)
{
    if (pacer->in_flight == 0)
        return;
    const SentFrame frame = pop_oldest(pacer);
    pacer->least_round_trip = lesser(pacer->least_round_trip, now - frame.sent);
    /* Past the least round trip, the delay is first a wait behind the frame before, then the
     * frame's own time on the link. */
    const double unhindered = frame.sent + pacer->least_round_trip;
    const double queued = greater(pacer->last_answer - unhindered, 0);
    const double fading = AVERAGED_BYTES / (AVERAGED_BYTES + frame.bytes + AVERAGED_BYTES / 50);
    if (frame.bytes > 0) {
        pacer->busy = pacer->busy * fading + clamp(now - unhindered - queued, 0, ANSWER_TIMEOUT);
        pacer->carried = pacer->carried * fading + frame.bytes;
    }
    pacer->last_answer = now;
    if (pacer->in_flight == 0)
        pacer->link_free = now;
    if (queued > TOLERATED_QUEUE)
        pacer->window = greater(pacer->window - 0.5, 1);
    else if (pacer->window < lesser((double)pacer->in_flight + 4, MOST_IN_FLIGHT - 2))
        pacer->window += 0.5;
}

bool pacer_awaits_answer(const Pacer *pacer)
{
    return pacer->in_flight > 0 && has_answered(pacer);
}

double pacer_drain_timeout(const Pacer *pacer, double now)
{
    if (pacer->in_flight == 0)
        return 0;
    return has_answered(pacer) ? LONGEST_DRAIN
                               : greater(pacer->unanswered[0].sent + FIRST_ANSWER_TIMEOUT - now, 0);
}
