/* The real program on a real pty, with libvterm as its terminal. */
#ifndef CAROM_TESTS_PTY_H
#define CAROM_TESTS_PTY_H

#include "test.h"

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

typedef struct {
    int master, slave;
    pid_t child;
    struct termios first_modes;
    VTerm *terminal;
    VTermScreen *screen;
    char *raw; /* every byte that the program has written */
    size_t raw_length, raw_capacity;
    const char *abilities; /* answered in place of libvterm's own attributes; may be NULL */
    bool mute;             /* answers are held back */
    double bytes_a_second; /* of a slow link; else 0 */
    char held[4096];
    size_t held_length;
    double last_read; /* s, when this side last looked for output */
    bool stalled;     /* it once looked too late to answer in time */
} Pty;

/* `command` is run by sh, with TERM=xterm-256color unless it says otherwise. */
Pty *pty_start(const char *command, int columns, int rows);

/* Kills what is still running, and frees everything. */
void pty_close(Pty *pty);

void pty_type(Pty *pty, const char *bytes);
void pty_resize(Pty *pty, int columns, int rows);

/* Carries bytes both ways for a while. Returns how many the program wrote. */
size_t pty_pump(Pty *pty, double seconds);

void pty_release_answers(Pty *pty);

char *pty_text(Pty *pty);
VTermScreenCell pty_cell(Pty *pty, int column, int row);

/* The number that follows `label` on the screen, or NaN if the label is not there. */
double pty_number(Pty *pty, const char *label);

/* These fail the test if it does not happen in a generous time. Await only what stays true once it
 * is so: a stalled machine may never show a passing state. */
#define PTY_AWAIT(pty, condition)                                                                  \
    for (const double deadline = pty_deadline(); !(condition);)                                    \
    pty_pump_before(pty, deadline, #condition)
void pty_await(Pty *pty, const char *text);
void pty_await_gone(Pty *pty, const char *text);
int pty_await_exit(Pty *pty); /* returns the wait status */

/* The parts of PTY_AWAIT. */
double pty_deadline(void);
void pty_pump_before(Pty *pty, double deadline, const char *awaited);

/* The modes, the screen, the cursor and the mouse are as they were, and no input is left over. */
void pty_assert_restored(Pty *pty);

#endif
