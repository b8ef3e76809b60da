#include "lab/lab.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "lab/editor/things.h"
#include "physics/model/totals.h"
#include "scene/build.h"

#include <stdarg.h>
#include <stdlib.h>

static const double EARTH_GRAVITY = 9.8;
static const Work MISFIT_WORK = 200000000;      /* a second or two, past which it is not shown */
static const Area USUAL_STAGE = {0, 0, 80, 21}; /* for keys that come before the first frame */

/* The scene's own; else the Earth's, if that suits its scale; else one that does. */
static double usual_gravity(const Rules *rules)
{
    const double suiting = rules->size.y / (rules->timescale * rules->timescale);
    if (rules->gravity > 0)
        return rules->gravity;
    return suiting >= 1 && suiting <= 100 ? EARTH_GRAVITY
                                          : lesser(round_figure(suiting), LARGEST_MAGNITUDE / 100);
}

void lab_watch(Lab *lab, WatchRequest request)
{
    lab->watching = request;
    if (!request.show)
        request.show = settings_text(&lab->scene.world, KEY_SHOW);
    if (request.stop_count == 0 && lab->scene.measured.count > 0) {
        snprintf(lab->tracks_end, sizeof lab->tracks_end, "time>=%s",
                 number_exact(measurements_duration(&lab->scene.measured)).text);
        lab->tracks_stop = lab->tracks_end;
        request.stops = &lab->tracks_stop;
        request.stop_count = 1;
    }
    request.misfit = &lab->misfit.rms;
    player_watch(lab->player, &request);
}

static void start_player(Lab *lab, const Scene *scene, World *world)
{
    free(lab->misfit.residuals);
    lab->misfit = misfit_of(world, &scene->measured, MISFIT_WORK);
    player_free(lab->player);
    manometer_free(&lab->manometer);
    lab->manometer = manometer_new(&world->rules);
    const Totals totals = totals_of(world);
    lab->start_temperature = totals_temperature(world, &totals);
    lab->player = player_new(world);
    lab->hand = (Hand){0};
    lab->seeking = false;
    playback_rejoin(&lab->playback);
}

void lab_restart(Lab *lab, World *world)
{
    scene_build_contacts(&lab->scene, world);
    start_player(lab, &lab->scene, world);
    lab_watch(lab, lab->watching);
}

void lab_open(Lab *lab, Scene *scene, World *world)
{
    lab->usual_gravity = usual_gravity(&world->rules);
    start_player(lab, scene, world);
    scene_free(&lab->scene);
    lab->scene = *scene;
    *scene = (Scene){0};
    lab_watch(lab, (WatchRequest){0});
    const Figures figures = lab->view.figures;
    lab->view = FIRST_VIEW;
    lab->view.figures = figures;
    lab->layout.camera = (Camera){0};
    lab->drawing = (Drawing){0};
    journal_free(&lab->journal);
    lab->unsaved = (Unsaved){0};
    *lab->saved_as = *lab->exported_as = '\0';
    lab->opened_file = folder_stamp(lab->scene.path);
    lab->saved_file = (FileStamp){0};
    lab->saved_present = false;
    if (lab->scene.warning_count > 0)
        lab->notice = (Notice){.text = lab->scene.warnings[0],
                               .kind = NOTICE_PROBLEM,
                               .warnings = lab->scene.warning_count};
    else if (lab->notice.warnings > 0)
        lab->notice = (Notice){0};
}

Lab *lab_new(Scene *scene, World *world)
{
    Lab *lab = memory_zeroed(1, sizeof *lab);
    lab->playback = (Playback){.speed = 1};
    lab->glyphs = GLYPHS_ASCII;
    lab->image = USUAL_IMAGE;
    lab->layout = (Layout){.viewport = USUAL_STAGE, .cell_aspect = USUAL_CELL_ASPECT};
    lab->changed = true;
    lab_open(lab, scene, world);
    return lab;
}

void lab_free(Lab *lab)
{
    player_free(lab->player);
    manometer_free(&lab->manometer);
    scene_free(&lab->scene);
    menu_free(&lab->menu);
    journal_free(&lab->journal);
    free(lab->misfit.residuals);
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

bool lab_refuse(Lab *lab, const Error *error)
{
    lab_notify(lab, NOTICE_PROBLEM, "%s", error->message);
    return false;
}

bool lab_has_been_drawn(const Lab *lab)
{
    return lab->layout.camera.scale.x > 0;
}

uint32_t lab_selected(const Lab *lab)
{
    return lab->view.selected == NO_BALL
               ? NO_INDEX
               : world_find(player_world(lab->player), lab->view.selected);
}

BallId lab_selected_id(const Lab *lab)
{
    return lab_selected(lab) == NO_INDEX ? NO_BALL : lab->view.selected;
}

Thing lab_selection(const Lab *lab)
{
    const Thing part = lab->drawing.part;
    if (lab_selected(lab) != NO_INDEX)
        return (Thing){THING_BALL, lab->view.selected};
    return part.kind != THING_NONE && apparatus_find(&player_world(lab->player)->apparatus, part)
               ? part
               : NO_THING;
}

void lab_select(Lab *lab, Thing thing)
{
    lab->view.selected = thing.kind == THING_BALL ? thing.id : NO_BALL;
    lab->drawing.part = thing.kind != THING_BALL && lab->drawing.on ? thing : NO_THING;
}

bool lab_is_running(const Lab *lab)
{
    return !lab->playback.paused && !lab->seeking && lab->dialog.kind == DIALOG_NONE;
}

double lab_rate(const Lab *lab)
{
    return lab->playback.speed * player_rules(lab->player)->timescale;
}
