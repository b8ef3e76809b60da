/* Puts the terminal back when the program cannot do so in the usual way: on a crash, when memory
 * runs out, or when it is told to end while its output is blocked. */
#ifndef CAROM_TUI_RESCUE_H
#define CAROM_TUI_RESCUE_H

/* Call before the terminal's modes are changed. */
void rescue_remember_modes(void);

/* `reset_sequences` undo what was set, and end with NULL. */
void rescue_arm(int keyboard, const char *const *reset_sequences);

/* A literal to send before those, or NULL: it ends and removes an image. */
void rescue_begin_with(const char *sequence);

void rescue_disarm(void);

#endif
