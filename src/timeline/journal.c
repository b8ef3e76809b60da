#include "timeline/journal.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

void commands_add(Commands *commands, const Command *first, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        commands->items = memory_reserve(commands->items, &commands->capacity, commands->count + 1,
                                         sizeof *first);
        commands->items[commands->count++] = first[i];
    }
}

size_t commands_last_edit(const Command *commands, size_t count)
{
    assert(count > 0);
    size_t first = count - 1;
    while (first > 0 && commands[first].continues)
        first--;
    return first;
}

void journal_free(Journal *journal)
{
    world_free(&journal->origin);
    free(journal->carried.items);
    free(journal->undone.items);
    *journal = (Journal){0};
}

void journal_forget_undone(Journal *journal)
{
    journal->carried.count = journal->applied;
    journal->undone.count = 0;
}

void journal_carry(Journal *journal, History *history, const Commands *commands)
{
    if (history->command_count == 0)
        return;
    journal_forget_undone(journal);
    if (journal->applied == 0 && commands->count > 0) {
        world_free(&journal->origin);
        journal->origin = world_copy(engine_world(&history->snapshots[0].engine));
    }
    commands_add(&journal->carried, commands->items, commands->count);
    journal->applied = journal->carried.count;
}

World journal_start(const Journal *journal)
{
    World world = world_copy(&journal->origin);
    Engine engine = engine_start(&world);
    for (size_t i = 0; i < journal->applied; i++)
        command_apply(&journal->carried.items[i], &engine);
    world = world_copy(engine_world(&engine));
    engine_free(&engine);
    return world;
}
