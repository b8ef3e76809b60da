/* Puts each frame on the terminal: in cells, or around an image where that was asked for and both
 * the terminal and the link can take it. */
#ifndef CAROM_TUI_DISPLAY_H
#define CAROM_TUI_DISPLAY_H

#include "tui/encoder.h"
#include "tui/pacer.h"
#include "tui/painter.h"

/* Starts as zeros. */
typedef struct {
    Canvas canvas;
    Painter painter;
    Graphics graphics;
    Encoder *encoder; /* NULL unless an image is on the screen */
    Stream image;

    /* Of the last image that the link was too slow for. */
    double refused_bytes; /* 0 if there is none */
    double refused_at;    /* s */
    int trials;           /* fillers sent since, to measure the link better */
    int strikes;          /* frames in a row that went out though too large */
    bool explained;       /* the user has been told why there is no image */
} Display;

/* Returns the bytes sent, which a query should follow; or a negative number if nothing was sent.
 * Leaves the lab `changed` if there is more to send. */
double display_frame(Display *display, Lab *lab, const Terminal *terminal, const Pacer *pacer);

/* When a frame is due though the lab has not changed; infinity if none is. */
double display_due(const Display *display, const Lab *lab, const Pacer *pacer);

/* Takes any image off the screen, and out of the terminal's memory. The next frame is drawn from
 * nothing. */
void display_reset(Display *display);

void display_free(Display *display);

#endif
