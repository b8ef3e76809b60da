#include "timeline/trigger.h"

#include "measure/meter.h"

Condition trigger_condition(const Trigger *trigger)
{
    const Quantity quantity = {
        (QuantityId)trigger->quantity, {(SectionKind)trigger->section, trigger->id}, SUFFIX_NONE};
    return (Condition){quantity, (Relation)trigger->relation, trigger->threshold};
}

bool trigger_parse(const char *text, const World *world, Condition *condition, Error *error)
{
    return condition_parse(text, world, condition, error) &&
           (condition->quantity.suffix == SUFFIX_NONE ||
            error_set(error, "the condition of an event takes no suffix such as .%s",
                      suffix_names[condition->quantity.suffix]));
}

bool trigger_prepare(Part *event, const World *world, Error *error)
{
    Trigger *trigger = &event->event.trigger;
    Condition condition;
    if (!event_waits(&event->event) || trigger->parsed == trigger->text)
        return true;
    if (!trigger_parse(trigger->text, world, &condition, error))
        return error_prefix(error, "event%u", (unsigned)event->tag.id);
    *trigger = (Trigger){.text = trigger->text,
                         .parsed = trigger->text,
                         .quantity = condition.quantity.id,
                         .section = condition.quantity.subject.kind,
                         .id = condition.quantity.subject.id,
                         .relation = condition.relation,
                         .threshold = condition.threshold};
    return true;
}

static Meter meter_of(const Trigger *trigger, const Engine *engine)
{
    Meter meter = meter_new(0, rules_step(engine_rules(engine)));
    meter_await(&meter, trigger_condition(trigger));
    if (trigger->begun) {
        meter.counting = true;
        meter.due = trigger->due;
        meter.scan.span = trigger->span > 0 ? trigger->span : meter.scan.step;
        meter.scan.moments = trigger->moments;
        meter.scan.channels->armed = trigger->armed;
    }
    return meter;
}

static void keep(Trigger *trigger, Meter *meter)
{
    trigger->begun = true;
    trigger->due = meter->due;
    trigger->met = meter->met;
    trigger->span = meter->scan.span;
    trigger->moments = meter->scan.moments;
    trigger->armed = meter->scan.channels->armed;
    meter_free(meter);
}

bool triggers_begin(Engine *engine, Error *error)
{
    const PartList *events = engine_parts(engine, THING_EVENT);
    for (uint32_t i = 0; i < events->count; i++) {
        Part *event = &events->parts[i];
        Trigger *trigger = &event->event.trigger;
        if (!event_waits(&event->event) || (trigger->begun && trigger->parsed == trigger->text))
            continue;
        if (!trigger_prepare(event, engine_world(engine), error))
            return false;
        Meter meter = meter_of(trigger, engine);
        meter_begin(&meter, engine, engine_time(engine));
        keep(trigger, &meter);
    }
    return true;
}

double triggers_due(const Engine *engine)
{
    const PartList *events = engine_parts(engine, THING_EVENT);
    double due = HUGE_VAL;
    for (uint32_t i = 0; i < events->count; i++)
        if (event_waits(&events->parts[i].event))
            due = lesser(due, events->parts[i].event.trigger.due);
    return due;
}

const Part *triggers_serve(Engine *engine, double now)
{
    const PartList *events = engine_parts(engine, THING_EVENT);
    for (uint32_t i = 0; i < events->count; i++) {
        Part *event = &events->parts[i];
        Trigger *trigger = &event->event.trigger;
        if (!event_waits(&event->event) || trigger->due > now)
            continue;
        if (!trigger->met) {
            Meter meter = meter_of(trigger, engine);
            meter_advance(&meter, engine, apparatus_due(&engine_world(engine)->apparatus));
            keep(trigger, &meter);
        }
        if (trigger->met && trigger->due <= now)
            return event;
    }
    return NULL;
}

void triggers_interrupt(Engine *engine)
{
    const PartList *events = engine_parts(engine, THING_EVENT);
    const double now = engine_time(engine);
    for (uint32_t i = 0; i < events->count; i++) {
        Trigger *trigger = &events->parts[i].event.trigger;
        trigger->begun &= now > 0; /* an edit of the start is part of it */
        if (trigger->armed >= now)
            trigger->armed = HUGE_VAL;
        trigger->due = now;
        trigger->met = false;
        trigger->span = 0;
    }
    Error ignored; /* the run will meet it again */
    if (now > 0)
        triggers_begin(engine, &ignored);
}

void triggers_archive(Engine *engine, Archive *archive)
{
    const Apparatus *apparatus = &engine_world(engine)->apparatus;
    const PartList *events = &apparatus->lists[THING_EVENT];
    const uint64_t count = archive_whole(archive, events->count, events->count);
    for (uint64_t i = 0; i < count; i++) {
        const uint32_t id = (uint32_t)archive_whole(archive, events->parts[i].tag.id, UINT32_MAX);
        Part *event = apparatus_find(apparatus, (Thing){THING_EVENT, id});
        archive->failed |= !event;
        if (!event || !event_waits(&event->event))
            continue;
        Trigger *trigger = &event->event.trigger;
        trigger->begun = archive_whole(archive, trigger->begun, true);
        trigger->met = archive_whole(archive, trigger->met, true);
        ARCHIVE_REALS(archive, &trigger->due, &trigger->armed, &trigger->span);
        pressure_marks_archive(&trigger->moments, archive);
    }
}
