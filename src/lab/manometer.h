/* The pressure over the last moments of a run that can be rewound. */
#ifndef CAROM_LAB_MANOMETER_H
#define CAROM_LAB_MANOMETER_H

#include "timeline/player.h"

typedef struct {
    Log log; /* of the ledger's impulses */
} Manometer;

Manometer manometer_new(const Rules *rules);
void manometer_free(Manometer *manometer);

/* Call whenever the player has moved, or the world has been changed. */
void manometer_follow(Manometer *manometer, const Player *player);

/* NaN at the start. */
double manometer_read(const Manometer *manometer, const World *world);

#endif
