#include "tui/terminal.h"

#include "base/scalar.h"
#include "lab/event.h"
#include "render/canvas.h"
#include "tui/curses.h"
#include "tui/rescue.h"
#include "tui/terminfo.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Presses, drags, and the format that reaches past column 223. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1002l\033[?1000l";
static const char PASTE_MARKS_ON[] = "\033[?2004h";
static const char PASTE_MARKS_OFF[] = "\033[?2004l";
static const char QUERY[] = "\033[5n";
enum { DIRECT_COLORS = 1 << 24 };

void terminal_send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

static bool refuse(const char *cause, Error *error)
{
    return error_set(
        error, "%s; over SSH use ssh -t, or print numbers instead with --report summary", cause);
}

static bool start_curses(Terminal *terminal, Error *error)
{
    use_env(false); /* exported LINES and COLUMNS would freeze the size */
    use_tioctl(true);
    Error cause = {.message = "curses cannot start"};
    const char *name = terminfo_choose(&cause);
    terminal->screen = name ? newterm(name, stdout, terminal->keyboard) : NULL;
    return terminal->screen || refuse(cause.message, error);
}

/* GNU screen passes the variable on, but not the colours. */
static bool claims_direct_color(void)
{
    const char *claim = getenv("COLORTERM");
    return claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           !getenv("STY");
}

static Depth choose_depth(const TuiOptions *options)
{
    const char *no_color = getenv("NO_COLOR");
    if (!options->color || (no_color && *no_color) || !has_colors() || start_color() != OK ||
        COLORS < 8 || (options->theme == THEME_TERMINAL && use_default_colors() != OK))
        return DEPTH_NONE;
    if (COLORS >= DIRECT_COLORS || claims_direct_color())
        return DEPTH_DIRECT;
    return COLORS >= 256 ? DEPTH_256 : DEPTH_8;
}

static Glyphs choose_glyphs(const TuiOptions *options)
{
    if (glyphs_are_cells(options->glyphs))
        return options->glyphs;
    /* The fonts of the Linux console and of a real VT have no quadrants or braille. */
    const char *name = termname();
    const bool poor_font = strncmp(name, "linux", 5) == 0 ||
                           (strncmp(name, "vt", 2) == 0 && isdigit((unsigned char)name[2]));
    return options->unicode && !poor_font ? GLYPHS_QUAD : GLYPHS_ASCII;
}

/* Ctrl-S would stop the output, and Ctrl-C must come in its turn among the keys. */
static void claim_control_keys(void)
{
    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    if (modes.c_cc[VINTR] == PRESS_INTERRUPT)
        modes.c_cc[VINTR] = _POSIX_VDISABLE;
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

bool terminal_is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDOUT_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

bool terminal_open(Terminal *terminal, const TuiOptions *options, Error *error)
{
    *terminal = (Terminal){.mouse = options->mouse};
    if (isatty(STDOUT_FILENO))
        terminal->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal->keyboard)
        return refuse("there is no terminal to draw on", error);
    rescue_remember_modes();
    if (!start_curses(terminal, error)) {
        terminal_close(terminal);
        return false;
    }
    const char *const reset_sequences[] = {options->mouse ? MOUSE_OFF : "",
                                           PASTE_MARKS_OFF,
                                           "\033[m",
                                           capability("cnorm"),
                                           capability("rmcup"),
                                           NULL};
    rescue_arm(fileno(terminal->keyboard), reset_sequences);
    cbreak();
    noecho();
    nonl();
    noqiflush(); /* or Ctrl-Z would discard the answers that are being counted */
    typeahead(-1);
    claim_control_keys();
    terminal->look = (Look){
        .glyphs = choose_glyphs(options), .depth = choose_depth(options), .theme = options->theme};
    return true;
}

void terminal_close(Terminal *terminal)
{
    rescue_disarm();
    if (terminal->screen)
        delscreen(terminal->screen);
    if (terminal->keyboard != stdin)
        fclose(terminal->keyboard);
}

void terminal_measure(Terminal *terminal)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0)
        resize_term(int_min(size.ws_row, MOST_CANVAS_SIDE), int_min(size.ws_col, MOST_CANVAS_SIDE));
    terminal->columns = COLS;
    terminal->rows = LINES;
    terminal->cell = (CellSize){size.ws_xpixel / COLS, size.ws_ypixel / LINES};
    /* Some terminals report pixel sizes that are made up. */
    const double aspect =
        size.ws_xpixel > 0 ? (double)size.ws_ypixel * COLS / ((double)size.ws_xpixel * LINES) : 0;
    terminal->look.cell_aspect = aspect > 1.6 && aspect < 2.6 ? aspect : USUAL_CELL_ASPECT;
}

void terminal_query(void)
{
    terminal_send(QUERY);
}

void terminal_stop_mouse(const Terminal *terminal)
{
    if (terminal->mouse)
        terminal_send(MOUSE_OFF);
}

void terminal_leave(void)
{
    terminal_send(PASTE_MARKS_OFF);
    flushinp();
    endwin();
}

void terminal_take_keyboard(void)
{
    reset_prog_mode();
}

void terminal_take_screen(Terminal *terminal)
{
    terminal_measure(terminal);
    refresh();
    leaveok(stdscr, curs_set(0) != ERR); /* a cursor that cannot be hidden is kept in a corner */
    terminal_send(PASTE_MARKS_ON);
    if (terminal->mouse)
        terminal_send(MOUSE_ON);
}
