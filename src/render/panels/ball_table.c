#include "render/panels/ball_table.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/motion.h"

/* The heading and the totals are the fixed rows. */
enum { FIXED_ROWS = 2, LEAST_ROWS = 4, NAME_WIDTH = 12, CELL_WIDTH = 11, DIGITS = 4 };

typedef enum {
    COLUMN_MASS,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_VX,
    COLUMN_VY,
    COLUMN_SPEED,
    COLUMN_SPIN,
    COLUMN_PX,
    COLUMN_PY,
    COLUMN_KINETIC,
    COLUMN_COUNT,
} Column;

static const struct {
    const char *heading;
    int rank;    /* the lowest stay on a narrow screen; those of one rank stay or go together */
    bool given;  /* it is no result of a collision */
    bool summed; /* it has a total */
} COLUMNS[COLUMN_COUNT] = {
    [COLUMN_MASS] = {"mass kg", 2, .given = true, .summed = true},
    [COLUMN_X] = {"x m", 6, .given = true},
    [COLUMN_Y] = {"y m", 6, .given = true},
    [COLUMN_VX] = {"vx m/s", .rank = 3},
    [COLUMN_VY] = {"vy m/s", .rank = 3},
    [COLUMN_SPEED] = {"speed m/s", .rank = 5},
    [COLUMN_SPIN] = {"spin rad/s", .rank = 4},
    [COLUMN_PX] = {"px kg m/s", 0, .summed = true},
    [COLUMN_PY] = {"py kg m/s", 0, .summed = true},
    [COLUMN_KINETIC] = {"kinetic J", 1, .summed = true},
};

typedef struct {
    Canvas *canvas;
    Area area;
    bool shown[COLUMN_COUNT];
    bool hidden;
} Table;

int ball_table_rows(const World *world, Area field)
{
    const int most = field.rows / 2;
    if (most < LEAST_ROWS)
        return 0;
    /* The field would jump with each ball that a source adds. */
    return world->apparatus.lists[THING_SOURCE].count > 0
               ? most
               : (int)lesser(most, (double)world->count + FIXED_ROWS);
}

/* Returns the width of the table. */
static int choose_columns(Table *table, const World *world, int room)
{
    for (int rank = COLUMN_COUNT;; rank--) {
        int width = NAME_WIDTH;
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            table->shown[column] =
                COLUMNS[column].rank <= rank && (column != COLUMN_SPIN || world->spins);
            width += table->shown[column] ? CELL_WIDTH : 0;
        }
        if (width <= room || rank == 0)
            return width;
    }
}

/* A value that would be cut is left out, as it could be misread. */
static void draw_cell(Pen *pen, Color ink, const char *text)
{
    if (pen->column + CELL_WIDTH <= pen->end)
        pen_print(pen, ink, "%*s", CELL_WIDTH, text);
}

static void draw_values(const Table *table, Pen pen, const double *values, bool total)
{
    pen.column = table->area.left + NAME_WIDTH;
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (table->shown[column])
            draw_cell(&pen, total ? INK_ACCENT : INK,
                      total && !COLUMNS[column].summed ? ""
                      : table->hidden && !COLUMNS[column].given
                          ? "?"
                          : number_short(values[column], DIGITS).text);
}

static void draw_heading(const Table *table)
{
    Pen pen = pen_in(table->canvas, table->area, 0);
    pen_print(&pen, INK_MUTED, "%-*s", NAME_WIDTH, "ball");
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (table->shown[column])
            draw_cell(&pen, INK_MUTED, COLUMNS[column].heading);
}

static void draw_ball(const Table *table, int row, const Picture *picture, uint32_t index,
                      const ReferenceFrame *frame)
{
    const Ball *ball = &picture->world->balls[index];
    const Tag *tag = &picture->world->tags[index];
    const BallMotion motion = motion_of_ball(picture->world, index, frame);
    const Vec2 position = motion_denoise(ball->position, ball->radius);
    const double values[COLUMN_COUNT] = {
        [COLUMN_MASS] = ball->mass,
        [COLUMN_X] = position.x,
        [COLUMN_Y] = position.y,
        [COLUMN_VX] = motion.velocity.x,
        [COLUMN_VY] = motion.velocity.y,
        [COLUMN_SPEED] = vec2_length(motion.velocity),
        [COLUMN_SPIN] = world_spin(picture->world, index).rate,
        [COLUMN_PX] = motion.momentum.x,
        [COLUMN_PY] = motion.momentum.y,
        [COLUMN_KINETIC] = motion.kinetic,
    };
    const Pen pen = pen_in(table->canvas, table->area, row);
    Pen name = pen;
    name.end = int_min(name.end, name.column + NAME_WIDTH);
    name.style = tag->id == picture->view.selected ? STYLE_REVERSE : STYLE_BOLD;
    pen_print(&name, look_visible(tag->color), "%u %.*s", (unsigned)tag->id,
              text_bytes_within(tag->name, NAME_WIDTH), tag->name);
    draw_values(table, pen, values, false);
}

void ball_table_draw(Canvas *canvas, Area area, const Picture *picture, const Totals *totals)
{
    const World *world = picture->world;
    const ReferenceFrame frame = motion_frame(world, totals, picture->view.figures.centre_frame);
    Table table = {canvas, .hidden = picture_hides_results(picture)};
    const int width = choose_columns(&table, world, area.columns - 2);
    table.area = area_inset(area, int_max((area.columns - width) / 2, 1), 0);
    canvas_fill(canvas, area, PAPER_FIELD);
    draw_heading(&table);

    const uint32_t page = (uint32_t)(area.rows - FIXED_ROWS);
    const uint32_t selected = world_find(world, picture->view.selected);
    const uint32_t first = selected == NO_INDEX ? 0 : selected - selected % page;
    for (uint32_t i = 0; i < page && first + i < world->count; i++)
        draw_ball(&table, 1 + (int)i, picture, first + i, &frame);

    const double sums[COLUMN_COUNT] = {[COLUMN_MASS] = totals->mass,
                                       [COLUMN_PX] = frame.momentum.x,
                                       [COLUMN_PY] = frame.momentum.y,
                                       [COLUMN_KINETIC] = frame.kinetic};
    Pen pen = pen_in(canvas, table.area, area.rows - 1);
    pen.style = STYLE_BOLD;
    if (world->count > page)
        pen_print(&pen, INK_ACCENT, "all %u", (unsigned)world->count);
    else
        pen_text(&pen, INK_ACCENT, "total");
    draw_values(&table, pen, sums, true);
}
