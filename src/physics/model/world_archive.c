#include "physics/model/world_archive.h"

#include "base/memory.h"

enum { MOST_PARTS = 1 << 20 };

static void archive_u32(Archive *archive, uint32_t *value)
{
    *value = (uint32_t)archive_whole(archive, *value, UINT32_MAX);
}

static void archive_u64(Archive *archive, uint64_t *value)
{
    *value = archive_whole(archive, *value, UINT64_MAX);
}

static void archive_rules(Archive *archive, Rules *rules)
{
    ARCHIVE_REALS(archive, &rules->size.x, &rules->size.y, &rules->restitution,
                  &rules->wall_restitution, &rules->gravity, &rules->floor_friction,
                  &rules->friction, &rules->spin_restitution, &rules->rolling_friction,
                  &rules->deceleration, &rules->timescale);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        archive_real(archive, &rules->insets[side]);
    rules->boundary = (Boundary)archive_whole(archive, rules->boundary, BOUNDARY_CHANNEL);
    rules->solver = (Solver)archive_whole(archive, rules->solver, SOLVER_MIRROR);
    rules->stick = (Sticking)archive_whole(archive, rules->stick, STICK_YES);
    rules->walls_follow = archive_whole(archive, rules->walls_follow, true);
}

static void archive_ledger(Archive *archive, Ledger *ledger)
{
    ARCHIVE_REALS(archive, &ledger->start, &ledger->lost, &ledger->lost_moment, &ledger->added,
                  &ledger->wall_impulse, &ledger->virial, &ledger->deepest_overlap);
    uint64_t *const counts[] = {&ledger->ball_hits, &ledger->wall_hits, &ledger->bursts,
                                &ledger->pocketed, &ledger->stalled};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        archive_u64(archive, counts[i]);
}

static void archive_tag(Archive *archive, Tag *tag)
{
    archive_u32(archive, &tag->id);
    archive_u32(archive, &tag->color);
    archive_text(archive, &tag->name);
}

static void archive_balls(Archive *archive, World *world)
{
    const uint32_t count = (uint32_t)archive_whole(archive, world->count, MOST_BALLS);
    const bool surfaces = archive_whole(archive, world->surfaces != NULL, true);
    const bool spins = archive_whole(archive, world->spins != NULL, true);
    if (archive->reading)
        world_resize(world, count);
    if (spins)
        world_allow_spin(world);
    for (uint32_t i = 0; i < count; i++) {
        BallRecord record =
            archive->reading
                ? (BallRecord){.surface = PLAIN_SURFACE, .spin = NO_SPIN, .drag = PLAIN_DRAG}
                : world_get(world, i);
        Ball *ball = &record.ball;
        ARCHIVE_REALS(archive, &ball->position.x, &ball->position.y, &ball->velocity.x,
                      &ball->velocity.y, &ball->radius, &ball->mass);
        archive_tag(archive, &record.tag);
        if (surfaces)
            ARCHIVE_REALS(archive, &record.surface.restitution, &record.surface.friction);
        if (spins)
            ARCHIVE_REALS(archive, &record.spin.rate, &record.spin.angle, &record.spin.inertia);
        world_set(world, i, &record);
    }
}

static void archive_side(Archive *archive, BoxSide *side)
{
    Drive *drive = &side->drive;
    Effort *effort = &side->effort;
    side->described = archive_whole(archive, side->described, true);
    drive->waiting = archive_whole(archive, drive->waiting, true);
    ARCHIVE_REALS(archive, &side->surface.restitution, &side->surface.friction, &side->temperature,
                  &drive->at, &drive->to, &drive->speed, &drive->amplitude, &drive->frequency,
                  &drive->phase, &drive->since, &effort->crushing.inset, &effort->crushing.limit,
                  &effort->heating.inset, &effort->heating.limit, &effort->work, &effort->travel,
                  &effort->impulse, &effort->reviewed, &effort->review);
}

