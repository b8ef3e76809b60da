#include "timeline/saveable.h"

#include "base/memory.h"
#include "base/text.h"
#include "measure/instant.h"
#include "scene/build.h"
#include "scene/events.h"
#include "timeline/trigger.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[LONGEST_TEXT + 1];
} Text;

static bool is_known(const char *name, const World *world)
{
    Quantity quantity;
    Error ignored;
    return quantity_parse(name, world, &quantity, &ignored);
}

/* Empty if the world no longer has it. */
static Text shown_name(const char *name, const Scene *scene, const World *world)
{
    Text text;
    snprintf(text.text, sizeof text.text, "%s", name);
    for (const char *dot = name; !is_known(text.text, world);) {
        dot = strpbrk(dot + (*dot != '\0'), "._");
        if (!dot)
            return (Text){""};
        Text prefix;
        snprintf(prefix.text, sizeof prefix.text, "%.*s", (int)(dot - name), name);
        Subject subject;
        Error ignored;
        if (names_find_in_scene(scene, prefix.text, &subject, &ignored))
            snprintf(text.text, sizeof text.text, "%s%.900s",
                     names_id_of(names_joint(world, subject)).text, dot);
    }
    return text;
}

static void restate_shown(Saveable *saveable)
{
    const char *names = settings_text(&saveable->scene.world, KEY_SHOW);
    Text copy;
    Text kept = {""};
    bool changed = false;
    snprintf(copy.text, sizeof copy.text, "%s", names);
    for (char *rest = copy.text; *names && rest;) {
        const char *name = text_trim(strsep(&rest, ","));
        const Text now = shown_name(name, &saveable->scene, &saveable->world);
        changed |= strcmp(name, now.text) != 0;
        text_append(kept.text, sizeof kept.text, *kept.text && *now.text ? ", " : "");
        text_append(kept.text, sizeof kept.text, now.text);
    }
    if (changed)
        settings_override(&saveable->scene.world,
                          &(Setting){.key = schema_key(SECTION_WORLD, KEY_SHOW),
                                     .value.text = pool_keep(&saveable->pool, kept.text)});
}

/* Returns whether the event can still fire. */
static bool restate_trigger(Saveable *saveable, Trigger *trigger, Engine *engine)
{
    const World *world = &saveable->world;
    Condition written;
    Error ignored;
    const bool reads = condition_parse(trigger->text, world, &written, &ignored);
    if (trigger->parsed != trigger->text)
        return reads;
    Condition meant = trigger_condition(trigger);
    if (engine && (quantity_kinds[meant.quantity.id].accumulates ||
                   meant.quantity.subject.kind == SECTION_POCKET))
        meant.threshold -= instant_read(&(Instant){.engine = engine}, meant.quantity);
    meant.quantity.subject = names_joint(world, meant.quantity.subject);
    if (reads && quantity_same_base(written.quantity, meant.quantity) &&
        written.threshold == meant.threshold)
        return true;
    trigger->text = pool_keep(&saveable->pool, condition_text(&meant).text);
    return condition_parse(trigger->text, world, &written, &ignored);
}

typedef struct {
    const World *world;
    SavedContacts contacts;
    size_t capacity;
    uint8_t *touched; /* for each ball, whether a contact has been seen */
    bool has_friction, has_wedged_ball;
} Gathering;

static void note_touch(Gathering *gathering, BallId ball)
{
    uint8_t *touched = &gathering->touched[world_find(gathering->world, ball)];
    gathering->has_wedged_ball |= *touched;
    *touched = true;
}

static void gather(void *context, const Force *force)
{
    Gathering *gathering = context;
    SavedContacts *contacts = &gathering->contacts;
    if (force->kind != FORCE_CONTACT || force->along <= 0)
        return;
    const bool of_balls = force->b.kind == THING_BALL;
    contacts->items = memory_reserve(contacts->items, &gathering->capacity, contacts->count + 1,
                                     sizeof *contacts->items);
    contacts->items[contacts->count++] = saved_contact_of(force);
    gathering->has_friction |= force->tangent != 0 || force->torque != 0;
    note_touch(gathering, force->a);
    if (of_balls)
        note_touch(gathering, force->b.id);
}

/* With no friction, or with one contact for each ball, the forces follow from the rest. */
static SavedContacts contacts_of(Engine *engine)
{
    const World *world = engine_world(engine);
    Gathering gathering = {world, .touched = memory_zeroed(world->count + 1, 1)};
    if (world->spins)
        engine_visit_forces(engine, gather, &gathering);
    free(gathering.touched);
    if (gathering.has_friction && gathering.has_wedged_ball)
        return gathering.contacts;
    free(gathering.contacts.items);
    return (SavedContacts){0};
}

Saveable saveable_of(const Scene *scene, const World *world, Engine *engine)
{
    Saveable saveable = {*scene, *world, NULL};
    Apparatus *apparatus = &saveable.world.apparatus;
    apparatus_walk(apparatus, &(Walk){.kind = WALK_COPY});
    saveable.world.saved_contacts =
        engine && world->time > 0 ? contacts_of(engine) : (SavedContacts){0};
    if (world->time == 0)
        scene_build_contacts(scene, &saveable.world);
    restate_shown(&saveable);
    const PartList *events = &apparatus->lists[THING_EVENT];
    Thing hopeless[MOST_EVENTS];
    size_t count = 0;
    for (uint32_t i = 0; i < events->count; i++) {
        Part *event = &events->parts[i];
        if (event_waits(&event->event) &&
            !restate_trigger(&saveable, &event->event.trigger, engine))
            hopeless[count++] = (Thing){THING_EVENT, event->tag.id};
    }
    for (size_t i = 0; i < count; i++) {
        apparatus_remove(apparatus, hopeless[i]);
        events_forget(apparatus, hopeless[i]);
    }
    return saveable;
}

void saveable_free(Saveable *saveable)
{
    apparatus_walk(&saveable->world.apparatus, &(Walk){.kind = WALK_FREE});
    free(saveable->world.saved_contacts.items);
    pool_free(saveable->pool);
}
