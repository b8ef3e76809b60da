#include "pty.h"

#include "base/clock.h"
#include "base/memory.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const double PATIENCE = 60; /* s; only a failing test waits this long */

static void answer(const char *bytes, size_t length, void *user)
{
    Pty *pty = user;
    if (!pty->mute) {
        pty_type(pty, format("%.*s", (int)length, bytes));
    } else if (pty->held_length + length < sizeof pty->held) {
        memcpy(pty->held + pty->held_length, bytes, length);
        pty->held_length += length;
    }
}

static void become(const Pty *pty, const char *command)
{
    static const int inherited[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        signal(inherited[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor < 3; descriptor++)
        dup2(pty->slave, descriptor);
    close(pty->slave);
    close(pty->master);
    setenv("TERM", "xterm-256color", 1);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

Pty *pty_start(const char *command, int columns, int rows)
{
    Pty *pty = memory_zeroed(1, sizeof *pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    tcgetattr(pty->slave, &pty->first_modes);
    pty->raw = memory_zeroed(1, 1);
    pty->terminal = vterm_new(rows, columns);
    vterm_set_utf8(pty->terminal, 1);
    vterm_output_set_callback(pty->terminal, answer, pty);
    pty->screen = vterm_obtain_screen(pty->terminal);
    vterm_screen_enable_altscreen(pty->screen, 1);
    vterm_screen_reset(pty->screen, 1);
    pty_resize(pty, columns, rows);
    pty->child = fork();
    if (pty->child == 0)
        become(pty, command);
    return pty;
}

void pty_close(Pty *pty)
{
    if (pty->child > 0) {
        kill(-pty->child, SIGKILL);
        waitpid(pty->child, NULL, 0);
    }
    close(pty->master);
    close(pty->slave);
    vterm_free(pty->terminal);
    free(pty->raw);
    free(pty);
}

void pty_type(Pty *pty, const char *bytes)
{
    if (write(pty->master, bytes, strlen(bytes)) != (ssize_t)strlen(bytes))
        ck_abort_msg("cannot type");
}

/* libvterm is only ever enlarged: it cannot be made as small as the program can. */
void pty_resize(Pty *pty, int columns, int rows)
{
    int old_rows;
    int old_columns;
    vterm_get_size(pty->terminal, &old_rows, &old_columns);
    vterm_set_size(pty->terminal, int_max(rows, old_rows), int_max(columns, old_columns));
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns});
}

size_t pty_pump(Pty *pty, double seconds)
{
    enum { CHUNK = 65536 };
    const size_t before = pty->raw_length;
    for (const double end = clock_now() + seconds; clock_now() < end;) {
        if (poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, 2) <= 0)
            continue;
        pty->raw = memory_reserve(pty->raw, &pty->raw_capacity, pty->raw_length + CHUNK + 1, 1);
        const ssize_t count = read(pty->master, pty->raw + pty->raw_length, CHUNK);
        if (count <= 0)
            break;
        vterm_input_write(pty->terminal, pty->raw + pty->raw_length, (size_t)count);
        pty->raw_length += (size_t)count;
        pty->raw[pty->raw_length] = '\0';
    }
    return pty->raw_length - before;
}

void pty_settle(Pty *pty)
{
    for (const double end = clock_now() + PATIENCE; pty_pump(pty, 0.3) > 0;)
        ck_assert_msg(clock_now() < end, "the program never falls silent");
}

void pty_release_answers(Pty *pty)
{
    pty_type(pty, format("%.*s", (int)pty->held_length, pty->held));
    pty->held_length = 0;
}

VTermScreenCell pty_cell(Pty *pty, int column, int row)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(pty->screen, (VTermPos){row, column}, &cell);
    return cell;
}

char *pty_text(Pty *pty)
{
    int rows;
    int columns;
    vterm_get_size(pty->terminal, &rows, &columns);
    const size_t size = (size_t)rows * (4 * (size_t)columns + 1);
    char *text = keep(memory_zeroed(size + 1, 1));
    vterm_screen_get_text(pty->screen, text, size, (VTermRect){0, rows, 0, columns});
    return text;
}

static void await_presence(Pty *pty, const char *text, bool present)
{
    for (const double end = clock_now() + PATIENCE;
         (strstr(pty_text(pty), text) != NULL) != present; pty_pump(pty, 0.02))
        if (clock_now() > end)
            ck_abort_msg("waited in vain for '%s' to %s:\n%.3000s", text, present ? "show" : "go",
                         pty_text(pty));
}

void pty_await(Pty *pty, const char *text)
{
    await_presence(pty, text, true);
}

void pty_await_gone(Pty *pty, const char *text)
{
    await_presence(pty, text, false);
}

int pty_await_exit(Pty *pty)
{
    int status = 0;
    for (const double end = clock_now() + PATIENCE; waitpid(pty->child, &status, WNOHANG) == 0;
         pty_pump(pty, 0.01))
        if (clock_now() > end)
            ck_abort_msg("the program does not end:\n%.3000s", pty_text(pty));
    pty->child = 0;
    pty_pump(pty, 0.05);
    return status;
}

static bool is_undone(const Pty *pty, const char *on, const char *off)
{
    const char *last = NULL;
    for (const char *at = pty->raw; (at = strstr(at, on)); at++)
        last = at;
    return !last || strstr(last, off);
}

void pty_assert_restored(Pty *pty)
{
    struct termios modes;
    ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
    ck_assert_uint_eq(modes.c_lflag, pty->first_modes.c_lflag);
    ck_assert_uint_eq(modes.c_iflag, pty->first_modes.c_iflag);
    ck_assert_uint_eq(modes.c_oflag, pty->first_modes.c_oflag);
    ck_assert(is_undone(pty, "?1049h", "?1049l") && is_undone(pty, "?25l", "?25h"));
    ck_assert(is_undone(pty, "?1000h", "?1000l") && is_undone(pty, "?1002h", "?1002l") &&
              is_undone(pty, "?1006h", "?1006l"));
    /* Out of line mode, even a line without its end counts as waiting. */
    struct termios raw = modes;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &raw);
    int waiting = -1;
    ioctl(pty->slave, FIONREAD, &waiting);
    tcsetattr(pty->slave, TCSANOW, &modes);
    ck_assert_int_eq(waiting, 0);
}
