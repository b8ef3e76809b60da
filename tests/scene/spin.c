/* The keys of friction and spin, in scenes and tables. */
#include "reading.h"

#define HEADER "id,x,y,vx,vy,radius,mass,color,name"
#define ROW "\n1,8,4.5,0,0,0.5,1,red,"

static const char *const tables[][2] = {
    {"[ball]\ninertia=disk\n", HEADER ROW "\n"},
    {"[ball]\ninertia=Sphere\n", HEADER ",spin,inertia" ROW ",0,0.4\n"},
    {"[ball]\ninertia=ring\nspin=-2\n", HEADER ",spin,inertia" ROW ",-2,1\n"},
    {"[ball]\ninertia=3/4\n", HEADER ",spin,inertia" ROW ",0,0.75\n"},
    {"[world]\ndeceleration=1\n[ball]\n", HEADER ROW "\n"},
    {"[ball]\nrestitution=0.5\n", HEADER ",restitution" ROW ",0.5\n"},
    {"[ball]\nfriction=2\n", HEADER ",spin,inertia,restitution,friction" ROW ",0,0.5,,2\n"},
    {"[ball]\nspin=1\nrestitution=0\n",
     HEADER ",spin,inertia,restitution,friction" ROW ",1,0.5,0,\n"},
};

TEST_EACH(a_table_has_the_columns_that_are_used_and_reads_back, COUNT_OF(tables))
{
    ck_assert_str_eq(table_of(tables[_i][0]), tables[_i][1]);
    ck_assert_str_eq(table_of(tables[_i][1]), tables[_i][1]);
}
END_TEST

TEST(a_spreadsheet_may_name_shapes)
{
    const Reading reading = reading_of("x;Spin (rad/s);Inertia\n1;2,5;ring\n3;;sphere\n5;1;0,75\n");
    ck_assert_str_eq(reading.said, "");
    ASSERT_HAS(reading.table, ",2.5,1\n");
    ASSERT_HAS(reading.table, ",0,0.4\n");
    ASSERT_HAS(reading.table, ",1,0.75\n");
}
END_TEST

static const char *const uses[] = {
    "[world]\nfriction = 0.25\n",
    "[world]\nspin_restitution = 1\n",
    "[world]\nrolling_friction = 0.5\n",
    "[world]\ndeceleration = 2\n",
    "[ball]\nspin = -3\n",
    "[ball]\ninertia = 1\n",
    "[ball]\nfriction = 0\n",
};

TEST_EACH(each_key_is_saved_in_format_2_and_refused_by_the_mirror, COUNT_OF(uses))
{
    const bool of_world = uses[_i][1] == 'w';
    const char *line = strchr(uses[_i], '\n') + 1;
    const char *saved = reading_of(format("%s[ball]\nx=1\n", uses[_i])).saved;
    ASSERT_HAS(saved, "format = 2\n");
    ASSERT_HAS(saved, line);
    ASSERT_HAS(
        reading_of(format("[world]\nsolver=mirror\n%s[ball]\nx=1\n", of_world ? line : uses[_i]))
            .said,
        "the mirror solver takes only plain balls");
}
END_TEST

TEST(defaults_that_are_spelt_out_keep_the_plain_format)
{
    ASSERT_HAS(reading_of("[world]\nfriction=0\n[ball]\nspin=0\ninertia=disk\n").saved,
               "format = 1\n");
}
END_TEST

static const char *const messages[][2] = {
    {"[ball]\ninertia=cube\n",
     "inertia must be disk, sphere, ring, block or a finite number, not 'cube'"},
    {"[ball]\ninertia=0\n", "inertia must be greater than 0"},
    {"[ball]\nfriction=-1\n", "friction must be 0 or more"},
    {"[ball]\nomega=1\n", "the nearest ball key is 'spin'"},
    {"[world]\nmu=1\n", "the nearest world key is 'friction'"},
    {"[world]\ndecceleration=1\n", "the nearest world key is 'deceleration'"},
    {"[world]\ngravity=1\ndeceleration=1\n[ball]\n", "cannot go with gravity"},
    {"[world]\ngravity=1\n[ball]\n[event]\ntime=1\nset=deceleration=1\n", "cannot go with gravity"},
    {"x,fricton\n1,2\n", "did you mean 'friction'?"},
    {"x,span,fraction\n1,2,3\n", "taken for notes"},
};

TEST_EACH(a_mistake_is_named, COUNT_OF(messages))
{
    ASSERT_HAS(reading_of(messages[_i][0]).said, messages[_i][1]);
}
END_TEST

TEST(a_fill_draws_spins_and_fixed_values_leave_its_places_alone)
{
    World plain = world_of("| count=20 radius=0.2..0.4 speed=1");
    World rough = world_of("| count=20 radius=0.2..0.4 speed=1 spin=2 inertia=ring friction=0.3");
    World drawn = world_of("| count=20 spin=1..2");
    ck_assert_mem_eq(plain.balls, rough.balls, 20 * sizeof(Ball));
    for (uint32_t i = 0; i < 20; i++) {
        ck_assert(rough.spins[i].rate == 2 && rough.spins[i].inertia == 1);
        ASSERT_NEAR(rough.surfaces[i].friction, 0.3, 0);
        ASSERT_NEAR(drawn.spins[i].rate, 1.5, 0.5);
        ck_assert(i == 0 || drawn.spins[i].rate != drawn.spins[i - 1].rate);
    }
    world_free(&plain);
    world_free(&rough);
    world_free(&drawn);
}
END_TEST
