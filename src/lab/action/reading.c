#include "lab/action/reading.h"

#include "render/panels/ball_table.h"

void reading_toggle_table(Lab *lab, int which)
{
    (void)which;
    const bool cramped = ball_table_rows(player_world(lab->player), lab->layout.field) == 0;
    /* In a small window the card has the table's place, and now gives it up. */
    if (cramped && lab->player->card.number > 0) {
        lab->player->card.number = 0;
        lab->view.table = true;
        return;
    }
    lab->view.table = !lab->view.table;
    if (lab->view.table && cramped)
        lab_notify(lab, NOTICE_PROBLEM, "the table needs a taller window");
}

void reading_toggle_frame(Lab *lab, int which)
{
    (void)which;
    lab->view.figures.centre_frame = !lab->view.figures.centre_frame;
}

void reading_toggle_results(Lab *lab, int which)
{
    (void)which;
    lab->view.figures.hidden = !lab->view.figures.hidden;
}
