#include "base/signals.h"

#include "base/output.h"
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
    if (!ending || grace > 1)
        alarm(ending ? 1 : (unsigned)grace);
    if (ending)
        grace = 1; /* so that more signals cannot put the alarm off */
    ending = number;
}

static void catch_unless_ignored(int number, void (*handler)(int))
{
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        signals_handle(number, handler);
}

static const int requests[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

void signals_catch_endings(int grace_seconds)
{
    grace = grace_seconds;
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        catch_unless_ignored(requests[i], note_ending);
}

static void note_or_obey(int number)
{
    if (number == SIGALRM && ending) {
        signals_obey();
    } else {
        /* A job in the background must not be stopped again by its last write. */
        signals_handle(SIGTTOU, SIG_IGN);
        note_ending(number);
    }
}

void signals_catch_all_endings(int grace_seconds)
{
    static const int warnings[] = {SIGUSR1, SIGUSR2, SIGXCPU};
    grace = grace_seconds;
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        catch_unless_ignored(requests[i], note_or_obey);
    for (size_t i = 0; i < COUNT_OF(warnings); i++)
        catch_unless_ignored(warnings[i], note_or_obey);
    signals_handle(SIGALRM, note_or_obey);
}

void signals_ignore_endings(void)
{
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        signals_handle(requests[i], SIG_IGN);
    signals_handle(SIGUSR1, SIG_IGN);
    signals_handle(SIGUSR2, SIG_IGN);
    signals_handle(SIGALRM, SIG_IGN);
    signals_handle(SIGXCPU, SIG_DFL);
}

int signals_ending(void)
{
    return ending;
}

void signals_obey(void)
{
    if (ending) {
        output_remove_drafts();
        signals_handle(ending, SIG_DFL);
        raise(ending);
    }
}
