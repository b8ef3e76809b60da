#include "render/panels/panel.h"

#include "base/number.h"
#include "base/scalar.h"
#include "render/motion.h"
#include "render/panels/status.h"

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

void panel_draw_inspector(Canvas *canvas, Area field, const Camera *camera, const Picture *picture,
                          const Totals *totals, uint32_t index)
{
    const World *world = picture->world;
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
    int row = 0;
    draw_figure(pen_in(canvas, inner, row++), "mass", ball->mass, NULL, "kg");
    draw_figure(pen_in(canvas, inner, row++), "position", ball->position.x, &ball->position.y, "m");
    if (picture_hides_results(picture)) {
        Pen pen = pen_in(canvas, inner, row);
        pen_print(&pen, INK_MUTED, "%-*s", LABEL_WIDTH, "velocity");
        pen_text(&pen, INK, "?");
        return;
    }
    const ReferenceFrame frame = motion_frame(world, totals, picture->view.figures.centre_frame);
    const BallMotion motion = motion_of_ball(world, index, &frame);
    const Spin spin = world_spin(world, index);
    Ball seen = *ball;
    seen.velocity = motion.velocity;
    draw_figure(pen_in(canvas, inner, row++), "velocity", motion.velocity.x, &motion.velocity.y,
                "m/s");
    if (world->spins)
        draw_figure(pen_in(canvas, inner, row++), "spin", spin.rate, NULL, "rad/s");
    draw_figure(pen_in(canvas, inner, row++), "momentum", motion.momentum.x, &motion.momentum.y,
                "kg m/s");
    draw_figure(pen_in(canvas, inner, row++), "energy", world_energy_of(world, &seen, spin), NULL,
                "J");
    draw_figure(pen_in(canvas, inner, row), "kinetic", motion.kinetic, NULL, "J");
}

void panel_draw_notice(Canvas *canvas, Area area, Color ink, const char *text)
{
    const int rows = int_min(canvas_wrap(NULL, area_inset(area, 1, 0), ink, text), area.rows);
    const Area strip = {area.left, area.top + area.rows - rows, area.columns, rows};
    canvas_fill(canvas, strip, PAPER);
    canvas_wrap(canvas, area_inset(strip, 1, 0), ink, text);
}
