#include "physics/model/world.h"

#include "base/memory.h"

#include <assert.h>

void world_walk(World *world, Walk *walk)
{
    WALK_PART(walk, world->balls, world->count, world->capacity);
    WALK_PART(walk, world->tags, world->count, world->capacity);
    if (world->surfaces)
        WALK_ARRAY(walk, world->surfaces, world->capacity);
    if (world->spins)
        WALK_ARRAY(walk, world->spins, world->capacity);
    if (world->drags)
        WALK_ARRAY(walk, world->drags, world->capacity);
    apparatus_walk(&world->apparatus, walk);
    WALK_ARRAY(walk, world->saved_contacts.items, world->saved_contacts.count);
    WALK_ARRAY(walk, world->sleepers.contacts, world->sleepers.count);
    watched_walk(&world->watched, walk);
}

World world_copy(const World *world)
{
    World copy = *world;
    world_walk(&copy, &(Walk){.kind = WALK_COPY});
    return copy;
}

void world_free(World *world)
{
    world_walk(world, &(Walk){.kind = WALK_FREE});
    *world = (World){0};
}

static void reserve_surfaces(World *world, uint32_t from, uint32_t capacity)
{
    world->surfaces = memory_resize(world->surfaces, capacity, sizeof *world->surfaces);
    for (uint32_t i = from; i < capacity; i++)
        world->surfaces[i] = PLAIN_SURFACE;
}

static void reserve_spins(World *world, uint32_t from, uint32_t capacity)
{
    world->spins = memory_resize(world->spins, capacity, sizeof *world->spins);
    for (uint32_t i = from; i < capacity; i++)
        world->spins[i] = NO_SPIN;
}

static void reserve_drags(World *world, uint32_t from, uint32_t capacity)
{
    world->drags = memory_resize(world->drags, capacity, sizeof *world->drags);
    for (uint32_t i = from; i < capacity; i++)
        world->drags[i] = PLAIN_DRAG;
}

void world_allow_drag(World *world)
{
    if (!world->drags)
        reserve_drags(world, 0, world->capacity);
}

void world_allow_spin(World *world)
{
    if (!world->spins)
        reserve_spins(world, 0, world->capacity);
}

static bool is_rough(Surface surface)
{
    return surface.friction != UNSET && surface.friction > 0;
}

bool world_has_friction(const World *world)
{
    const Apparatus *apparatus = &world->apparatus;
    bool rough = world->rules.friction > 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        rough |= is_rough(apparatus_surface(apparatus, side));
    for (ThingKind kind = THING_WALL; thing_is_obstacle(kind); kind++)
        for (uint32_t i = 0; i < apparatus->lists[kind].count; i++)
            rough |= is_rough(apparatus->lists[kind].parts[i].obstacle.surface);
    return rough;
}

double world_attraction_energy(const World *world, const Ball *ball, Vec2 place)
{
    const Apparatus *apparatus = &world->apparatus;
    double potential = 0;
    for (const Attractor *peg = apparatus->attractors;
         peg < apparatus->attractors + apparatus->attractor_count; peg++)
        potential += attractor_potential(peg, place);
    return ball->mass * potential;
}

double world_energy_of(const World *world, const Ball *ball, Spin spin)
{
    return ball_kinetic(ball->mass, ball->velocity) + spin_energy(ball, spin) -
           vec2_dot(vec2_scale(rules_potential_gravity(&world->rules), ball->mass),
                    ball->position) +
           world_attraction_energy(world, ball, ball->position);
}

static void reserve(World *world, uint32_t capacity)
{
    world->balls = memory_resize(world->balls, capacity, sizeof *world->balls);
    world->tags = memory_resize(world->tags, capacity, sizeof *world->tags);
    if (world->surfaces)
        reserve_surfaces(world, world->capacity, capacity);
    if (world->spins)
        reserve_spins(world, world->capacity, capacity);
    if (world->drags)
        reserve_drags(world, world->capacity, capacity);
    world->capacity = capacity;
}

void world_resize(World *world, uint32_t count)
{
    reserve(world, count);
    world->count = count;
}