static void archive_polyline(Archive *archive, Polyline *line)
{
    line->count = (uint32_t)archive_whole(archive, line->count, MOST_PARTS);
    Vec2 *read = archive->reading ? archive_reserve(archive, line->count * sizeof *read) : NULL;
    for (uint32_t i = 0; i < line->count; i++) {
        Vec2 point = read ? read[i] : line->points[i];
        ARCHIVE_REALS(archive, &point.x, &point.y);
        if (read)
            read[i] = point;
    }
    if (read)
        line->points = read;
}

static void archive_obstacle(Archive *archive, Obstacle *obstacle)
{
    ARCHIVE_REALS(archive, &obstacle->surface.restitution, &obstacle->surface.friction,
                  &obstacle->thickness, &obstacle->centre.x, &obstacle->centre.y, &obstacle->radius,
                  &obstacle->from, &obstacle->to, &obstacle->spacing);
    archive_u32(archive, &obstacle->rows);
    archive_u32(archive, &obstacle->columns);
    archive_polyline(archive, &obstacle->line);
}

static void archive_source(Archive *archive, Source *source)
{
    Recipe *recipe = &source->recipe;
    Range *const ranges[] = {
        &recipe->x,       &recipe->y,           &recipe->vx,      &recipe->vy,      &recipe->speed,
        &recipe->angle,   &recipe->radius,      &recipe->mass,    &recipe->density, &recipe->spin,
        &recipe->inertia, &recipe->restitution, &recipe->friction};
    _Static_assert(COUNT_OF(ranges) * sizeof(Range) == offsetof(Recipe, linear_drag),
                   "every range of version 1 is saved");
    if (archive->reading)
        recipe->linear_drag = recipe->quadratic_drag = (Range){UNSET, UNSET};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        ARCHIVE_REALS(archive, &ranges[i]->low, &ranges[i]->high);
    ARCHIVE_REALS(archive, &source->rate, &source->count, &source->start, &source->next);
    archive_u64(archive, &source->turns);
}

static void archive_link(Archive *archive, Link *link)
{
    archive_u32(archive, &link->a);
    archive_u32(archive, &link->b);
    link->angle = UNSET;
    link->kind = (LinkKind)archive_whole(archive, link->kind, LINK_SPRING);
    ARCHIVE_REALS(archive, &link->pivot.x, &link->pivot.y, &link->length, &link->stiffness);
}

/* An event never changes, so its id is enough. */
static void find_event(Archive *archive, Part *part, const World *start)
{
    const Part *first = apparatus_find(&start->apparatus, (Thing){THING_EVENT, part->tag.id});
    if (first)
        part->event = first->event;
    archive->failed |= !first;
}

static void archive_part(Archive *archive, Part *part, const World *start)
{
    Region *region = &part->region;
    archive_tag(archive, &part->tag);
    if (thing_is_obstacle(part->kind))
        archive_obstacle(archive, &part->obstacle);
    else if (part->kind == THING_SOURCE)
        archive_source(archive, &part->source);
    else if (part->kind == THING_LINK)
        archive_link(archive, &part->link);
    else if (part->kind != THING_EVENT)
        ARCHIVE_REALS(archive, &region->bounds.low.x, &region->bounds.low.y, &region->bounds.high.x,
                      &region->bounds.high.y, &region->centre.x, &region->centre.y,
                      &region->radius);
    else if (archive->reading)
        find_event(archive, part, start);
}

static void archive_apparatus(Archive *archive, Apparatus *apparatus, const World *start)
{
    static const ThingKind kinds[] = {THING_WALL,   THING_PEG,   THING_ARC,   THING_SOURCE,
                                      THING_POCKET, THING_PROBE, THING_EVENT, THING_LINK};
    _Static_assert(COUNT_OF(kinds) == THING_BALL - THING_WALL, "every kind of part is saved");
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        archive_side(archive, &apparatus->sides[side]);
    archive_u64(archive, &apparatus->random.state);
    ARCHIVE_REALS(archive, &apparatus->scale.mass, &apparatus->scale.radius);
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const PartList *list = &apparatus->lists[kinds[kind]];
        const uint64_t count = archive_whole(archive, list->count, MOST_PARTS);
        for (uint64_t i = 0; i < count && !archive->failed; i++) {
            Part part = archive->reading ? (Part){.kind = kinds[kind]} : list->parts[i];
            archive_part(archive, &part, start);
            if (archive->reading)
                apparatus_add(apparatus, &part);
        }
    }
    if (archive->reading && !archive->failed)
        apparatus_prepare(apparatus);
}

