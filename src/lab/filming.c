#include "lab/filming.h"

#include "base/memory.h"
#include "base/output.h"
#include "base/scalar.h"
#include "render/camera.h"
#include "render/image/movie.h"
#include "render/image/still.h"

#include <stdlib.h>

struct Filming {
    const History *history;
    Cursor cursor;
    Trails trails;
    Picture model;
    ImageSpec spec;
    double from, until, spacing; /* s */
    size_t frames_made, frames;
    char path[PATH_MAX];
    Output output;
    Movie *movie; /* NULL for a strobe picture */
    Strobe strobe;
};

static const double STROBE_SECONDS = 3; /* of playing time */
enum { MOST_FLASHES = 25 };

Flashes filming_flashes(const Player *player, double speed)
{
    const double until = player_time(player);
    const double span = lesser(until, STROBE_SECONDS * speed * player_rules(player)->timescale);
    const double interval = span > 0 ? round_figure(span / MOST_FLASHES) : 1;
    return (Flashes){greater(until - floor(span / interval + STEP_SLACK) * interval, 0), interval};
}

static bool check_strobe(const World *world, Error *error)
{
    return world->count <= MOST_GHOSTS / MOST_FLASHES ||
           error_set(error, "a strobe picture takes at most %d balls", MOST_GHOSTS / MOST_FLASHES);
}

Filming *filming_start(const Player *player, const Picture *model, ImageSpec spec, const char *path,
                       Error *error)
{
    const double until = player_time(player);
    const bool is_movie = spec.format == IMAGE_GIF;
    const Flashes flashes = is_movie
                                ? (Flashes){0, movie_spacing(player_rules(player), model->speed)}
                                : filming_flashes(player, model->speed);
    const double spacing = flashes.interval;
    if (is_movie ? !movie_check(spec, movie_seconds(until, spacing),
                                "play faster with +, and try again", error)
                 : !check_strobe(model->world, error))
        return NULL;
    Filming *filming = memory_zeroed(1, sizeof *filming);
    snprintf(filming->path, sizeof filming->path, "%s", path);
    if (!output_open(&filming->output, filming->path, error)) {
        free(filming);
        return NULL;
    }
    filming->history = &player->history;
    filming->cursor = cursor_copy(&player->history.snapshots[0]);
    filming->model = *model;
    filming->until = until;
    filming->spacing = spacing;
    filming->spec = spec;
    filming->from = flashes.from;
    filming->strobe.interval = spacing;
    /* The last is the present. */
    filming->frames = (size_t)ceil((until - flashes.from) / spacing - STEP_SLACK) + 1;
    filming->movie = is_movie ? movie_open(spec, spacing, filming->output.stream) : NULL;
    return filming;
}

static bool finish(Filming *filming, bool keep, Error *error)
{
    Error ignored;
    filming->model.strobe = &filming->strobe;
    if (filming->movie)
        keep &= movie_close(filming->movie, keep ? error : &ignored);
    else if (keep)
        keep = still_write(filming->spec, &filming->model, 0, filming->output.stream, error);
    strobe_free(&filming->strobe);
    if (keep)
        keep = output_commit(&filming->output, error);
    else
        output_abandon(&filming->output);
    engine_free(&filming->cursor.engine);
    free(filming);
    return keep;
}

void filming_abandon(Filming *filming)
{
    finish(filming, false, NULL);
}

static void add_frame(Filming *filming)
{
    Picture picture = filming->model;
    picture.world = engine_world(&filming->cursor.engine);
    picture.engine = &filming->cursor.engine;
    picture.trails = &filming->trails;
    filming->frames_made++;
    if (filming->movie)
        movie_add(filming->movie, &picture);
    else if (filming->frames_made < filming->frames)
        strobe_expose(&filming->strobe, picture.world);
}

FilmingResult filming_work(Filming *filming, Error *error)
{
    Engine *engine = &filming->cursor.engine;
    const double frame_due =
        lesser(filming->from + (double)filming->frames_made * filming->spacing, filming->until);
    const double trail_due =
        filming->movie ? trails_due(&filming->trails, engine, frame_due) : HUGE_VAL;
    Run run = {.until = lesser(trail_due, frame_due),
               .last_tick = ANY_TICK,
               .last_work = engine_odometer(engine).work + WORK_SLICE};
    const RunResult result = history_run(filming->history, &filming->cursor, &run, error);
    if (result == RUN_ARRIVED && trail_due <= frame_due)
        trails_record(&filming->trails, engine_world(engine), trail_due);
    else if (result == RUN_ARRIVED)
        add_frame(filming);
    if (result != RUN_FAILED && filming->frames_made < filming->frames &&
        !ferror(filming->output.stream))
        return FILMING_GOES_ON;
    return finish(filming, result != RUN_FAILED, error) ? FILMING_SAVED : FILMING_FAILED;
}

double filming_progress(const Filming *filming)
{
    return (double)filming->frames_made / (double)filming->frames;
}
