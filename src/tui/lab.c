#include "tui/lab.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "render/panel.h"
#include "render/status.h"
#include "tui/actions.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. */
static const double NOTICEABLE_WAIT = 0.08;
static const double NOTICE_LIFE = 4;

static const double EARTH_GRAVITY = 9.8;

/* The scene's own; else the Earth's, if that suits its scale; else one that does. */
static double usual_gravity(const Rules *rules)
{
    const double suiting = rules->size.y / (rules->timescale * rules->timescale);
    if (rules->gravity > 0)
        return rules->gravity;
    return suiting >= 1 && suiting <= 100 ? EARTH_GRAVITY
                                          : lesser(round_figure(suiting), LARGEST_MAGNITUDE / 100);
}

void lab_restart(Lab *lab, World *world)
{
    player_free(lab->player);
    lab->player = player_new(world);
    lab->hand = (Hand){0};
    lab->seeking = false;
    playback_rejoin(&lab->playback);
}

void lab_open(Lab *lab, Scene *scene, World *world)
{
    lab->usual_gravity = usual_gravity(&world->rules);
    lab_restart(lab, world);
    scene_free(&lab->scene);
    lab->scene = *scene;
    *scene = (Scene){0};
    lab->view = FIRST_VIEW;
    lab->unsaved = (Unsaved){0};
    *lab->saved_as = '\0';
}

Lab *lab_new(const TuiOptions *options, Scene *scene, World *world)
{
    Lab *lab = memory_zeroed(1, sizeof *lab);
    lab->playback = (Playback){.paused = options->paused, .speed = options->speed};
    lab->glyphs = options->glyphs == GLYPHS_AUTO ? GLYPHS_ASCII : options->glyphs;
    lab->changed = true;
    lab_open(lab, scene, world);
    return lab;
}

void lab_free(Lab *lab)
{
    player_free(lab->player);
    scene_free(&lab->scene);
    free(lab);
}

