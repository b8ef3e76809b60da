#include "tui/rescue.h"

#include "base/output.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "base/text.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { TIMEOUT_MILLISECONDS = 2000, MOST_READS = 200 };

/* A signal handler can reach nothing but globals. This is written before it is armed. */
static struct {
    struct termios modes;
    char reset_sequences[256];
    int keyboard;
} saved;
static volatile sig_atomic_t armed;
static const char *_Atomic opening;

static bool is_ready(int descriptor, short event)
{
    struct pollfd watch = {descriptor, event, 0};
    return poll(&watch, 1, TIMEOUT_MILLISECONDS) == 1 && watch.revents == event;
}

/* Answers that are still on their way would reach the shell. The answer to a query of another kind,
 * for the cursor's place, comes after them all and ends with R. */
static void discard_answers(void)
{
    static const char query[] = "\033[6n";
    char bytes[256];
    ssize_t count = write(STDOUT_FILENO, query, sizeof query - 1);
    for (int i = 0; i < MOST_READS && count > 0 && is_ready(saved.keyboard, POLLIN); i++) {
        count = read(saved.keyboard, bytes, sizeof bytes);
        if (count > 0 && memchr(bytes, 'R', (size_t)count))
            return;
    }
}

static bool send(const char *sequence)
{
    return is_ready(STDOUT_FILENO, POLLOUT) && write(STDOUT_FILENO, sequence, strlen(sequence)) > 0;
}

static void rescue(void)
{
    if (!armed)
        return;
    armed = false;
    const char *first = opening;
    if ((!first || send(first)) && send(saved.reset_sequences))
        discard_answers();
    tcsetattr(STDOUT_FILENO, TCSANOW, &saved.modes);
}

static void rescue_and_die(int number)
{
    const int cause = number == SIGALRM && signals_ending() ? signals_ending() : number;
    rescue();
    output_remove_drafts();
    signals_handle(cause, SIG_DFL);
    raise(cause);
}

void rescue_remember_modes(void)
{
    tcgetattr(STDOUT_FILENO, &saved.modes);
}

void rescue_arm(int keyboard, const char *const *reset_sequences)
{
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGABRT,
                                SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
    saved.keyboard = keyboard;
    for (; *reset_sequences; reset_sequences++)
        text_append(saved.reset_sequences, sizeof saved.reset_sequences, *reset_sequences);
    armed = true;
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        signals_handle(fatal[i], rescue_and_die);
    atexit(rescue);
}

void rescue_begin_with(const char *sequence)
{
    opening = sequence;
}

void rescue_disarm(void)
{
    armed = false;
}
