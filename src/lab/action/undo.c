#include "lab/action/undo.h"

static NumberText subject_of(const Command *command)
{
    const Thing thing = command_subject(command);
    if (thing.kind != THING_NONE)
        return schema_name(thing);
    NumberText name;
    snprintf(name.text, sizeof name.text, "%s",
             command->origin.setting.key     ? command->origin.setting.key->name
             : command->kind == COMMAND_SIDE ? "a side"
                                             : "a ball");
    return name;
}

/* What was saved may have had this change, or lacked it. */
static void report(Lab *lab, const char *deed, const Command *command)
{
    lab->playback.paused = true;
    if (*lab->saved_as)
        *(command->origin.setting.key ? &lab->unsaved.world : &lab->unsaved.balls) = true;
    lab_notify(lab, NOTICE_NEWS, "%s the change to %s", deed, subject_of(command).text);
}

static void restart_with(Lab *lab, size_t applied)
{
    lab->journal.applied = applied;
    World start = journal_start(&lab->journal);
    lab_restart(lab, &start);
}

static void undo(Lab *lab)
{
    Journal *journal = &lab->journal;
    const History *history = &lab->player->history;
    if (history->command_count > 0) {
        const size_t first = commands_last_edit(history->commands, history->command_count);
        commands_add(&journal->undone, &history->commands[first], history->command_count - first);
        report(lab, "undid", &history->commands[first]);
        player_take_back(lab->player, first);
    } else if (journal->applied > 0) {
        restart_with(lab, commands_last_edit(journal->carried.items, journal->applied));
        report(lab, "undid", &journal->carried.items[journal->applied]);
    } else {
        lab_notify(lab, NOTICE_PROBLEM, "there is nothing to undo");
    }
}

static void redo(Lab *lab)
{
    Journal *journal = &lab->journal;
    Commands *undone = &journal->undone;
    if (journal->applied < journal->carried.count) {
        size_t end = journal->applied + 1;
        while (end < journal->carried.count && journal->carried.items[end].continues)
            end++;
        report(lab, "redid", &journal->carried.items[journal->applied]);
        restart_with(lab, end);
    } else if (undone->count > 0) {
        const size_t first = commands_last_edit(undone->items, undone->count);
        report(lab, "redid", &undone->items[first]);
        player_make_again(lab->player, &undone->items[first], undone->count - first);
        undone->count = first;
    } else {
        lab_notify(lab, NOTICE_PROBLEM, "there is nothing to redo");
    }
}

void undo_or_redo(Lab *lab, int which)
{
    if (which == 0)
        undo(lab);
    else
        redo(lab);
}
