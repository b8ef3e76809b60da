/* While nothing can be seen to move, frames are needed only for the clock. */
#ifndef CAROM_LAB_IDLE_H
#define CAROM_LAB_IDLE_H

#include "lab/lab.h"

/* Lets the playback wait before its next advance, if the world is at rest. It reads every ball, so
 * call it after a frame, which has had them brought up to date. */
void idle_review(Lab *lab);

/* The user has done something, which may have set the world moving. */
void idle_end(Lab *lab);

#endif
