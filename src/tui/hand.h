/* The mouse: a click selects, a drag holds, a release throws, and the wheel zooms. */
#ifndef CAROM_TUI_HAND_H
#define CAROM_TUI_HAND_H

#include "physics/model/world.h"
#include "tui/input.h"

typedef struct Lab Lab;

enum { REMEMBERED_MOVES = 32 };

typedef struct {
    double when; /* s, real */
    Vec2 place;  /* in cells, so that a moving camera does not add to a throw */
} Move;

typedef struct {
    BallId ball;                  /* under the button; NO_BALL when it is up */
    bool moved;                   /* it is a drag, not a click */
    bool gripping;                /* the world knows of it */
    Vec2 offset;                  /* m, from the pointer to the ball's centre */
    Move moves[REMEMBERED_MOVES]; /* a ring */
    size_t move_count;
} Hand;

void hand_take_event(Lab *lab, const Event *event, double now);

/* A press that lasts becomes a hold even if the mouse is still. */
void hand_tick(Lab *lab, double now);

/* Without a throw. */
void hand_let_go(Lab *lab);

#endif
