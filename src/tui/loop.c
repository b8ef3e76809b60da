#include "tui/loop.h"

#include "base/clock.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "lab/action/actions.h"
#include "lab/action/export.h"
#include "lab/idle.h"
#include "lab/update.h"
#include "tui/display.h"
#include "tui/input.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

/* In seconds. */
static const double LONGEST_WORK = 0.025;  /* before keys are looked at again */
static const double LONGEST_SLEEP = 0.025; /* while running, so that physics keeps real time */

static const double LONGEST_REST = 0.05; /* after an image */

static const double REST_OVER_WORK = 1.5; /* so that images take well under half of a core */
enum { GRACE_SECONDS = 4 };               /* to hand the terminal back in the usual way */

static volatile sig_atomic_t resized, suspended, continued;

typedef struct {
    Terminal terminal;
    Input input;
    double last_byte; /* s */
    Pacer pacer;
    Display display;
    Lab *lab;
    bool urgent;  /* the user is waiting to see a key's effect */
    bool leaving; /* only answers matter now */
    bool hung_up;
} Session;

static void note_signal(int number)
{
    *(number == SIGWINCH ? &resized : number == SIGTSTP ? &suspended : &continued) = true;
}

static void on_event(void *context, const Event *event)
{
    Session *session = context;
    if (event->kind == EVENT_ANSWER) {
        pacer_answered(&session->pacer, clock_now());
    } else if (event_is_answer(event)) {
        continued |= graphics_take_answer(&session->display.graphics, event);
    } else if (!session->leaving) {
        continued |= event->kind == EVENT_KEY && event->key == PRESS_REDRAW;
        session->urgent |= event->kind == EVENT_KEY;
        lab_take_event(session->lab, event, clock_now());
    }
}

/* Signals are held back until the wait begins, so that none is missed by an endless one. */
static bool wait_for_keyboard(const Session *session, double seconds)
{
    const int keyboard = fileno(session->terminal.keyboard);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keyboard, &readable);
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    if (!session->leaving && (resized || suspended || continued || signals_ending()))
        seconds = 0;
    const double finite = clamp(seconds, 0, 1e6);
    const struct timespec timeout = {(time_t)finite, (long)((finite - floor(finite)) * 1e9)};
    const int ready =
        pselect(keyboard + 1, &readable, NULL, NULL, isinf(seconds) ? NULL : &timeout, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready > 0;
}

static void read_input(Session *session, double until)
{
    Input *input = &session->input;
    input->owed = pacer_awaits_answer(&session->pacer);
    const double overdue = session->last_byte + (!input->paused   ? ESCAPE_DELAY
                                                 : !input->silent ? input_patience(input)
                                                                  : HUGE_VAL);
    if (!wait_for_keyboard(session, lesser(until, overdue) - clock_now())) {
        if (clock_now() >= overdue)
            (input->paused ? input_give_up : input_time_out)(input, on_event, session);
        return;
    }
    unsigned char bytes[4096];
    const ssize_t count = read(fileno(session->terminal.keyboard), bytes, sizeof bytes);
    session->hung_up = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    session->last_byte = clock_now();
    input_feed(input, bytes, count > 0 ? (size_t)count : 0, on_event, session);
}

static void follow_with_query(Session *session, double now, double bytes)
{
    if (pacer_sent(&session->pacer, now, bytes))
        terminal_query();
}

/* Touching the terminal from the background would stop it too, but inside a call that is restarted
 * after every signal, so that `kill` would never end it. */
static void wait_for_foreground(void)
{
    for (continued = true; continued && terminal_is_in_background();) {
        continued = false; /* and stays so if it cannot be stopped */
        kill(0, SIGTTOU);
        signals_obey();
    }
}

/* An answer to a query with nothing before it gives the link's bare round trip. Even clearing the
 * screen takes thousands of bytes on some terminals. */
static void take_terminal(Session *session, double fps)
{
    session->pacer = pacer_new(fps);
    terminal_take_keyboard();
    follow_with_query(session, clock_now(), 0);
    terminal_take_screen(&session->terminal);
    session->pacer.next_slot = 0;
    session->leaving = false;
}

