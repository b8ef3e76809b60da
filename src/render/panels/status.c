#include "render/panels/status.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/motion.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { MOST_ITEMS = 32, MOST_LISTED_MASSES = 8, LONGEST_TITLE = 24, ESSENTIAL = 100 };

static const double LEAST_COMPONENT = 1e-6; /* of the momentum; any less is shown as none */

/* Ways to write the line of masses and energy, from the longest. */
typedef enum { DETAIL_ROOMY, DETAIL_TIGHT, DETAIL_NO_SHARE, DETAIL_SUMMED } Detail;

/* Items of one priority stay or go together. */
typedef struct {
    char text[112];
    Color ink;
    Style style;
    int priority;
    bool right; /* against the right edge */
} StatusItem;

typedef struct {
    StatusItem items[MOST_ITEMS];
    size_t count;
} Line;

_Static_assert(2 * COUNT_OF((Hints){0}.items) <= MOST_ITEMS, "a hint takes two items");

PRINTF_LIKE(4) static StatusItem *add(Line *line, int priority, Color ink, const char *format, ...)
{
    assert(line->count < MOST_ITEMS);
    StatusItem *item = &line->items[line->count++];
    *item = (StatusItem){.ink = ink, .priority = priority};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->text, sizeof item->text, format, arguments);
    va_end(arguments);
    return item;
}

static int width_of(const Line *line, int least_priority, bool only_right)
{
    int width = 0;
    for (size_t i = 0; i < line->count; i++)
        if (line->items[i].priority >= least_priority && (line->items[i].right || !only_right))
            width += text_width(line->items[i].text);
    return width;
}

static void draw_line(Canvas *canvas, int row, const Line *line, Color paper)
{
    const Area area = {0, row, canvas->columns, 1};
    canvas_fill(canvas, area, paper);
    int least_priority = 0;
    while (least_priority < ESSENTIAL && width_of(line, least_priority, false) > canvas->columns)
        least_priority++;
    Pen left = pen_in(canvas, area, 0);
    Pen right = left;
    right.column = int_max(canvas->columns - width_of(line, least_priority, true), 0);
    for (size_t i = 0; i < line->count; i++) {
        const StatusItem *item = &line->items[i];
        Pen *pen = item->right ? &right : &left;
        pen->style = item->style;
        if (item->priority >= least_priority)
            pen_text(pen, item->ink, item->text);
    }
}

static void add_title(Line *line, const char *title)
{
    const int bytes = text_bytes_within(title, LONGEST_TITLE);
    add(line, 5, INK, " %.*s%s ", bytes, title, title[bytes] ? "..." : "")->style = STYLE_BOLD;
}

static void add_clock(Line *line, const Picture *picture)
{
    const double time = picture->world->time;
    const double timescale = picture->world->rules.timescale;
    if (timescale < 1e-4 || time >= 1e9)
        add(line, 9, INK, " t=%.4g", time);
    else
        add(line, 9, INK, " t=%.*f", 2 + (int)greater(ceil(-log10(timescale) - 0.3), 0), time);
    const int priority = picture->speed == 1 ? 2 : 6;
    if (picture->speed < 1 && 1 / picture->speed == round(1 / picture->speed))
        add(line, priority, INK, "  1/%gx", 1 / picture->speed);
    else
        add(line, priority, INK, "  %.3gx", picture->speed);
    if (picture->achieved_speed > 0)
        add(line, 8, INK_ALERT, " slowed to %.2gx", picture->achieved_speed);
}

static void add_rule(Line *line, int priority, const char *name, const char *value)
{
    add(line, priority, INK_MUTED, "  %s ", name);
    add(line, priority, INK, "%s", value);
}

/* A rule that changes the physics outlasts the title and the solver; one that does not goes first.
 */
