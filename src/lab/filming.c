#include "lab/filming.h"

#include "base/memory.h"
#include "base/output.h"
#include "base/scalar.h"
#include "render/image/movie.h"

#include <stdlib.h>

struct Filming {
    const History *history;
    Cursor cursor;
    Trails trails;
    Picture model;
    double until, spacing; /* s */
    size_t frames_made, frames;
    char path[PATH_MAX];
    Output output;
    Movie *movie;
};

Filming *filming_start(const Player *player, const Picture *model, ImageSpec spec, const char *path,
                       Error *error)
{
    const double until = player_time(player);
    const double spacing = movie_spacing(player_rules(player), model->speed);
    if (!movie_check(spec, movie_seconds(until, spacing), "play faster with +, and try again",
                     error))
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
    filming->frames = (size_t)ceil(until / spacing - STEP_SLACK) + 1; /* the last is the present */
    filming->movie = movie_open(spec, spacing, filming->output.stream);
    return filming;
}

static bool finish(Filming *filming, bool keep, Error *error)
{
    Error ignored;
    keep &= movie_close(filming->movie, keep ? error : &ignored);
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
    picture.trails = &filming->trails;
    movie_add(filming->movie, &picture);
    filming->frames_made++;
}

FilmingResult filming_work(Filming *filming, Error *error)
{
    Engine *engine = &filming->cursor.engine;
    const double frame_due =
        lesser((double)filming->frames_made * filming->spacing, filming->until);
    const double trail_due = trails_due(&filming->trails, engine, frame_due);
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
