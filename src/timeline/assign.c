#include "timeline/assign.h"

#include "scene/fields.h"
#include "scene/parts.h"
#include "scene/record.h"

bool assign_is_live(const Override *override)
{
    return override->kind == SECTION_WORLD ? key_is_stored(override->setting.key)
                                           : override->kind != SECTION_FILL;
}

static bool assign_to_ball(const Override *override, const World *world, Random *random,
                           Command *command, Error *error)
{
    const uint32_t index = world_find(world, override->id);
    if (index == NO_INDEX)
        return error_set(error, "there is no ball %u", (unsigned) override->id);
    Settings settings = {.kind = SECTION_BALL};
    settings_override(&settings, &override->setting);
    *command = command_for_ball(world, index);
    fields_set_ball(&command->record, &settings, random);
    return true;
}

static bool assign_to_part(const Override *override, const World *world, Command *command,
                           Error *error)
{
    const Thing thing = {section_thing(override->kind), override->id};
    const Part *part = apparatus_find(&world->apparatus, thing);
    if (!part)
        return error_set(error, "there is no %s", schema_name(thing).text);
    *command = (Command){.kind = COMMAND_PUT_PART, .part = *part};
    parts_amend(&command->part, &override->setting, world->time);
    return true;
}

bool assign_command(const Override *override, const World *world, Random *random, Command *command,
                    Error *error)
{
    if (!assign_is_live(override))
        return error_set(error, "%s counts only when the scene is opened",
                         override->setting.key->name);
    if (override->kind == SECTION_BALL)
        return assign_to_ball(override, world, random, command, error);
    if (section_is_part(override->kind))
        return assign_to_part(override, world, command, error);
    if (section_is_side(override->kind)) {
        *command = command_for_side(world, section_side(override->kind));
        parts_amend_side(&command->box_side, &override->setting);
    } else {
        *command = (Command){.kind = COMMAND_RULES, .rules = world->rules};
        record_set(&command->rules, &override->setting);
    }
    return true;
}