static void add_rules(Line *line, const World *world)
{
    enum { IDLE = 1, NO_GRAVITY = 2, AT_WORK = 6 };
    const Rules *rules = &world->rules;
    const double e = rules->restitution;
    const double wall = rules_wall_restitution(rules);
    add(line, 7, INK, "  e=%.*f", fabs(e * 100 - round(e * 100)) < 0.05 ? 2 : 3, e);
    if (rules->stick)
        add(line, 8, INK_ACCENT, "  sticking");
    if (rules_has_floor(rules) || world->apparatus.grid.count > 0) {
        add(line, wall == e ? IDLE : AT_WORK, INK_MUTED, "  wall ");
        add(line, wall == e ? IDLE : AT_WORK, INK, "%.2f", wall);
    }
    if (rules->friction > 0)
        add_rule(line, AT_WORK, "friction", number_short(rules->friction, 3).text);
    if (rules->drag.linear > 0 || rules->drag.quadratic > 0)
        add(line, AT_WORK, INK_MUTED, "  drag");
    if (rules->boundary != BOUNDARY_WALLS)
        add(line, IDLE, INK_MUTED, "  %s", boundary_names[rules->boundary]);
    add_rule(line, rules->gravity > 0 ? AT_WORK : NO_GRAVITY, "gravity",
             number_short(rules->gravity, 3).text);
    if (rules->tilt != 0)
        add_rule(line, AT_WORK, "tilt", number_short(rules->tilt, 3).text);
}

static void describe_run(Line *line, const Picture *picture)
{
    add_title(line, picture->title);
    add_clock(line, picture);
    const double overlap = picture->world->ledger.deepest_overlap;
    if (overlap > OVERLAP_BOUND)
        add(line, 10, INK_ALERT, "  overlap reached %.0f%%", 100 * overlap);
    if (picture->view.figures.hidden)
        add(line, 8, INK_ACCENT, "  results hidden");
    if (picture->view.figures.centre_frame)
        add(line, 8, INK_ACCENT, "  centre frame");
    add_rules(line, picture->world);
    const bool wrong = picture->solver == SOLVER_MIRROR;
    add(line, wrong ? 8 : 3, wrong ? INK_ALERT : INK_MUTED, "  %s ", solver_names[picture->solver])
        ->right = true;
    if (picture->paused) {
        StatusItem *paused = add(line, ESSENTIAL, INK_ACCENT, " PAUSED ");
        paused->right = true;
        paused->style = STYLE_REVERSE;
    }
}

/* The label goes by the room for a usual value, so that it keeps still as the value changes. */
static void add_momentum(Line *line, Vec2 momentum, int columns)
{
    const double least = LEAST_COMPONENT * vec2_length(momentum);
    const bool roomy =
        width_of(line, 0, false) + (int)strlen("  momentum -0.123, -0.123") <= columns;
    add(line, 4, INK_MUTED, "  %s", roomy ? "momentum " : "p=");
    add(line, 4, INK, "%s", number_short(fabs(momentum.x) < least ? 0 : momentum.x, 3).text);
    if (fabs(momentum.y) > least)
        add(line, 4, INK, ", %s", number_short(momentum.y, 3).text);
}

static void add_mass(Line *line, int priority, Color ink, double mass)
{
    const NumberText number = number_short(mass, 3);
    /* Bold, as plain blue can hardly be read where there are eight colours. */
    add(line, priority, ink, " %s%s", number.text, strlen(number.text) == 1 ? ".0" : "")->style =
        STYLE_BOLD;
}

static void add_masses(Line *line, const World *world, Detail detail)
{
    if (detail != DETAIL_SUMMED && world->count > 0 && world->count <= MOST_LISTED_MASSES) {
        add(line, 1, INK_MUTED, " mass");
        for (uint32_t i = 0; i < world->count; i++)
            add_mass(line, 1, look_visible(world->tags[i].color), world->balls[i].mass);
        add(line, 1, INK, "%s", detail == DETAIL_ROOMY ? "  " : "");
        return;
    }
    const MassRange masses = totals_mass_range(world);
    add(line, 2, INK, " %u", (unsigned)world->count);
    add(line, 2, INK_MUTED, " ball%s ", world->count == 1 ? "" : "s");
    if (world->count == 0)
        return;
    add(line, 0, INK_MUTED, " mass ");
    add(line, 0, INK, "%s", number_short(masses.lightest, 2).text);
    if (masses.heaviest > masses.lightest)
        add(line, 0, INK, "..%s", number_short(masses.heaviest, 2).text);
    add(line, 0, INK, " ");
}

static void add_pocketed(Line *line, const World *world)
{
    if (world->apparatus.lists[THING_POCKET].count == 0)
        return;
    add(line, 3, INK, " %" PRIu64, world->ledger.pocketed);
    add(line, 3, INK_MUTED, " pocketed ");
}

/* The share is of all that there has been, which counts potential energy. Where that is below 0, as
 * near a planet, no share means anything. */
