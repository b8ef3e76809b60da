#include "tui/terminfo.h"

#include "base/scalar.h"
#include "tui/curses.h"

#include <stdlib.h>
#include <term.h>
#include <unistd.h>

const char *terminfo_choose(Error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name) {
        error_set(error, "TERM is not set, so the kind of terminal is unknown");
        return NULL;
    }
    /* A terminal too new for this machine's database is almost surely like xterm. */
    const char *const names[] = {name, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int found;
        if (setupterm(names[i], STDOUT_FILENO, &found) != OK)
            continue;
        const bool can_move = cursor_address != NULL;
        del_curterm(cur_term);
        if (!can_move)
            error_set(error, "this terminal cannot move its cursor");
        return can_move ? names[i] : NULL;
    }
    error_set(error, "no description of the terminal is installed");
    return NULL;
}
