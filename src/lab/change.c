#include "lab/change.h"

static Unsaved marked_from(const Lab *lab, size_t first)
{
    const History *history = &lab->player->history;
    Unsaved unsaved = {0};
    for (size_t i = first; i < history->command_count; i++) {
        const Command *command = &history->commands[i];
        *(command->origin.setting.key ? &unsaved.world : &unsaved.balls) |= command->unsaved;
    }
    return unsaved;
}

Unsaved unsaved_edits(const Lab *lab)
{
    const Unsaved marked = marked_from(lab, 0);
    return (Unsaved){lab->unsaved.balls || marked.balls, lab->unsaved.world || marked.world};
}

bool unsaved_any(const Lab *lab)
{
    const Unsaved unsaved = unsaved_edits(lab);
    return unsaved.balls || unsaved.world;
}

bool unsaved_guard(Lab *lab, bool drops_edits, DialogAccept *then, const char *question)
{
    return drops_edits ? dialog_ask(&lab->dialog, then, question) : then(lab);
}

void unsaved_note_saved(Lab *lab, size_t commands)
{
    lab->unsaved = (Unsaved){0};
    for (size_t i = 0; i < commands; i++)
        lab->player->history.commands[i].unsaved = false;
}

static bool make(Lab *lab, const Command *command)
{
    Command made = *command;
    Error error;
    made.continues = lab->hand.commanded;
    if (!player_command(lab->player, &made, &error))
        return lab_refuse(lab, &error);
    lab->hand.commanded = lab->hand.ball != NO_BALL;
    journal_forget_undone(&lab->journal);
    return true;
}

static bool make_postponed(Lab *lab)
{
    const CommandKind kind = lab->postponed.kind;
    if (make(lab, &lab->postponed) && (kind == COMMAND_PUT || kind == COMMAND_PUT_PART))
        lab_select(lab, command_subject(&lab->postponed));
    return true;
}

bool lab_command(Lab *lab, const Command *command)
{
    const Unsaved later = marked_from(lab, lab->player->present.next_command);
    if (!later.balls && !later.world)
        return make(lab, command);
    /* The mouse will be up by the time of the answer. */
    lab->hand = (Hand){0};
    lab->postponed =
        command->kind == COMMAND_MOUSE_JOINT ? (Command){.kind = COMMAND_MOUSE_JOINT} : *command;
    return dialog_ask(&lab->dialog, make_postponed, "A change here drops your later edits. Go on?");
}

bool lab_edit(Lab *lab, Command command)
{
    command.unsaved = true;
    return lab_command(lab, &command);
}