static void add_loss(Line *line, double energy, double lost, Detail detail)
{
    const double whole = energy + lost;
    const double share = whole > 0 ? clamp(100 * lost / whole, 0, energy > 0 ? 99 : 100) + 0.0 : 0;
    if (100 * lost <= 0.5 * fabs(whole))
        add(line, 1, INK_MUTED, " (0%% lost)");
    else if (energy < 0)
        add(line, 1, INK_MUTED, " (%s lost)", number_short(lost, 3).text);
    else if (detail == DETAIL_NO_SHARE)
        add(line, 1, INK_MUTED, " left of %s", number_short(whole, 3).text);
    else
        add(line, 1, INK_MUTED, " (%.0f%% of %s lost)", share, number_short(whole, 3).text);
}

static void describe_balls(Line *line, const Picture *picture, double energy, Detail detail)
{
    const World *world = picture->world;
    const Ledger *ledger = &world->ledger;
    line->count = 0;
    add_masses(line, world, detail);
    add_pocketed(line, world);
    add(line, 5, INK_MUTED, " energy ");
    if (picture_hides_results(picture)) {
        add(line, 5, INK, "?");
        return;
    }
    add(line, 5, INK, "%s", number_short(energy, detail == DETAIL_ROOMY ? 4 : 3).text);
    add_loss(line, energy, ledger->lost, detail);
    add(line, 4, INK_MUTED, "%s hits ", detail == DETAIL_ROOMY ? " " : "");
    add(line, 4, INK, "%" PRIu64, ledger->ball_hits);
    add(line, 4, INK_MUTED, " ball ");
    add(line, 4, INK, "%" PRIu64, ledger->wall_hits);
    add(line, 4, INK_MUTED, " wall");
}

static void list_hints(Line *line, const Hints *hints)
{
    for (size_t i = 0; i < hints->count; i++) {
        add(line, hints->items[i].priority, INK, " %s", hints->items[i].keys)->style = STYLE_BOLD;
        add(line, hints->items[i].priority, INK_MUTED, " %s ", hints->items[i].meaning);
    }
}

int status_rows(int screen_rows)
{
    return screen_rows >= 10 ? 3 : screen_rows >= 6 ? 2 : 1;
}

void status_draw(Canvas *canvas, const Picture *picture, const Totals *totals)
{
    const World *world = picture->world;
    const int rows = status_rows(canvas->rows);
    Line line = {.count = 0};
    const ReferenceFrame frame = motion_frame(world, totals, picture->view.figures.centre_frame);
    describe_run(&line, picture);
    if (world->count > 0 && !picture_hides_results(picture))
        add_momentum(&line, frame.momentum, canvas->columns);
    draw_line(canvas, canvas->rows - rows, &line, PAPER_BAR);
    if (rows > 1) {
        for (Detail detail = DETAIL_ROOMY; detail <= DETAIL_SUMMED; detail++) {
            describe_balls(&line, picture, frame.energy, detail);
            if (width_of(&line, 0, false) <= canvas->columns)
                break;
        }
        draw_line(canvas, canvas->rows - rows + 1, &line, PAPER_BAR);
    }
    if (rows > 2) {
        line.count = 0;
        list_hints(&line, &picture->hints);
        draw_line(canvas, canvas->rows - 1, &line, PAPER);
    }
}

/* Of a fixed width, so that the line keeps still as the figures change. */
static void add_reading(Line *line, int priority, const char *label, double value)
{
    add(line, priority, INK_MUTED, " %s ", label);
    add(line, priority, INK, "%-5s", isnan(value) ? "-" : number_short(value, 3).text);
}

void status_draw_gas(Canvas *canvas, const World *world, const GasState *gas)
{
    const int rows = status_rows(canvas->rows);
    Line line = {.count = 0};
    add(&line, 2, INK, " %u", (unsigned)world->count);
    add(&line, 2, INK_MUTED, " balls ");
    add_pocketed(&line, world);
    add_reading(&line, 6, "temperature", gas->temperature);
    add_reading(&line, 5, "pressure", gas->pressure);
    add_reading(&line, 4, "area", gas->area);
    add_reading(&line, 1, "energy", gas->energy);
    if (rows > 1)
        draw_line(canvas, canvas->rows - rows + 1, &line, PAPER_BAR);
}
