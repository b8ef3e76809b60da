#include "render/panels/panel.h"

#include "base/scalar.h"
#include "render/panels/status.h"

#include <limits.h>

static const Vec2 ROOM_ROUND_BALL = {10, 4}; /* cells, for its arrows */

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

/* The cells of the ball, and of the room round it, that a panel would hide. The ball's count most.
 */
static int cells_hidden(Area panel, const Camera *camera, const Ball *ball)
{
    const Vec2 centre = camera_to_screen(camera, ball->position);
    const Vec2 radius = camera_span(camera, ball->radius);
    const Area own = area_around(panel, centre, vec2_add(radius, (Vec2){1, 0.1}));
    const Area near = area_around(panel, centre, vec2_add(radius, ROOM_ROUND_BALL));
    return 1000 * own.columns * own.rows + near.columns * near.rows;
}

Area panel_beside(Area field, const Camera *camera, const Ball *ball, int columns, int rows)
{
    const int spare_rows = field.top + field.rows - camera->area.top - camera->area.rows;
    Area area = {0, 0, int_min(columns, field.columns), int_min(rows, field.rows)};
    Area best = area;
    int least = INT_MAX;
    for (int corner = 0; corner < 4; corner++) {
        const bool below = (2 * spare_rows > area.rows) != (corner >= 2);
        area.left = corner % 2 ? field.left : field.left + field.columns - area.columns;
        area.top = field.top + (below ? field.rows - area.rows : field.rows > rows);
        const int hidden = cells_hidden(area, camera, ball);
        best = hidden < least ? area : best;
        least = int_min(hidden, least);
    }
    return best;
}

void panel_draw_notice(Canvas *canvas, Area area, Color ink, const char *text)
{
    const int rows = int_min(canvas_wrap(NULL, area_inset(area, 1, 0), ink, text), area.rows);
    const Area strip = {area.left, area.top + area.rows - rows, area.columns, rows};
    canvas_fill(canvas, strip, PAPER);
    canvas_wrap(canvas, area_inset(strip, 1, 0), ink, text);
}
