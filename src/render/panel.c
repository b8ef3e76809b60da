#include "render/panel.h"

#include "base/number.h"
#include "base/scalar.h"
#include "render/card.h"
#include "render/status.h"

#include <string.h>

enum { INSPECTOR_COLUMNS = 35, INSPECTOR_ROWS = 7, INSPECTOR_DIGITS = 4, LABEL_WIDTH = 9 };

Area panel_draw(Canvas *canvas, Area area, const char *title)
{
    /* Across, down, then the corners. */
    const wchar_t *lines = canvas->look.glyphs == GLYPHS_ASCII ? L"-|++++" : L"─│┌┐└┘";
    canvas_fill(canvas, area, PAPER_BAR);
    for (int row = 0; row < area.rows; row++) {
        for (int column = 0; column < area.columns; column++) {
            const bool level = row == 0 || row == area.rows - 1;
            const bool upright = column == 0 || column == area.columns - 1;
            if (level || upright)
                canvas_put(canvas, area.left + column, area.top + row,
                           lines[level && upright ? 2 + (column > 0) + 2 * (row > 0) : upright],
                           INK_FAINT);
        }
    }
    Pen pen = pen_in(canvas, area_inset(area, 1, 0), 0);
    pen.style = STYLE_BOLD;
    pen_print(&pen, INK_ACCENT, " %s ", title);
    return area_inset(area, 2, 1);
}

Area panel_centred(const Canvas *canvas, int columns, int rows)
{
    columns = int_min(columns, canvas->columns);
    rows = int_min(rows, canvas->rows);
    return (Area){(canvas->columns - columns) / 2,
                  int_max(canvas->rows - status_rows(canvas->rows) - rows, 0) / 2, columns, rows};
}

Area panel_beside(Area field, const Camera *camera, const Ball *ball, int columns, int rows)
{
    Area area = {0, field.top + (field.rows > rows), int_min(columns, field.columns),
                 int_min(rows, field.rows)};
    area.left = field.left + field.columns - area.columns;
    const int spare_rows = field.top + field.rows - camera->area.top - camera->area.rows;
    if (2 * spare_rows > area.rows)
        area.top = field.top + field.rows - area.rows;
    const Vec2 centre = camera_to_screen(camera, ball->position);
    const Vec2 radius = camera_span(camera, ball->radius);
    if (centre.x + radius.x + 2 > area.left && centre.y - radius.y < area.top + area.rows &&
        centre.y + radius.y > area.top && centre.x > field.left + field.columns / 2.0)
        area.left = field.left;
    return area;
}

/* `y` is NULL for a scalar. */
static void draw_figure(Pen pen, const char *label, double x, const double *y, const char *unit)
{
    pen_print(&pen, INK_MUTED, "%-*s", LABEL_WIDTH, label);
    const double scale = y ? fabs(x) + fabs(*y) : 0;
    pen_text(&pen, INK, number_beside(x, scale, INSPECTOR_DIGITS).text);
    if (y)
        pen_print(&pen, INK, ", %s", number_beside(*y, scale, INSPECTOR_DIGITS).text);
    if (pen.column + (int)strlen(unit) < pen.end)
        pen_print(&pen, INK_MUTED, " %s", unit);
}

void panel_draw_inspector(Canvas *canvas, Area field, const Camera *camera, const World *world,
                          uint32_t index)
{
    const Ball *ball = &world->balls[index];
    const Tag *tag = &world->tags[index];
    char title[128];
    snprintf(title, sizeof title, "ball %u%s%.100s", (unsigned)tag->id, *tag->name ? " " : "",
             tag->name);
    const Area inner = panel_draw(
        canvas,
        panel_beside(field, camera, ball, INSPECTOR_COLUMNS,
                     INSPECTOR_ROWS + (world->rules.gravity > 0) + (world->spins != NULL)),
        title);
    const Vec2 momentum = vec2_scale(ball->velocity, ball->mass);
    const Spin spin = world_spin(world, index);
    const double kinetic = ball_kinetic(ball->mass, ball->velocity) + spin_energy(ball, spin);
    const double energy = world_energy_of(world, ball, spin);
    int row = 0;
    draw_figure(pen_in(canvas, inner, row++), "mass", ball->mass, NULL, "kg");
    draw_figure(pen_in(canvas, inner, row++), "position", ball->position.x, &ball->position.y, "m");
    draw_figure(pen_in(canvas, inner, row++), "velocity", ball->velocity.x, &ball->velocity.y,
                "m/s");
    if (world->spins)
        draw_figure(pen_in(canvas, inner, row++), "spin", spin.rate, NULL, "rad/s");
    draw_figure(pen_in(canvas, inner, row++), "momentum", momentum.x, &momentum.y, "kg m/s");
    draw_figure(pen_in(canvas, inner, row++), "energy", energy, NULL, "J");
    draw_figure(pen_in(canvas, inner, row), "kinetic", kinetic, NULL, "J");
}

void panel_draw_card(Canvas *canvas, Area area, const Impact *impact)
{
    canvas_fill(canvas, area, PAPER_FIELD);
    const Card card = card_write(impact, area.columns - 2);
    const Area inner =
        area_inset(area, int_max((area.columns - int_max(card.width, 78)) / 2, 1), 0);
    for (int row = 0; row < card.height; row++) {
        Pen pen = pen_in(canvas, inner, row);
        const int label = row == 0 ? 0 : CARD_LABEL_WIDTH;
        const bool heading = row == 0 || row == card.table_row;
        pen_print(&pen, INK_MUTED, "%.*s", label, card.rows[row]);
        pen.style = heading ? STYLE_BOLD : STYLE_PLAIN;
        pen_text(&pen, heading ? INK_ACCENT : INK, card.rows[row] + label);
    }
    if (area.rows < card.height || card.width > inner.columns)
        panel_draw_notice(canvas, area, INK_MUTED, "cut short: it needs 80x24");
}

void panel_draw_notice(Canvas *canvas, Area area, Color ink, const char *text)
{
    const int rows = int_min(canvas_wrap(NULL, area_inset(area, 1, 0), ink, text), area.rows);
    const Area strip = {area.left, area.top + area.rows - rows, area.columns, rows};
    canvas_fill(canvas, strip, PAPER);
    canvas_wrap(canvas, area_inset(strip, 1, 0), ink, text);
}