/* The last query also flushes out the mouse reports that were sent before it. */
static void hand_back(Session *session)
{
    session->leaving = true;
    display_reset(&session->display);
    terminal_stop_mouse(&session->terminal);
    follow_with_query(session, clock_now(), 0);
    const double deadline = clock_now() + pacer_drain_timeout(&session->pacer, clock_now());
    while (session->pacer.in_flight > 0 && !session->hung_up && clock_now() < deadline)
        read_input(session, deadline);
    terminal_leave();
}

static void attend_to_signals(Session *session, double fps)
{
    if (suspended) {
        suspended = false;
        hand_back(session);
        signals_handle(SIGTSTP, SIG_DFL);
        raise(SIGTSTP);
        signals_handle(SIGTSTP, note_signal);
        signals_obey(); /* it was killed while stopped, and the terminal is the shell's */
        wait_for_foreground();
        take_terminal(session, fps);
        continued = true;
    }
    if (resized && graphics_ask_again(&session->display.graphics))
        follow_with_query(session, clock_now(), 0);
    if (resized || continued) {
        resized = continued = false;
        terminal_measure(&session->terminal);
        display_reset(&session->display);
        session->lab->changed = true;
    }
}

static void send_frame(Session *session)
{
    Pacer *pacer = &session->pacer;
    const clock_t begun = clock();
    const double bytes = display_frame(&session->display, session->lab, &session->terminal, pacer);
    const double work = (double)(clock() - begun) / CLOCKS_PER_SEC;
    const double now = clock_now();
    if (bytes >= 0)
        follow_with_query(session, now, bytes);
    else
        pacer->next_slot = now + pacer->interval;
    if (session->display.encoder)
        pacer->next_slot =
            greater(pacer->next_slot, now + lesser(REST_OVER_WORK * work, LONGEST_REST));
    session->urgent = false;
    idle_review(session->lab);
}

static double next_frame(const Session *session)
{
    const double due = lab_wants_frame(session->lab, clock_now())
                           ? 0
                           : display_due(&session->display, session->lab, &session->pacer);
    return greater(due, pacer_next_frame(&session->pacer, session->urgent));
}

static double next_wake(const Session *session)
{
    if (lab_is_busy(session->lab))
        return 0;
    if (!lab_is_running(session->lab))
        return next_frame(session);
    const double idle_until = playback_idle_until(&session->lab->playback);
    if (idle_until > 0)
        return lesser(next_frame(session), idle_until);
    return lesser(pacer_next_frame(&session->pacer, session->urgent), clock_now() + LONGEST_SLEEP);
}

bool tui_run(const TuiOptions *options, Scene *scene, World *world, Error *error)
{
    /* Before curses starts, or it would put in handlers of its own. */
    signals_catch_endings(GRACE_SECONDS);
    signals_handle(SIGWINCH, note_signal);
    signals_handle(SIGTSTP, note_signal);
    signals_handle(SIGCONT, note_signal);
    wait_for_foreground();
    Session session = {0};
    Lab *lab = session.lab = lab_new(scene, world);
    lab->playback = (Playback){.paused = options->paused, .speed = options->speed};
    lab_watch(lab, options->watch);
    if (*options->notice.message)
        lab_notify(lab, NOTICE_NEWS, "%s", options->notice.message);
    lab->view.figures = options->figures;
    lab->view.vectors = options->vectors;
    lab->image = options->image;
    if (!terminal_open(&session.terminal, options, error)) {
        lab_free(lab);
        return false;
    }
    lab->glyphs = options->glyphs == GLYPHS_PIXELS ? GLYPHS_PIXELS : session.terminal.look.glyphs;
    take_terminal(&session, options->fps);

    while (!lab->quit && !session.hung_up && !signals_ending()) {
        attend_to_signals(&session, options->fps);
        lab_advance(lab, clock_now());
        for (const double deadline = clock_now() + LONGEST_WORK;
             lab_is_busy(lab) && clock_now() < deadline;)
            lab_work(lab, clock_now());
        if (clock_now() >= next_frame(&session))
            send_frame(&session);
        if (!lab->quit)
            read_input(&session, next_wake(&session));
    }

    export_stop(lab);
    hand_back(&session);
    if (lab->interrupted)
        kill(0, SIGINT); /* as the terminal would have, so that a script stops too */
    terminal_close(&session.terminal);
    display_free(&session.display);
    lab_free(lab);
    return true;
}

Hints tui_first_hints(void)
{
    return actions_plain_hints();
}
