#include "base/signals.h"

#include "base/scalar.h"

#include <signal.h>
#include <stddef.h>
#include <unistd.h>

static volatile sig_atomic_t ending, grace;

void signals_handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigaction(number, &action, NULL);
}

static void note_ending(int number)
{
    /* The loop may never look, if it is writing to something that has stopped reading. */
    alarm(ending ? 1 : (unsigned)grace);
    ending = number;
}

void signals_catch_endings(int grace_seconds)
{
    grace = grace_seconds;
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction old;
        if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            signals_handle(endings[i], note_ending);
    }
}

int signals_ending(void)
{
    return ending;
}

void signals_obey(void)
{
    if (ending) {
        signals_handle(ending, SIG_DFL);
        raise(ending);
    }
}
