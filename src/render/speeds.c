#include "render/speeds.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/camera.h"

/* Even a terminal of eight colours tells these apart. */
static const Color BANDS[] = {0x5f87ff, 0x00d7d7, 0x5fd75f, 0xffd75f, 0xff5f5f};
static const double LEAST_BAND = 0.28; /* of a typical speed */
enum { BAND_COUNT = COUNT_OF(BANDS), SWATCH_COLUMNS = 3 };

double speeds_typical(const World *world, const Totals *totals)
{
    const double energy = greater(world->ledger.start + world->ledger.added, totals->kinetic);
    return sqrt(2 * energy / totals->mass);
}

double speeds_band(const Picture *picture)
{
    if (!picture->view.by_speed)
        return 0;
    const World *world = picture->world;
    const Totals totals = totals_of(world);
    const double thermal = sqrt(2 * picture->start_temperature * world->count / totals.mass);
    const double falling = sqrt(fabs(world->rules.gravity) * world->rules.size.y / 2);
    const double steady = fmax(thermal, falling);
    const double typical = steady > 0 ? steady : speeds_typical(world, &totals);
    return isnormal(typical) ? round_figure(LEAST_BAND * typical) : 1;
}

Color speeds_ball_color(const World *world, uint32_t index, double band)
{
    if (band == 0)
        return look_visible(world->tags[index].color);
    return BANDS[(int)fmin(vec2_length(world->balls[index].velocity) / band, BAND_COUNT - 1)];
}

void speeds_draw_legend(Canvas *canvas, Area area, double band)
{
    static const char title[] = "speed, m/s:";
    Pen pen = pen_in(canvas, area, 0);
    if (canvas->look.depth == DEPTH_NONE) {
        pen_text(&pen, INK, " speeds cannot be shown without colour; v draws arrows");
        return;
    }
    NumberText least[BAND_COUNT];
    int width = text_width(title);
    for (int i = 0; i < BAND_COUNT; i++) {
        least[i] = number_short(i * band, 3);
        width += text_width(least[i].text) + 2 + SWATCH_COLUMNS;
    }
    pen.column += int_max(area.columns - width, 0) / 2;
    pen_text(&pen, INK, title);
    for (int i = 0; i < BAND_COUNT; i++) {
        pen_print(&pen, INK, " %s ", least[i].text);
        canvas_fill(canvas,
                    (Area){pen.column, pen.row, int_min(SWATCH_COLUMNS, pen.end - pen.column), 1},
                    BANDS[i]);
        pen.column += SWATCH_COLUMNS;
    }
}
