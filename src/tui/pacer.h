/* Decides when the next frame may be sent, and how large it may be.
 *
 * sshd reads the pty at once and delivers late, so a slow link gives no back-pressure. Instead each
 * frame ends with a query, and only a window of frames may be waiting for the terminal's answer. */
#ifndef CAROM_TUI_PACER_H
#define CAROM_TUI_PACER_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_IN_FLIGHT = 64 };

typedef struct {
    double sent; /* s */
    double bytes;
} SentFrame;

typedef struct {
    double interval; /* s, the least between frames */
    SentFrame unanswered[MOST_IN_FLIGHT];
    size_t in_flight;
    double window;           /* frames */
    double least_round_trip; /* s; infinite until the first answer */
    double last_answer;      /* s */
    double last_sent;        /* s */
    double next_slot;        /* s, by the frame rate */
    double link_free;        /* s, when the link should have carried all that was sent */
    double busy, carried;    /* s and bytes, both fading: their ratio is the link's speed */
    double frame_bytes;      /* a running mean */
    bool lean;               /* the link is the limit, so frames should be plain */
} Pacer;

Pacer pacer_new(double fps);

/* The earliest time for the next frame, unless an answer comes first. A frame that shows a key
 * press is `urgent`, and may go a little early. */
double pacer_next_frame(const Pacer *pacer, bool urgent);

/* The most bytes that one frame may take, so that the next key is not kept waiting behind it. */
double pacer_budget(const Pacer *pacer);

/* Returns whether a query should follow the frame. */
bool pacer_sent(Pacer *pacer, double now, double bytes);

void pacer_answered(Pacer *pacer, double now);

/* Whether one is owed by a terminal that is known to answer. */
bool pacer_awaits_answer(const Pacer *pacer);

/* How long to wait for the answers that are owed, so that they do not reach the shell. */
double pacer_drain_timeout(const Pacer *pacer, double now);

#endif
