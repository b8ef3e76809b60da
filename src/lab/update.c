#include "lab/update.h"

#include "base/scalar.h"
#include "lab/action/actions.h"
#include "lab/action/export.h"
#include "lab/editor/hand.h"
#include "lab/editor/tools.h"
#include "lab/idle.h"

#include <string.h>

/* In seconds. */
static const double NOTICEABLE_WAIT = 0.08;
static const double NOTICE_LIFE = 4;

bool lab_is_busy(const Lab *lab)
{
    return lab->player->task != TASK_NONE || lab->player->path.behind || lab->waiting_count > 0 ||
           lab->filming;
}

static bool is_slow_to_arrive(const Lab *lab, double now)
{
    return lab->seeking && now > lab->seeking_since + NOTICEABLE_WAIT;
}

/* A quick rewind shows only where it ends, not the replay that leads there. */
bool lab_wants_frame(const Lab *lab, double now)
{
    return lab->changed && (!lab->seeking || is_slow_to_arrive(lab, now));
}

static void take_key(Lab *lab, const Event *event)
{
    *lab->notice.text.message = '\0';
    hand_let_go(lab); /* a release outside the window may never come */
    if (event->kind == EVENT_PASTE && !dialog_typing(&lab->dialog))
        lab_notify(lab, NOTICE_PROBLEM, "pasted text is taken only where you can type, as after :");
    else if (lab->dialog.kind != DIALOG_NONE)
        dialog_take_key(&lab->dialog, lab, event->key);
    else if (!tools_take_key(lab, event->key))
        actions_run(lab, event->key);
    if (lab->dialog.kind != DIALOG_PROGRESS)
        export_stop(lab);
    const Field *field = dialog_typing(&lab->dialog);
    if (field && field->overflowed && !*lab->notice.text.message)
        lab_notify(lab, NOTICE_PROBLEM, "there is no room for more text");
}

static void trace_selected(Lab *lab)
{
    Player *player = lab->player;
    const BallId traced = lab->view.trails ? lab->view.selected : NO_BALL;
    if (player->path.ball != traced)
        path_start(&player->path, &player->history, traced);
}

/* The selection and the hand pass to the ball that theirs has stuck to. */
static void pass_to_joint_ball(Lab *lab, BallId joint)
{
    if (lab->hand.ball == lab->view.selected)
        lab->hand.ball = joint;
    lab->view.selected = joint;
    trace_selected(lab);
}

static void dispatch(Lab *lab, const Event *event, double now)
{
    Player *player = lab->player;
    const size_t commands = player->present.next_command;
    if (!lab->seeking)
        player_stop(player);
    if (event->kind == EVENT_KEY || event->kind == EVENT_PASTE)
        take_key(lab, event);
    else if (lab->dialog.kind != DIALOG_NONE)
        dialog_take_mouse(&lab->dialog, lab, event);
    else if (!tools_take_mouse(lab, event))
        hand_take_event(lab, event, now);

    player = lab->player; /* a restart replaces it */
    if (!lab->seeking) {
        lab->seeking_since = now;
        lab->commands_before_seeking = commands;
    }
    lab->seeking = player->task != TASK_NONE;
    manometer_follow(&lab->manometer, player);
    trace_selected(lab);
    idle_end(lab);
    lab->changed = true;
}

void lab_take_event(Lab *lab, const Event *event, double now)
{
    const bool kept_waiting = is_slow_to_arrive(lab, now) && event->kind == EVENT_KEY;
    const WhileBusy while_busy = kept_waiting ? actions_while_busy(event->key) : BUSY_WAITS;
    /* Behind other keys, q or a space may be part of a name that is being typed ahead. */
    if (while_busy == BUSY_INTERRUPTS &&
        (lab->waiting_count == 0 || event->key == PRESS_ESCAPE || event->key == PRESS_INTERRUPT)) {
        player_stop(lab->player);
        lab->seeking = false;
        lab->waiting_count = 0;
    }
    const bool may_pass =
        while_busy == BUSY_PASSES || (kept_waiting && lab->dialog.kind == DIALOG_HELP);
    if (lab->waiting_count == 0 && (!lab->seeking || may_pass))
        dispatch(lab, event, now);
    else if (lab->waiting_count < MOST_WAITING)
        lab->waiting[lab->waiting_count++] = *event;
}

void lab_advance(Lab *lab, double now)
{
    if (!lab_is_running(lab)) {
        playback_rejoin(&lab->playback);
        return;
    }
    if (now < playback_idle_until(&lab->playback))
        return;
    hand_tick(lab, now);
    const double elapsed = playback_advance(&lab->playback, player_time(lab->player),
                                            player_rules(lab->player)->timescale, now);
    player_play_to(lab->player, lab->playback.goal);
    lab->notice.played += elapsed;
    if (lab->notice.played > NOTICE_LIFE * greater(1, (double)lab->notice.warnings))
        *lab->notice.text.message = '\0';
}

void lab_work(Lab *lab, double now)
{
    Player *player = lab->player;
    Error error;
    lab->changed = true;
    if (lab->filming && lab->waiting_count == 0) {
        export_work(lab);
        return;
    }
    player->followed = lab->view.selected;
    if (!player_work(player, &error)) {
        lab_refuse(lab, &error);
        lab->playback.paused = true;
    }
    if (player->stopped_at) {
        lab_notify(lab, NOTICE_NEWS, "stopped, as %s; space goes on",
                   player->stopped_at == lab->tracks_end ? "the tracks end here"
                                                         : player->stopped_at);
        lab->playback.paused = true;
        player->stopped_at = NULL;
    }
    if (player->followed != lab->view.selected)
        pass_to_joint_ball(lab, player->followed);
    manometer_follow(&lab->manometer, player);
    if (player->task != TASK_NONE)
        return;
    if (lab->seeking && player->present.next_command < lab->commands_before_seeking &&
        player->present.next_command < player->history.command_count)
        lab_notify(lab, NOTICE_NEWS,
                   "this is before your last change, which comes again as time runs on");
    lab->seeking = false;
    if (lab->waiting_count > 0) {
        const Event event = lab->waiting[0];
        memmove(lab->waiting, lab->waiting + 1, --lab->waiting_count * sizeof event);
        dispatch(lab, &event, now);
    } else if (player->path.behind) {
        path_catch_up(&player->path, &player->history, player_time(player));
    }
}
