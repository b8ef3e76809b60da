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
static const double STALL = 0.5;   /* s; the program gives a silent terminal one second */

static void answer(const char *bytes, size_t length, void *user)
{
    Pty *pty = user;
    if (pty->abilities && bytes[length - 1] == 'c') {
        bytes = pty->abilities;
        length = strlen(bytes);
    }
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
    unsetenv("COLORTERM");
    unsetenv("TMUX");
    unsetenv("STY");
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

Pty *pty_start(const char *command, int columns, int rows)
{
    Pty *pty = memory_zeroed(1, sizeof *pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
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
    pty->last_read = clock_now();
    pty->child = fork();
    ck_assert_int_ge(pty->child, 0);
    if (pty->child == 0)
        become(pty, command);
    return pty;
}

void pty_close(Pty *pty)
{
    if (pty->child > 0) {
        kill(pty->child, SIGKILL); /* it may not lead a group yet */
        kill(-pty->child, SIGKILL);
        pty_await_exit(pty);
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

/* libvterm would print an APC string, so that is passed on as a DCS, which it drops. */
static void feed_terminal(Pty *pty, size_t start, size_t count)
{
    char *bytes = memory_copy(pty->raw + start, count, 1);
    for (size_t i = start == 0; i < count; i++)
        if (bytes[i] == '_' && pty->raw[start + i - 1] == '\033')
            bytes[i] = 'P';
    vterm_input_write(pty->terminal, bytes, count);
    free(bytes);
}

/* Returns whether anything came. */
static bool read_output(Pty *pty, int milliseconds)
{
    enum { CHUNK = 65536, SLOW_CHUNK = 64 };
    const bool ready = poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, milliseconds) > 0;
    pty->raw = memory_reserve(pty->raw, &pty->raw_capacity, pty->raw_length + CHUNK + 1, 1);
    const size_t most = pty->bytes_a_second > 0 ? SLOW_CHUNK : CHUNK;
    const ssize_t count = ready ? read(pty->master, pty->raw + pty->raw_length, most) : 0;
    if (count > 0) {
        if (pty->bytes_a_second > 0)
            usleep((useconds_t)(1e6 * (double)count / pty->bytes_a_second));
        feed_terminal(pty, pty->raw_length, (size_t)count);
        pty->raw_length += (size_t)count;
        pty->raw[pty->raw_length] = '\0';
    }
    const double now = clock_now();
    pty->stalled |= now - pty->last_read > STALL;
    pty->last_read = now;
    return count > 0;
}

size_t pty_pump(Pty *pty, double seconds)
{
    const size_t before = pty->raw_length;
    const double end = clock_now() + seconds;
    do
        read_output(pty, 2);
    while (clock_now() < end);
    return pty->raw_length - before;
}

double pty_deadline(void)
{
    return clock_now() + PATIENCE;
}

void pty_pump_before(Pty *pty, double deadline, const char *awaited)
{
    if (clock_now() > deadline)
        ck_abort_msg("waited in vain for %s:\n%.3000s", awaited, pty_text(pty));
    pty_pump(pty, 0.01);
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

double pty_number(Pty *pty, const char *label)
{
    const char *at = strstr(pty_text(pty), label);
    return at ? strtod(at + strlen(label), NULL) : NAN;
}

void pty_await(Pty *pty, const char *text)
{
    for (const double deadline = pty_deadline(); !strstr(pty_text(pty), text);)
        pty_pump_before(pty, deadline, format("'%s' to show", text));
}

void pty_await_gone(Pty *pty, const char *text)
{
    for (const double deadline = pty_deadline(); strstr(pty_text(pty), text);)
        pty_pump_before(pty, deadline, format("'%s' to go", text));
}

int pty_await_exit(Pty *pty)
{
    int status = 0;
    PTY_AWAIT(pty, waitpid(pty->child, &status, WNOHANG) == pty->child);
    pty->child = 0;
    PTY_AWAIT(pty, !read_output(pty, 0)); /* its last bytes */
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
    ck_assert_uint_eq(modes.c_cc[VINTR], pty->first_modes.c_cc[VINTR]);
    ck_assert(is_undone(pty, "?2004h", "?2004l"));
    ck_assert(is_undone(pty, "?1049h", "?1049l") && is_undone(pty, "?25l", "?25h"));
    ck_assert(is_undone(pty, "?1000h", "?1000l") && is_undone(pty, "?1002h", "?1002l") &&
              is_undone(pty, "?1006h", "?1006l"));
    /* Out of line mode, even a line without its end counts as waiting. */
    struct termios raw = modes;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &raw);
    const int waiting = poll(&(struct pollfd){pty->slave, POLLIN, 0}, 1, 0);
    tcsetattr(pty->slave, TCSANOW, &modes);
    /* The program rightly stops waiting for a terminal that has stalled. */
    ck_assert_msg(waiting == 0 || pty->stalled, "input is left over for the shell");
}
