/* Finds out whether the terminal can show images, and how. */
#ifndef CAROM_TUI_GRAPHICS_H
#define CAROM_TUI_GRAPHICS_H

#include "lab/event.h"
#include "tui/terminal.h"

typedef enum { GRAPHICS_UNASKED, GRAPHICS_ASKED, GRAPHICS_KNOWN } GraphicsState;
typedef enum { PROTOCOL_NONE, PROTOCOL_SIXEL, PROTOCOL_KITTY } Protocol;

/* Starts as zeros. */
typedef struct {
    GraphicsState state;
    double deadline; /* s, for the answers */
    Protocol protocol;
    int colors;    /* of sixel; 0 if it has not said */
    CellSize cell; /* zeros if it has not said */
} Graphics;

/* Returns whether it sent anything: tmux and screen are not asked. */
bool graphics_ask(Graphics *graphics, double now);

/* The size of a cell may have changed with the window's. Returns the same. */
bool graphics_ask_again(const Graphics *graphics);

/* Takes any of the terminal's answers. Returns whether the screen is to be drawn afresh. */
bool graphics_take_answer(Graphics *graphics, const Event *event);

/* Why there can be no images; NULL if there can, and then `cell` is set. */
const char *graphics_obstacle(const Graphics *graphics, const Terminal *terminal, CellSize *cell);

#endif
