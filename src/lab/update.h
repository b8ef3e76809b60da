/* Moves the lab on, by events and by the clock. `now` is real time, in seconds. */
#ifndef CAROM_LAB_UPDATE_H
#define CAROM_LAB_UPDATE_H

#include "lab/event.h"
#include "lab/lab.h"

void lab_take_event(Lab *lab, const Event *event, double now);

/* Sets the world's goal by the clock. lab_work then gets there, a slice at a time. */
void lab_advance(Lab *lab, double now);
void lab_work(Lab *lab, double now);

bool lab_is_busy(const Lab *lab);
bool lab_wants_frame(const Lab *lab, double now);

#endif