void lab_notify(Lab *lab, NoticeKind kind, const char *format, ...)
{
    char text[sizeof lab->notice.text.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lab->notice = (Notice){.kind = kind};
    error_set(&lab->notice.text, "%s", text);
}

bool lab_command(Lab *lab, const Command *command)
{
    Error error;
    if (player_command(lab->player, command, &error))
        return true;
    lab_notify(lab, NOTICE_PROBLEM, "%s", error.message);
    return false;
}

uint32_t lab_selected(const Lab *lab)
{
    return lab->view.selected == NO_BALL
               ? NO_INDEX
               : world_find(player_world(lab->player), lab->view.selected);
}

bool lab_is_running(const Lab *lab)
{
    return !lab->playback.paused && !lab->seeking && lab->dialog.kind == DIALOG_NONE;
}

bool lab_is_busy(const Lab *lab)
{
    return lab->player->task != TASK_NONE || lab->player->path.behind || lab->waiting_count > 0;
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

static void handle(Lab *lab, const Event *event, double now)
{
    Player *player = lab->player;
    const size_t commands = player->present.next_command;
    if (!lab->seeking)
        player_stop(player);
    if (event->kind == EVENT_KEY) {
        *lab->notice.text.message = '\0';
        hand_let_go(lab); /* a release outside the window may never come */
    }
    if (lab->dialog.kind != DIALOG_NONE && event->kind == EVENT_KEY)
        dialog_take_key(lab, event->key);
    else if (event->kind == EVENT_KEY)
        actions_run(lab, event->key);
    else if (lab->dialog.kind == DIALOG_NONE)
        hand_take_event(lab, event, now);
    else
        dialog_take_mouse(lab, event);

    player = lab->player; /* a restart replaces it */
    if (!lab->seeking) {
        lab->seeking_since = now;
        lab->commands_before_seeking = commands;
    }
    lab->seeking = player->task != TASK_NONE;
    const BallId traced = lab->view.trails ? lab->view.selected : NO_BALL;
    if (player->path.ball != traced)
        path_start(&player->path, &player->history, traced);
    lab->changed = true;
}

void lab_take_event(Lab *lab, const Event *event, double now)
{
    const bool kept_waiting = is_slow_to_arrive(lab, now) && event->kind == EVENT_KEY;
    const WhileBusy manner = kept_waiting ? actions_while_busy(event->key) : BUSY_WAITS;
    /* Behind other keys, q or a space may be part of a name that is being typed ahead. */
    if (manner == BUSY_INTERRUPTS && (lab->waiting_count == 0 || event->key == PRESS_ESCAPE)) {
        player_stop(lab->player);
        lab->seeking = false;
        lab->waiting_count = 0;
    }
    const bool may_pass =
        manner == BUSY_PASSES || (kept_waiting && lab->dialog.kind == DIALOG_HELP);
    if (lab->waiting_count == 0 && (!lab->seeking || may_pass))
        handle(lab, event, now);
    else if (lab->waiting_count < MOST_WAITING)
        lab->waiting[lab->waiting_count++] = *event;
}

void lab_advance(Lab *lab, double now)
{
    if (!lab_is_running(lab)) {
        playback_rejoin(&lab->playback);
        return;
    }
    hand_tick(lab, now);
    const double elapsed = playback_advance(&lab->playback, player_time(lab->player),
                                            player_rules(lab->player)->timescale, now);
    player_play_to(lab->player, lab->playback.goal);
    lab->notice.played += elapsed;
    if (lab->notice.played > NOTICE_LIFE)
        *lab->notice.text.message = '\0';
}

void lab_work(Lab *lab, double now)
{
    Player *player = lab->player;
    Error error;
    lab->changed = true;
    if (!player_work(player, &error)) {
        lab_notify(lab, NOTICE_PROBLEM, "%s", error.message);
        lab->playback.paused = true;
    }
    if (player->task != TASK_NONE)
        return;
    if (lab->seeking && player->present.next_command < lab->commands_before_seeking)
        lab_notify(lab, NOTICE_NEWS,
                   "this is before your last change, which comes again as time runs on");
    lab->seeking = false;
    if (lab->waiting_count > 0) {
        const Event event = lab->waiting[0];
        memmove(lab->waiting, lab->waiting + 1, --lab->waiting_count * sizeof event);
        handle(lab, &event, now);
    } else if (player->path.behind) {
        path_catch_up(&player->path, &player->history, player_time(player));
    }
}

void lab_draw(Lab *lab, Canvas *canvas)
{
    Player *player = lab->player;
    Picture picture = {
        .world = player_world(player),
        .solver = engine_solver(&player->present.engine),
        .title = scene_title(&lab->scene),
        .about = settings_text(&lab->scene.world, KEY_ABOUT),
        .view = lab->view,
        .grabbed = lab->hand.ball,
        .trails = &player->trails,
        .totals = &player->totals,
        .path = &player->path.log,
        .card = player->card.number > 0 && lab->dialog.kind != DIALOG_FORM ? &player->card : NULL,
        .inspecting = !lab->hand.moved &&
                      (lab->dialog.kind == DIALOG_NONE || lab->dialog.kind == DIALOG_LINE),
        .paused = !lab_is_running(lab),
        .speed = lab->playback.speed,
        .achieved_speed = lab_is_running(lab) ? lab->playback.achieved : 0,
        .hints = lab->dialog.kind == DIALOG_NONE ? actions_hints(lab) : dialog_hints(&lab->dialog),
    };
    lab->layout = screen_draw(canvas, &picture);
    if (lab->dialog.kind != DIALOG_NONE)
        dialog_draw(lab, canvas);
    const Area above_status = {0, 0, canvas->columns, canvas->rows - status_rows(canvas->rows)};
    if (lab->seeking)
        panel_draw_notice(canvas, above_status, INK_ACCENT, "working; Esc stops");
    else
        panel_draw_notice(canvas, above_status,
                          lab->notice.kind == NOTICE_PROBLEM ? INK_ALERT : INK_ACCENT,
                          lab->notice.text.message);
}