static void archive_tally(Archive *archive, Tally *tally)
{
    ARCHIVE_REALS(archive, &tally->booked.x, &tally->booked.y, &tally->pending.x,
                  &tally->pending.y);
    archive_u64(archive, &tally->hits);
}

static void archive_watched(Archive *archive, WatchList *list)
{
    list->joined = archive_whole(archive, list->joined, true);
    list->count = (uint32_t)archive_whole(archive, list->count, MOST_BALLS);
    if (archive->reading && list->count > 0)
        list->balls = memory_zeroed(list->count, sizeof *list->balls);
    for (uint32_t i = 0; i < list->count; i++) {
        archive_u32(archive, &list->balls[i].id);
        archive_u32(archive, &list->balls[i].joint);
        archive_u64(archive, &list->balls[i].hits);
    }
}

static void archive_part_since_version_2(Archive *archive, Part *part)
{
    Recipe *recipe = &part->source.recipe;
    archive_tally(archive, &part->tally);
    if (part->kind == THING_PEG)
        archive_real(archive, &part->obstacle.attraction);
    if (part->kind == THING_SOURCE)
        ARCHIVE_REALS(archive, &recipe->linear_drag.low, &recipe->linear_drag.high,
                      &recipe->quadratic_drag.low, &recipe->quadratic_drag.high);
    if (part->kind == THING_LINK) {
        ARCHIVE_REALS(archive, &part->link.offset.x, &part->link.offset.y);
        archive_polyline(archive, &part->link.over);
    }
}

static void archive_drag(Archive *archive, World *world)
{
    ARCHIVE_REALS(archive, &world->rules.drag.linear, &world->rules.drag.quadratic);
    if (archive_whole(archive, world->drags != NULL, true))
        world_allow_drag(world);
    for (uint32_t i = 0; world->drags && i < world->count; i++)
        ARCHIVE_REALS(archive, &world->drags[i].linear, &world->drags[i].quadratic);
}

static void archive_since_version_2(Archive *archive, World *world)
{
    Apparatus *apparatus = &world->apparatus;
    archive_u64(archive, &world->ledger.snaps);
    archive_watched(archive, &world->watched);
    archive_real(archive, &world->rules.tilt);
    archive_drag(archive, world);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        SideAccount *account = &apparatus->accounts[side];
        Effort *effort = &apparatus->sides[side].effort;
        Drive *drive = &apparatus->sides[side].drive;
        archive_tally(archive, &account->tally);
        ARCHIVE_REALS(archive, &apparatus->sides[side].slide, &drive->mass, &drive->push,
                      &drive->velocity, &drive->acceleration, &drive->farthest);
        ARCHIVE_REALS(archive, &account->work, &account->heat, &effort->crushing.until,
                      &effort->heating.until);
    }
    for (PartList *list = apparatus->lists; list < apparatus->lists + THING_BALL; list++) {
        for (uint32_t i = 0; i < list->count; i++)
            archive_part_since_version_2(archive, &list->parts[i]);
    }
    if (archive->reading && !archive->failed)
        apparatus_prepare(apparatus);
}

void world_archive(World *world, const World *start, Archive *archive)
{
    archive_rules(archive, &world->rules);
    archive_real(archive, &world->time);
    archive_u32(archive, &world->last_id);
    archive_ledger(archive, &world->ledger);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        archive_u64(archive, &world->apparatus.accounts[side].tally.hits);
    archive_balls(archive, world);
    archive_apparatus(archive, &world->apparatus, start);
    if (archive->version >= 2)
        archive_since_version_2(archive, world);
}
