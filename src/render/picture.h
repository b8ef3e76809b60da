/* Everything that one frame shows. */
#ifndef CAROM_RENDER_PICTURE_H
#define CAROM_RENDER_PICTURE_H

#include "physics/collide/impact.h"
#include "render/shapes/strobe.h"
#include "timeline/misfit.h"
#include "timeline/records.h"
#include "timeline/trails.h"

typedef enum {
    VECTORS_NONE,
    VECTORS_VELOCITY,
    VECTORS_MOMENTUM,
    VECTORS_FORCES,
    VECTORS_KINDS
} Vectors;
typedef enum {
    PLOT_NONE,
    PLOT_SHOWN, /* one for each dimension of the quantities that were asked for */
    PLOT_LAST_SHOWN = PLOT_SHOWN + LOG_VALUES - 1,
    PLOT_TRACKS_X,
    PLOT_RESIDUALS_X,
    PLOT_TRACKS_Y,
    PLOT_RESIDUALS_Y,
    PLOT_PRESSURE,
    PLOT_PROBE_BALLS,
    PLOT_PROBE_TEMPERATURE,
    PLOT_SPEEDS,
    PLOT_ENERGY,
    PLOT_MOMENTUM,
    PLOT_VX,
    PLOT_VY,
    PLOT_X,
    PLOT_Y,
    PLOT_KINDS
} Plot;

/* How numbers are given. It outlasts the scene. */
typedef struct {
    int digits;        /* significant, in reports and on the card; or ALL_DIGITS, for the usual */
    bool centre_frame; /* motion is that about the centre of mass */
    bool hidden;       /* what comes of a collision is left to be predicted */
} Figures;

/* What the user has chosen to see. */
typedef struct {
    double zoom; /* 1 shows everything */
    Vec2 centre; /* m, while zoomed in */
    bool follow; /* the selected ball, or else the centre of mass */
    bool trails, centre_of_mass;
    bool by_speed; /* colours stand for speeds */
    bool ruler;
    Vectors vectors;
    Plot plot; /* the first of the page that is shown */
    BallId selected;
    bool table; /* of the balls */
    Figures figures;
} View;

#define FIRST_VIEW ((View){.zoom = 1, .trails = true})

/* A key and what it does. */
typedef struct {
    const char *keys, *meaning;
    int priority; /* on a narrow screen, the lowest go first */
} Hint;

typedef struct {
    Hint items[10];
    size_t count;
} Hints;

typedef struct {
    const World *world;
    Solver solver;
    double start_temperature; /* J, the balls' kT at time 0; NaN if there were too few */
    const char *title, *about;
    View view;
    BallId grabbed;
    uint32_t selected_link; /* its id, or 0 */
    /* Any of these may be NULL. */
    Engine *engine; /* of the world, for its forces */
    const Trails *trails;
    const Records *records;
    const Log *path;
    const Impact *card;
    const Strobe *strobe;
    const Measurements *measured;
    const Misfit *misfit; /* from those, if it is known for this very run */
    bool as_fitted;       /* nothing has changed the run since its fit */
    bool as_image;        /* the world's cells are left for an image to show in */
    bool inspecting;      /* show the selected ball's numbers */
    bool paused;
    double speed;          /* asked for */
    double achieved_speed; /* 0 unless the scene is too heavy to keep up */
    Hints hints;
} Picture;

/* Lays any measured tracks over it. `misfit` may be NULL. */
static inline void picture_compare(Picture *picture, const Measurements *measured,
                                   const Misfit *misfit)
{
    picture->measured = measurements_if_any(measured);
    picture->misfit = misfit && misfit->residuals ? misfit : NULL;
}

/* Where a view that is zoomed in, or follows, is to be centred. */
static inline Vec2 picture_focus(const Picture *picture, Vec2 centre_of_mass)
{
    if (!picture->view.follow)
        return picture->view.centre;
    const uint32_t selected = world_find(picture->world, picture->view.selected);
    return selected == NO_INDEX ? centre_of_mass : picture->world->balls[selected].position;
}

/* Until the first collision the numbers are the question, and so are shown. */
static inline bool picture_hides_results(const Picture *picture)
{
    return picture->view.figures.hidden && ledger_impacts(&picture->world->ledger) > 0;
}

#endif
