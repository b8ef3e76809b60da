#include "lab/draw.h"

#include "lab/actions.h"
#include "lab/dialog_draw.h"
#include "render/panel.h"
#include "render/status.h"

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
