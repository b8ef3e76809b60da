#include "render/cells/ruler.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/camera.h"
#include "render/cells/dots.h"

static const double LEAST_PITCH = 7; /* columns */
enum { DIGITS = 6 };

/* The multiples of a pitch between two places. */
typedef struct {
    double first, pitch;
    int count;
} Marks;

static Marks marks_between(double low, double high, double pitch)
{
    const double first = ceil(low / pitch - PITCH_SLACK);
    return (Marks){first, pitch,
                   (int)clamp(floor(high / pitch + PITCH_SLACK) - first + 1, 0, MOST_CANVAS_SIDE)};
}

static double mark_at(Marks marks, int index)
{
    return (marks.first + index) * marks.pitch;
}

/* Each figure follows its tick. One that would run into the last is left out. */
static void draw_across(Canvas *canvas, const Camera *camera, Marks marks)
{
    const Area area = camera->area;
    Pen pen = {canvas, 0, area.top + area.rows + 1, area.left + area.columns + 1, STYLE_PLAIN};
    for (int i = 0; i < marks.count; i++) {
        const double x = mark_at(marks, i);
        const int column = (int)lround(camera_to_screen(camera, (Vec2){x, 0}).x);
        const NumberText figure = number_short(x, DIGITS);
        const char *unit = i == 0 ? " m" : "";
        const int width = text_width(figure.text) + text_width(unit);
        /* At the far end there is room only before the tick. */
        const bool fits = column + 1 + width <= pen.end;
        const int left = fits ? column : column - width - 1;
        if (left < pen.column)
            continue;
        canvas_put(canvas, fits ? column : column - 1, pen.row,
                   canvas->look.glyphs != GLYPHS_QUAD ? L'|'
                   : fits                             ? L'▏'
                                                      : L'▕',
                   INK_ACCENT);
        pen.column = left + fits;
        pen_print(&pen, INK, "%s%s", figure.text, unit);
        pen.column++;
    }
}

static void draw_up(Canvas *canvas, const Camera *camera, Marks marks)
{
    const Area area = camera->area;
    const int tick = area.left - 2;
    for (int i = 0; i < marks.count; i++) {
        const double y = mark_at(marks, i);
        const int row = (int)lround(camera_to_screen(camera, (Vec2){0, y}).y) - 1;
        const NumberText figure = number_short(y, DIGITS);
        Pen pen = {canvas, tick - text_width(figure.text), row, tick, STYLE_PLAIN};
        canvas_put(canvas, tick, row, canvas->look.glyphs == GLYPHS_QUAD ? L'▁' : L'_', INK_ACCENT);
        if (pen.column >= 0)
            pen_text(&pen, INK, figure.text);
    }
}

void ruler_draw(Canvas *canvas, const Camera *camera)
{
    const Bounds view = camera_view(camera);
    const double pitch = round_figure(LEAST_PITCH / camera->scale.x);
    const Marks across = marks_between(view.low.x, view.high.x, pitch);
    const Marks up = marks_between(view.low.y, view.high.y, pitch);
    draw_across(canvas, camera, across);
    draw_up(canvas, camera, up);
    const DotPen dot_pen = {canvas, area_inset(camera->area, 1, 1), INK_MUTED, '`', false};
    for (int row = 0; row < up.count; row++)
        for (int column = 0; column < across.count; column++)
            dots_point(&dot_pen,
                       camera_to_screen(camera, (Vec2){mark_at(across, column), mark_at(up, row)}));
}
