/* One report of a run: when it looks at the world, and the hooks that print it. */
#ifndef CAROM_REPORT_REPORT_H
#define CAROM_REPORT_REPORT_H

#include "measure/meter.h"
#include "physics/engine.h"
#include "render/canvas.h"
#include "render/image/format.h"
#include "render/picture.h"
#include "scene/scene.h"

typedef struct Report Report;
typedef struct ReportOptions ReportOptions;

/* The options that not every report heeds. */
typedef enum {
    USES_FROM = 1 << 0,
    USES_EVERY = 1 << 1,
    USES_CELLS = 1 << 2,    /* the size and the glyphs of a frame */
    USES_TERMINAL = 1 << 3, /* as no report does */
    USES_DIGITS = 1 << 4,
    USES_CENTRE_FRAME = 1 << 5,
    USES_IMAGE = 1 << 6, /* its size and theme */
    USES_PLOT = 1 << 7,
    USES_SPEED = 1 << 8, /* so it sets its own time between samples, and each shows trails */
    USES_SHOW = 1 << 9,
    USES_BINS = 1 << 10,
    USES_ALONG = 1 << 11,
    USES_OF = 1 << 12,
    USES_ARROWS = 1 << 13,
} ReportUse;

/* Each hook may be NULL. */
typedef struct {
    const char *name, *meaning;
    void (*begin)(Report *report);
    double (*look)(Report *report); /* at 0, before each sample, and by the time it returns */
    void (*sample)(Report *report); /* at `from`, then each `every` */
    void (*impact)(Report *report, const Impact *impact);
    void (*end)(Report *report);
    void (*release)(Report *report); /* frees `state`, however the run ended */
    /* Takes `state` to or from a checkpoint, after `begin`. */
    void (*archive)(Report *report, Archive *archive);
    double (*spacing)(const ReportOptions *options, double step); /* if no `every` is given */
    Error (*warning)(const World *world); /* of what it leaves out; may be empty */
    unsigned formats;      /* a bit for each ImageFormat that it writes; 0 for text */
    unsigned uses;         /* of ReportUse */
    bool may_chart;        /* it is text, but a chart in a file that is named as a still image */
    bool takes_sweep;      /* it can be written from many runs */
    bool needs_sweep;      /* and only so, be it of one run */
    bool needs_end;        /* in advance, so a run with --stop is made once more to find that */
    bool shows_screen;     /* so it needs trails, and the pressure of the last moments */
    bool saves_balls;      /* so it may replace a file that has no more than they */
    bool saves_rules;      /* and those too */
    bool cannot_resume;    /* its state cannot be put in a checkpoint */
    bool samples_if_asked; /* without `every` it takes none */
    bool hears_snaps;      /* `impact` is told of strings that snap taut too */
} ReportKind;

extern const ReportKind report_kinds[]; /* ends with a NULL name */

/* What --solve or --fit has found, which a summary starts with. */
typedef struct {
    const char *name;
    double value;
} Finding;

struct ReportOptions {
    const ReportKind *kind;
    double from, until; /* s */
    double every;       /* s, or 0 for a step */
    double speed;       /* of playback */
    Figures figures;
    /* For a frame. */
    int columns, rows;
    Glyphs glyphs;
    Vectors vectors;
    bool vectors_chosen; /* else a picture of few balls has their velocities */
    Hints hints;
    ImageSpec image;
    const char *show, *plot;  /* names between commas, or NULL */
    const char *against, *of; /* each may be NULL */
    size_t bins;
    bool along_x;
    bool stops;      /* the run has a --stop */
    bool open_ended; /* so `until` is only the latest that it can end */
    const Finding *findings;
    size_t finding_count;
    const Misfit *misfit; /* of the scene's measured tracks */
};

struct Report {
    ReportOptions options;
    const Scene *scene;
    FILE *out;
    Engine *engine; /* shared with the other reports of the run */
    Meter *meter;   /* likewise */
    bool stopped;   /* by a condition */
    Gauge gauge;
    QuantityColumns columns;
    bool has_spin;
    double start_temperature; /* J, the balls' kT at time 0 */
    Trails trails;
    uint64_t samples, impacts;
    double due;      /* s; when report_take is next to be called */
    double look_due; /* s */
    void *state;     /* the kind's own */
    Error failure;   /* a hook sets it to give the report up */
};

/* Takes the world at time 0, before the engine does. */
Report *report_new(const ReportOptions *options, const Scene *scene, const World *world);
void report_free(Report *report);

/* Like the hooks, these leave any error in `failure`. */
void report_begin(Report *report, Engine *engine, Meter *meter, FILE *out);
void report_take(Report *report);
void report_impact(Report *report, const Impact *impact);

/* After all that was due, if a condition has ended the run. It takes a last sample there. */
void report_stop(Report *report, double time);

/* For meter_read. `of_moments`: pressure is that of the last moments, as in a plot. */
Instant report_instant(const Report *report, bool of_moments);

/* Like columns_parse, but blames the option of this name. */
bool report_parse_names(QuantityColumns *columns, const char *names, const char *option,
                        const World *world, Error *error);

/* Those of --plot, --show or the scene; NULL if there are none. */
const char *report_plotted_names(const ReportOptions *options, const Scene *scene);

static inline bool report_is_chart(const Report *report)
{
    return STILL_FORMATS & 1U << report->options.image.format;
}

/* The present moment, as the screen would first show it. */
Picture report_view(const Report *report);

/* Writes or reads how far it has got. */
void report_archive(Report *report, Archive *archive);

/* What to tell the reader of a run with this ledger; an empty message if all is well. */
Error report_warning(const Ledger *ledger);

#endif
