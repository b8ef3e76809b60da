#include "lab/action/restart.h"

#include "lab/change.h"
#include "scene/record.h"
#include "timeline/assign.h"
#include "timeline/prepare.h"

#include <stdlib.h>

/* Those of the start with the user's changes, even ones that a rewind has left in the future, but
 * without those of events. */
static Rules edited_rules(const History *history)
{
    Rules rules = *engine_rules(&history->snapshots[0].engine);
    for (size_t i = 0; i < history->command_count; i++)
        if (history->commands[i].kind == COMMAND_RULES)
            record_set(&rules, &history->commands[i].origin.setting);
    return rules;
}

const World *restart_unedited_start(const Lab *lab)
{
    return lab->journal.applied > 0 ? &lab->journal.origin
                                    : engine_world(&lab->player->history.snapshots[0].engine);
}

/* So that the scene has them whenever it is built again. */
static void keep_apparatus_edits(Lab *lab, const Command *commands, size_t count)
{
    const World *unedited = restart_unedited_start(lab);
    Error ignored;
    for (size_t i = 0; i < count; i++) {
        const Command *command = &commands[i];
        const bool drawn = command->kind == COMMAND_PUT_PART &&
                           !apparatus_find(&unedited->apparatus, command_subject(command));
        if (command->origin.setting.key && command->kind != COMMAND_RULES && !drawn)
            scene_override(&lab->scene, &command->origin, &ignored);
    }
}

static bool rebuild(Lab *lab, const Override *override)
{
    Scene *scene = &lab->scene;
    const Settings old_world = scene->world;
    const size_t old_overrides = scene->override_count;
    const Rules rules = edited_rules(&lab->player->history);
    keep_apparatus_edits(lab, lab->journal.carried.items, lab->journal.applied);
    keep_apparatus_edits(lab, lab->player->history.commands, lab->player->history.command_count);
    for (size_t i = 0; i < schema[SECTION_WORLD].key_count; i++) {
        Setting rule;
        if (record_get(&rules, &schema[SECTION_WORLD].keys[i], &rule))
            settings_override(&scene->world, &rule);
    }
    World world;
    Error warning;
    Error error;
    if (!scene_override(scene, override, &error) ||
        !prepare_world(scene, &world, &warning, &error)) {
        scene->world = old_world;
        scene->override_count = old_overrides;
        return lab_refuse(lab, &error);
    }
    lab->unsaved = (Unsaved){.world = unsaved_edits(lab).world};
    scene->measured.fitted_count = 0;
    journal_free(&lab->journal);
    lab_restart(lab, &world);
    return true;
}

static bool rebuild_as_typed(Lab *lab)
{
    const bool built = rebuild(lab, &lab->postponed_override);
    lab->unsaved.world |= built;
    return built || lab->dialog.kind == DIALOG_QUESTION;
}

bool restart_rebuild(Lab *lab, const Override *override)
{
    lab->postponed_override = *override;
    return unsaved_guard(lab, unsaved_edits(lab).balls, rebuild_as_typed,
                         "Building again drops what you drew and your edits of balls. Go on?");
}

/* Of an edit made later than the start, what a ball is carries over, but not where it was going.
 * So does a key that was set, but not where a piston was sent. Returns whether all of it did. */
static bool carry_over(Engine *start, Command edit, Commands *carried)
{
    const World *world = engine_world(start);
    const Override origin = edit.origin;
    const bool continues = edit.continues;
    Error ignored;
    if (origin.setting.key ? !assign_command(&origin, world, &(Random){0}, &edit, &ignored)
                           : command_subject(&edit).kind == THING_NONE)
        return false;
    if (!origin.setting.key && edit.kind == COMMAND_PUT_PART && edit.part.kind == THING_SOURCE &&
        edit.when.time > 0)
        return false; /* it has used up some of its balls */
    const uint32_t index =
        edit.kind == COMMAND_PUT ? world_find(world, edit.record.tag.id) : NO_INDEX;
    if (edit.kind == COMMAND_PUT && index == NO_INDEX && edit.moves_ball)
        return false; /* it came from a source */
    const bool late = index != NO_INDEX && edit.when.time > 0;
    if (late) {
        edit.record.ball.position = world->balls[index].position;
        edit.record.ball.velocity = world->balls[index].velocity;
        edit.record.spin.rate = world_spin(world, index).rate;
        edit.record.spin.angle = world_spin(world, index).angle;
    }
    if (!command_check(&edit, world, &ignored))
        return false;
    command_apply(&edit, start);
    edit.origin = origin;
    edit.continues = continues;
    commands_add(carried, &edit, 1);
    return !(late && edit.moves_ball);
}

static World replay_at_start(const History *history, Commands *carried, bool *drops_edits)
{
    Engine start = engine_copy(&history->snapshots[0].engine);
    *drops_edits = false;
    for (size_t i = 0; i < history->command_count; i++)
        *drops_edits |=
            !carry_over(&start, history->commands[i], carried) && history->commands[i].unsaved;
    const World world = world_copy(engine_world(&start));
    engine_free(&start);
    return world;
}

World restart_edited_start(const History *history, bool *drops_edits)
{
    Commands carried = {0};
    const World world = replay_at_start(history, &carried, drops_edits);
    free(carried.items);
    return world;
}

static bool restart_anyway(Lab *lab)
{
    Commands carried = {0};
    bool drops_edits;
    World world = replay_at_start(&lab->player->history, &carried, &drops_edits);
    journal_carry(&lab->journal, &lab->player->history, &carried);
    free(carried.items);
    lab->unsaved = unsaved_edits(lab);
    lab_restart(lab, &world);
    return true;
}

static void restart(Lab *lab)
{
    bool drops_edits;
    World world = restart_edited_start(&lab->player->history, &drops_edits);
    world_free(&world);
    unsaved_guard(lab, drops_edits, restart_anyway,
                  "Some of your edits do not carry over to the start. Go on?");
}

static bool reseed(Lab *lab)
{
    const Key *key = schema_key(SECTION_WORLD, KEY_SEED);
    const double seed = fmod(settings_number(&lab->scene.world, KEY_SEED) + 1, key->most);
    if (rebuild(lab, &(Override){SECTION_WORLD, EVERY_ID, setting_of(key, seed)}))
        lab_notify(lab, NOTICE_NEWS, "seed %.0f", seed);
    return true;
}

void restart_or_reseed(Lab *lab, int which)
{
    if (which == 0)
        restart(lab);
    else
        unsaved_guard(lab, unsaved_edits(lab).balls, reseed,
                      "A new seed drops what you drew and your edits of balls. Go on?");
}