/* Finds an id if the ids ascend, as they do unless a scene has shuffled them. */
static uint32_t bisect(const World *world, BallId id)
{
    uint32_t low = 0;
    for (uint32_t high = world->count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (world->tags[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t world_find(const World *world, BallId id)
{
    if (id == NO_BALL)
        return NO_INDEX;
    uint32_t index = bisect(world, id);
    if (index == world->count || world->tags[index].id != id)
        for (index = 0; index < world->count && world->tags[index].id != id;)
            index++;
    return index < world->count && !world_is_vacant(world, index) ? index : NO_INDEX;
}

BallRecord world_get(const World *world, uint32_t index)
{
    return (BallRecord){world->balls[index], world->tags[index], world_surface(world, index),
                        world_spin(world, index), world->drags ? world->drags[index] : PLAIN_DRAG};
}

void world_set(World *world, uint32_t index, const BallRecord *record)
{
    assert(index < world->capacity);
    world->balls[index] = record->ball;
    world->tags[index] = record->tag;
    if (!world->surfaces && !surface_is_plain(record->surface))
        reserve_surfaces(world, 0, world->capacity);
    if (world->surfaces)
        world->surfaces[index] = record->surface;
    if (!spin_is_plain(record->spin) || is_rough(record->surface))
        world_allow_spin(world);
    if (world->spins)
        world->spins[index] = record->spin;
    if (!drag_is_plain(record->drag))
        world_allow_drag(world);
    if (world->drags)
        world->drags[index] = record->drag;
}

void world_put(World *world, const BallRecord *record)
{
    const Tag *tag = &record->tag;
    uint32_t index = tag->id > world->last_id ? NO_INDEX : world_find(world, tag->id);
    if (index == NO_INDEX) {
        if (world->count == world->capacity)
            reserve(world, world->count + world->count / 8 + 8);
        index = world->count++;
    }
    world_set(world, index, record);
    if (tag->id > world->last_id)
        world->last_id = tag->id;
}

static Vec2 end_of(const World *world, const Link *link, BallId id)
{
    return id == NO_BALL ? link->pivot : world->balls[world_find(world, id)].position;
}

Vec2 world_link_offset(const World *world, const Link *link)
{
    return link_offset(link, &world->rules, end_of(world, link, link->a),
                       end_of(world, link, link->b));
}

LinkSpan world_link_span(const World *world, const Link *link)
{
    return link_span(link, &world->rules, end_of(world, link, link->a),
                     end_of(world, link, link->b));
}

double world_spring_energy(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    double energy = 0;
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        if (link->kind == LINK_SPRING)
            energy += link_energy(link, world_link_span(world, link).length);
    }
    return energy;
}

void world_vacate(World *world, uint32_t index)
{
    assert(index < world->count && !world_is_vacant(world, index));
    world->balls[index].mass = 0;
    world->vacancies++;
    if (world_has_links(world))
        apparatus_drop_links(&world->apparatus, world->tags[index].id);
    if (world->mouse_joint.ball == world->tags[index].id)
        world->mouse_joint.ball = NO_BALL;
}

uint32_t *world_compact(World *world)
{
    uint32_t *new_indices = memory_aligned(world->count, sizeof *new_indices);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        new_indices[i] = world_is_vacant(world, i) ? NO_INDEX : kept;
        if (new_indices[i] == NO_INDEX)
            continue;
        const BallRecord record = world_get(world, i);
        world_set(world, kept++, &record);
    }
    assert(kept + world->vacancies == world->count);
    world->count = kept;
    world->vacancies = 0;
    return new_indices;
}

bool world_has_moving_sides(const World *world)
{
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (world->apparatus.sides[side].described &&
            drive_has_travel(&world->apparatus.sides[side].drive, world->time))
            return true;
    return false;
}

void world_place_sides(World *world, double time)
{
    for (Side side = SIDE_LEFT; world->apparatus.has_sides && side < SIDE_NONE; side++)
        world->rules.insets[side] = apparatus_stroke(&world->apparatus, side, time).inset;
}
