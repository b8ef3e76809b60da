/* The mouse: a click selects, a drag holds, a release throws, and the wheel zooms. */
#ifndef CAROM_LAB_EDITOR_HAND_H
#define CAROM_LAB_EDITOR_HAND_H

#include "lab/event.h"
#include "lab/lab.h"

void hand_take_event(Lab *lab, const Event *event, double now);

/* A press that lasts becomes a hold even if the mouse is still. */
void hand_tick(Lab *lab, double now);

/* Without a throw. */
void hand_let_go(Lab *lab);

/* The link on whose arc the held ball is kept, or NULL. */
const Link *hand_arc_link(const Lab *lab);

#endif
