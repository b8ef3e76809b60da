#include "tui/rescue.h"

#include "base/scalar.h"
#include "base/signals.h"
#include "base/text.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 2000, MOST_READS = 200 };

/* A signal handler can reach nothing but globals. This is written before it is armed. */
static struct {
    struct termios modes;
    char undoing[256];
    int keyboard;
} kit;
static volatile sig_atomic_t armed;

static bool is_ready(int descriptor, short event)
{
    struct pollfd watch = {descriptor, event, 0};
    return poll(&watch, 1, PATIENCE_MILLISECONDS) == 1 && watch.revents == event;
}

/* Answers that are still on their way would reach the shell. The answer to a query of another kind,
 * for the cursor's place, comes after them all and ends with R. */
static void discard_answers(void)
{
    static const char query[] = "\033[6n";
    char bytes[256];
    ssize_t count = write(STDOUT_FILENO, query, sizeof query - 1);
    for (int i = 0; i < MOST_READS && count > 0 && is_ready(kit.keyboard, POLLIN); i++) {
        count = read(kit.keyboard, bytes, sizeof bytes);
        if (count > 0 && memchr(bytes, 'R', (size_t)count))
            return;
    }
}

static void rescue(void)
{
    if (!armed)
        return;
    armed = false;
    if (is_ready(STDOUT_FILENO, POLLOUT) &&
        write(STDOUT_FILENO, kit.undoing, strlen(kit.undoing)) > 0)
        discard_answers();
    tcsetattr(STDOUT_FILENO, TCSANOW, &kit.modes);
}

static void rescue_and_die(int number)
{
    const int cause = number == SIGALRM && signals_ending() ? signals_ending() : number;
    rescue();
    signals_handle(cause, SIG_DFL);
    raise(cause);
}

void rescue_remember_modes(void)
{
    tcgetattr(STDOUT_FILENO, &kit.modes);
}

void rescue_arm(int keyboard, const char *const *undoing)
{
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGABRT,
                                SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2};
    kit.keyboard = keyboard;
    for (; *undoing; undoing++)
        text_append(kit.undoing, sizeof kit.undoing, *undoing);
    armed = true;
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        signals_handle(fatal[i], rescue_and_die);
    atexit(rescue);
}

void rescue_disarm(void)
{
    armed = false;
}
