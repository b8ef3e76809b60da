/* What every row of the schema must keep to, and the names that overrides go by. */
#include "scene/lookup.h"
#include "scene/record.h"
#include "worlds.h"

TEST_EACH(a_section_and_its_keys_are_found_by_name_and_id, SECTION_NONE)
{
    const Section *section = &schema[_i];
    ck_assert_int_eq(lookup_section(section->name, strlen(section->name)), _i);
    ASSERT_HAS(lookup_sections().text, format("[%s]", section->name));
    ck_assert_uint_le(section->key_count, MOST_SECTION_KEYS);
    ck_assert_msg(_i == SECTION_CONTACT || section->collective || schema_find_key(_i, KEY_ID),
                  "no override can name it");
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        ck_assert_ptr_eq(lookup_key(_i, key->name), key);
        ck_assert(key->id == KEY_NONE ? !(key->flags & IS_DERIVABLE)
                                      : schema_key(_i, key->id) == key);
        ck_assert(key->type == TYPE_REAL || !(key->flags & IS_RANGED));
    }
    for (const char *const *name = section->form; name && *name; name++) {
        const Key *key = lookup_key(_i, *name);
        ck_assert_msg(key && (key_is_stored(key) || key->way == WAY_POLAR),
                      "the form cannot show %s", *name);
    }
}
END_TEST

/* A valid value that differs from key to key, as far as the type allows. */
static const char *sample_of(const Key *key, int row)
{
    switch (key->type) {
    case TYPE_REAL:
        return format("%g", (row + 1) / 64.0);
    case TYPE_CHOICE:
        return key->choices[1];
    case TYPE_COLOR:
        return format("#0102%02x", row);
    case TYPE_POINTS:
        return "1,2 3,4";
    case TYPE_PAIR:
        return "3 4";
    case TYPE_THING:
        return "wall3";
    default:
        return format("%d", row + 1);
    }
}

TEST_EACH(each_stored_key_has_a_place_of_its_own, SECTION_NONE)
{
    const Section *section = &schema[_i];
    Record record;
    TextPool *pool = NULL;
    Setting setting;
    Error error;
    record_preset(&record, _i);
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        /* A key has its default or nothing, whatever those before it were set to. */
        if (record_get(&record, key, &setting) && key_is_numeric(key))
            ck_assert_msg(setting.value.range.low == key->preset, "%s has lost its default",
                          key->name);
        ck_assert_msg(
            setting_parse(key, sample_of(key, (int)(key - section->keys)), &pool, &setting, &error),
            "%s", error.message);
        record_set(&record, &setting);
    }
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        NumberText scratch;
        ck_assert(record_get(&record, key, &setting) == key_is_stored(key));
        if (key_is_stored(key))
            ck_assert_str_eq(setting_text(&setting, &scratch),
                             key->type == TYPE_POINTS ? "2 points"
                                                      : sample_of(key, (int)(key - section->keys)));
    }
    pool_free(pool);
}
END_TEST

TEST(the_order_of_keys_in_a_file_changes_no_draw)
{
    World worlds[] = {world_of("| x=1..9 y=1..8 vx=0..1 mass=1..2"),
                      world_of("| mass=1..2 vx=0..1 y=1..8 x=1..9")};
    ck_assert_uint_eq(fingerprint(&worlds[0]), fingerprint(&worlds[1]));
    world_free(&worlds[0]);
    world_free(&worlds[1]);
}
END_TEST

TEST(a_rule_is_never_minus_zero)
{
    World world = world_of("gravity=-0");
    ck_assert(!signbit(world.rules.gravity));
    world_free(&world);
}
END_TEST

/* What is typed with ball 7 selected, and then the kind, id and key that it names, or the error. */
static const char *const overrides[][2] = {
    {"gravity=1", "world 0 gravity"},
    {"e=1/2", "world 0 restitution"},
    {"G=1", "world 0 gravity"},
    {"wall=1", "world 0 wall_restitution"},
    {"World.seed=1", "world 0 seed"},
    {"colour=red", "ball 7 color"},
    {"ball2.radius=1", "ball 2 radius"},
    {"fill.radius=1", "fill 0 radius"},
    {"count=1", "count is not a key of the world; write fill.count"},
    {"fill.x=1", "'x' is a key of [ball], not of [fill]"},
    {"ball2.id=3", "a ball keeps its id; it can be set only where the ball is made"},
    {"ball.x=1", "'ball.' names nothing; write KEY, fill.KEY, left.KEY, right.KEY, floor.KEY, "
                 "ceiling.KEY, or ball2.KEY for ball 2"},
    {"restitution=0", "world 0 restitution"},
    {"Floor.amplitude=1", "floor 0 amplitude"},
    {"peg12.rows=2", "peg 12 rows"},
    {"rate=2", "write source1.rate"},
    {"ball0.x=1", "'ball0.' names nothing"},
};

TEST_EACH(an_override_names_a_thing_and_one_of_its_keys, COUNT_OF(overrides))
{
    Override override;
    Error error;
    ASSERT_HAS(override_parse(overrides[_i][0], 7, NULL, &override, &error)
                   ? format("%s %u %s", schema[override.kind].name, override.id,
                            override.setting.key->name)
                   : error.message,
               overrides[_i][1]);
}
END_TEST
