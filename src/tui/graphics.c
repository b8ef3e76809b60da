#include "tui/graphics.h"

#include <stdlib.h>
#include <string.h>

#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_SIXEL_COLORS "\033[?1;1;0S"
#define ASK_ATTRIBUTES "\033[c" /* which every terminal answers, so it goes last */

static const double ANSWER_TIMEOUT = 2; /* s */
static const CellSize USUAL_CELL = {10, 20};
enum { LEAST_CELL_SIDE = 3, MOST_CELL_SIDE = 256 }; /* pixels */

/* They would take the first query for a title, and tmux may claim sixel and show a placeholder. */
static bool is_multiplexed(void)
{
    const char *name = getenv("TERM");
    return getenv("TMUX") || getenv("STY") ||
           (name && (strncmp(name, "tmux", 4) == 0 || strncmp(name, "screen", 6) == 0));
}

bool graphics_ask(Graphics *graphics, double now)
{
    Error ignored;
    const bool futile = is_multiplexed() || !image_check_support(&ignored);
    *graphics =
        (Graphics){futile ? GRAPHICS_KNOWN : GRAPHICS_ASKED, .deadline = now + ANSWER_TIMEOUT};
    if (!futile)
        terminal_send(ASK_KITTY ASK_CELL_SIZE ASK_SIXEL_COLORS ASK_ATTRIBUTES);
    return !futile;
}

bool graphics_ask_again(const Graphics *graphics)
{
    if (graphics->cell.width > 0)
        terminal_send(ASK_CELL_SIZE);
    return graphics->cell.width > 0;
}

static bool is_credible(CellSize cell)
{
    return int_min(cell.width, cell.height) >= LEAST_CELL_SIDE &&
           int_max(cell.width, cell.height) <= MOST_CELL_SIDE;
}

bool graphics_take_answer(Graphics *graphics, const Event *event)
{
    const CellSize cell = {event->column, event->row};
    if (graphics->state == GRAPHICS_UNASKED)
        return false;
    if (event->kind == EVENT_HAS_KITTY) {
        graphics->protocol = PROTOCOL_KITTY;
    } else if (event->kind == EVENT_SIXEL_COLORS) {
        graphics->colors = event->column;
    } else if (event->kind == EVENT_CELL_SIZE && is_credible(cell) &&
               (cell.width != graphics->cell.width || cell.height != graphics->cell.height)) {
        graphics->cell = cell;
        return graphics->state == GRAPHICS_KNOWN;
    } else if (event->kind == EVENT_ATTRIBUTES) {
        if (graphics->protocol == PROTOCOL_NONE && event->column)
            graphics->protocol = PROTOCOL_SIXEL;
        graphics->state = GRAPHICS_KNOWN;
        return true; /* some terminals print a query that they do not know */
    }
    return false;
}

const char *graphics_obstacle(const Graphics *graphics, const Terminal *terminal, CellSize *cell)
{
    Error ignored;
    if (!image_check_support(&ignored))
        return "this carom was built without images";
    if (is_multiplexed())
        return "tmux and screen show no images";
    if (graphics->protocol == PROTOCOL_NONE)
        return "this terminal has neither sixel nor kitty graphics";
    *cell = is_credible(graphics->cell) ? graphics->cell : terminal->cell;
    if (is_credible(*cell))
        return NULL;
    *cell = USUAL_CELL; /* kitty scales an image to its cells */
    return graphics->protocol == PROTOCOL_KITTY
               ? NULL
               : "this terminal does not give the size of its cells";
}
