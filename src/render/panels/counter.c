#include "render/panels/counter.h"

#include "base/scalar.h"

#include <inttypes.h>
#include <string.h>

enum {
    FONT_COLUMNS = 3,
    FONT_ROWS = 5,
    ADVANCE = FONT_COLUMNS + 1,
    DOT_COLUMNS = 2, /* which makes a dot square */
    FIELD_ROWS_A_SIZE = 20,
    QUESTION_MARK = 10,
};

static const char LABEL[] = "hits";
static const double POWER_SLACK = 1e-9;

/* The digits and a question mark, side by side. */
static const char *const FONT[FONT_ROWS] = {
    "###  #  ### ### # # ### ### ### ### ### ###", "# # ##    #   # # # #   #     # # # # #   #",
    "# #  #  ### ### ### ### ###   # ### ###  ##", "# #  #  #     #   #   # # #   # # #   #    ",
    "### ### ### ###   # ### ###   # ### ###  # ",
};

/* Two elastic balls on a level line between walls, with a mass ratio of 100, 10000 and so on. */
static bool counts_pi(const World *world)
{
    const Rules *rules = &world->rules;
    if (world->count != 2 || rules->boundary != BOUNDARY_WALLS || rules->restitution != 1 ||
        rules_wall_restitution(rules) != 1 || rules->stick || rules->gravity > 0)
        return false;
    const Ball *a = &world->balls[0];
    const Ball *b = &world->balls[1];
    const double power = fabs(log10(a->mass / b->mass)) / 2;
    return a->position.y == b->position.y && a->velocity.y == 0 && b->velocity.y == 0 &&
           round(power) >= 1 && fabs(power - round(power)) < POWER_SLACK;
}

int counter_rows(const World *world, Area field)
{
    const int size = field.rows / FIELD_ROWS_A_SIZE;
    return size > 0 && counts_pi(world) ? size * FONT_ROWS + 1 : 0;
}

/* The wall behind the heavy ball is no part of the experiment. */
static uint64_t hits_of_light_ball(const World *world)
{
    const Ball *balls = world->balls;
    const bool on_left =
        (balls[0].mass < balls[1].mass) == (balls[0].position.x < balls[1].position.x);
    return ledger_hits(&world->ledger) -
           world->apparatus.accounts[on_left ? SIDE_RIGHT : SIDE_LEFT].tally.hits;
}

static void draw_character(Canvas *canvas, int left, int top, int size, char character)
{
    const int start = ADVANCE * (character == '?' ? QUESTION_MARK : character - '0');
    const wchar_t solid = canvas->look.glyphs == GLYPHS_ASCII ? L'#' : L'\u2588';
    for (int row = 0; row < FONT_ROWS * size; row++)
        for (int column = 0; column < FONT_COLUMNS * DOT_COLUMNS * size; column++)
            if (FONT[row / size][start + column / (DOT_COLUMNS * size)] == '#')
                canvas_put(canvas, left + column, top + row, solid, INK_ACCENT);
}

void counter_draw(Canvas *canvas, Area area, const Picture *picture)
{
    const uint64_t hits = hits_of_light_ball(picture->world);
    char text[24] = "?";
    if (!picture_hides_results(picture))
        snprintf(text, sizeof text, "%" PRIu64, hits);
    const int length = (int)strlen(text);
    const int room = area.columns - (int)strlen(LABEL);
    const int size = int_min(area.rows / FONT_ROWS, room / (length * ADVANCE * DOT_COLUMNS));
    const int advance = size * ADVANCE * DOT_COLUMNS;
    Pen pen = pen_in(canvas, area, area.rows - 1);
    pen.style = STYLE_BOLD;
    pen.column += int_max(room - length * int_max(advance, 1), 0) / 2;
    for (int i = 0; i < length; i++, pen.column += advance)
        draw_character(canvas, pen.column, area.top + area.rows - size * FONT_ROWS, size, text[i]);
    if (size == 0)
        pen_print(&pen, INK_ACCENT, "%s ", text);
    pen_text(&pen, INK_MUTED, hits == 1 && !picture_hides_results(picture) ? "hit" : LABEL);
}
