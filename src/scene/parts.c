#include "scene/parts.h"

#include "scene/fields.h"
#include "scene/record.h"

#include <string.h>

static const double ROUND_OFF = 1e-6; /* of the time between two turns */

Part parts_new(const Rules *rules, Thing thing)
{
    Part part;
    memset(&part, 0, sizeof part);
    part.kind = thing.kind;
    part.tag.color = NO_COLOR;
    record_preset(&part, section_of_thing(thing.kind));
    part.tag.id = thing.id;
    if (thing_is_obstacle(thing.kind))
        part.obstacle.centre = vec2_scale(rules->size, 0.5);
    if (thing.kind == THING_PROBE)
        part.region.radius = UNSET;
    return part;
}

double parts_wait_of(const Source *source, double time)
{
    return greater(source->start + (double)source->turns / source->rate - time, 0);
}

/* What follows depends only on the wait, which is all that a saved scene keeps of the past. */
static void retime(Source *source, const Source *old, KeyId changed, double time)
{
    double wait = changed == KEY_START ? source->start : parts_wait_of(old, time);
    if (changed == KEY_RATE && wait * old->rate <= 1 + ROUND_OFF)
        wait *= old->rate / source->rate;
    source->start = time + wait;
    source->turns = 0;
}

void parts_amend(Part *part, const Setting *setting, double time)
{
    const Part old = *part;
    const KeyId key = setting->key->id;
    record_replace(part, section_of_thing(part->kind), setting);
    if (part->kind != THING_SOURCE)
        return;
    if (key == KEY_START || part->source.rate != old.source.rate)
        retime(&part->source, &old.source, key, time);
    source_plan_from(&part->source, time);
}

BoxSide parts_side_at(const World *world, Side side, double time)
{
    Apparatus apparatus = world->apparatus;
    BoxSide *copy = apparatus_describe(&apparatus, side);
    Drive *drive = &copy->drive;
    drive_rebase(drive, time);
    drive->at = greater(drive->at, 0); /* round-off may take a piston past its end */
    if (drive->to == drive->at)
        drive->to = UNSET;
    return *copy;
}

void parts_amend_side(BoxSide *side, const Setting *setting)
{
    Drive *drive = &side->drive;
    /* A shaker that becomes a piston sets off from where it is. */
    if (setting->key->id == KEY_TO && drive->amplitude > 0)
        drive->at = drive_stroke(drive, drive->since).inset;
    const bool shook = drive->amplitude > 0;
    record_replace(side, SECTION_LEFT, setting);
    if (shook && drive->amplitude == 0)
        drive->phase = 0;
}

BallRecord parts_draw_ball(const World *world, const Part *source, Random *random)
{
    Settings settings;
    settings_reset(&settings, SECTION_BALL);
    const Section *section = &schema[SECTION_BALL];
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        Setting *setting = &settings.given[settings.count];
        if (key->id != KEY_ID && record_get(source, schema_key(SECTION_SOURCE, key->id), setting)) {
            setting->key = key;
            settings.count++;
        }
    }
    BallRecord record = fields_new_ball(world, world->last_id);
    fields_set_ball(&record, &settings, random);
    return record;
}
