/* Commands that concern one ball, and so need not read, copy or restart the whole world. */
#include "timeline/command.h"

#include "scene/events.h"
#include "scene/fields.h"
#include "timeline/trigger.h"

bool command_stands_alone(const Command *command, Engine *engine)
{
    if (command->kind == COMMAND_REMOVE)
        return true;
    const World *world = engine_outline(engine);
    const BallRecord *put = &command->record;
    const Vec2 old_position = world->balls[world_find(world, put->tag.id)].position;
    KeyId culprit;
    Error ignored;
    return command_extent(command, world) != CHANGE_STRUCTURE &&
           fields_check_spin(put->spin, &ignored) &&
           fields_check_ball(&world->rules, &put->ball, put->tag.id, &culprit, &ignored) &&
           (vec2_equal(old_position, put->ball.position) ||
            engine_has_room(engine, &put->ball, put->tag.id));
}

void command_apply_alone(const Command *command, Engine *engine)
{
    World *world = engine_outline(engine);
    const Thing ball = command_subject(command);
    if (command->kind == COMMAND_REMOVE) {
        engine_remove_ball(engine, ball.id);
        events_forget(&world->apparatus, ball);
    } else if (ball.id <= world->last_id && command_extent(command, world) == CHANGE_LABEL) {
        world_put(world, &command->record);
        engine_relabelled(engine);
    } else {
        engine_put_ball(engine, &command->record);
    }
    triggers_interrupt(engine);
}
