/* Signals, turned into flags that a loop looks at when it is ready to. */
#ifndef CAROM_BASE_SIGNALS_H
#define CAROM_BASE_SIGNALS_H

/* Sets a handler, with interrupted reads and writes restarted. */
void signals_handle(int number, void (*handler)(int));

/* Catches the signals that ask a program to end. Those that are being ignored stay ignored.
 * SIGALRM follows after `grace_seconds`, or soon after a second such signal. */
void signals_catch_endings(int grace_seconds);

/* The same, and those that batch systems and limits end a program with: USR1, USR2, XCPU and ALRM.
 * When the grace is over, signals_obey is called; a grace of 0 is never over. */
void signals_catch_all_endings(int grace_seconds);

/* For a forked process, which its parent will end. Only a limit on its own time still does. */
void signals_ignore_endings(void);

/* The one that has come, or 0. */
int signals_ending(void);

/* If one has come, removes unfinished files and dies of it, so that the shell sees why. */
void signals_obey(void);

#endif
