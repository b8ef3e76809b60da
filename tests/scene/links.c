/* The keys of sticking, links and bursts. */
#include "reading.h"

/* Four lines; the balls are 3 apart. */
#define PAIR "[ball]\nx=2\n[ball]\nx=5\n"
#define PERIODIC "[world]\nboundary=periodic\n"

static const char *const faults[][2] = {
    {PAIR "[link]\na=3\nb=1\n", "f:6: link1: there is no ball 3"},
    {PAIR "[link]\na=1\nb=70\nkind=spring\n[fill]\ncount=9\ntemperature=1\n",
     "f:7: link1: there is no ball 70"},
    {PAIR "[link]\na=1\nb=1\n", "f:7: link1: a and b are both ball 1"},
    {PAIR "[link]\nb=1\n", "f:5: this [link] needs the key a"},
    {PAIR "[link]\na=1\n", "f:5: link1: its other end needs"},
    {PAIR "[link]\na=1\nx=1\n", "f:5: link1: its other end needs"},
    {PAIR "[link]\na=1\nb=2\nx=1\n", "f:8: "},
    {PAIR "[link]\na=1\nb=2\nlength=0\n", "f:8: link1: only a spring can have length 0"},
    {PAIR "[link]\na=1\nx=2\ny=4.5\nkind=rod\n", "f:5: link1: only a spring can have length 0"},
    {PAIR "[link]\na=1\nb=2\nlength=2.9\n",
     "f:8: link1: a string of length 2.9 cannot join ends that are 3 apart"},
    {PAIR "[link]\na=1\nb=2\nlength=3.1\nkind=rod\n", "f:8: link1: a rod of length 3.1"},
    {"[ball]\nx=2\n[ball]\nx=2.5\n[link]\na=1\nb=2\nlength=0.5\n",
     "once overlapping balls are pushed apart"},
    {PAIR "[link]\na=1\nb=2\nkind=spring\nstiffness=1e15\n", "f:9: link1: it is too stiff"},
    {PAIR "[link]\na=1\nb=2\n[world]\nsolver=exact\n", "f:9: the exact solver cannot follow links"},
    {PAIR "[link]\na=1\nb=2\n[world]\nsolver=mirror\n", "f:9: the mirror solver takes only"},
    {PAIR "[world]\nstick=yes\nsolver=mirror\n", "f:7: the mirror solver takes only"},
    {PAIR "[link]\na=1\nb=2\nlength=5\n" PERIODIC, "f:8: link1: where edges are periodic a link"},
    {PAIR "[link]\na=1\nx=8\ny=4\n" PERIODIC, "f:5: link1: where edges are periodic a link"},
    {PAIR "[link]\na=1\nx=2\ny=-1\n" PERIODIC, "f:8: link1: where edges are periodic its pivot"},
    {PAIR "[event]\ntime=1\nburst=1 2\n", "f:7: event1: a burst needs both"},
    {PAIR "[event]\ntime=1\nenergy=2\n", "f:7: event1: a burst needs both"},
    {PAIR "[event]\ntime=1\nburst=1 1\n", "f:7: burst must be the ids of two different balls"},
    {PAIR "[event]\ntime=1\nburst=1.5 2\n", "f:7: burst must be"},
    {PAIR "[event]\ntime=1\nburst=1 2 3\n", "f:7: burst must be"},
    {PAIR "[event]\ntime=1\nburst=1 4294967298\n", "f:7: burst must be"},
    {PAIR "[event]\ntime=1\nburst=1 3\nenergy=1\n", "f:7: event1, at time 1: there is no ball3"},
    {PAIR "[event]\ntime=2\nburst=1 2\nenergy=1\n[event]\ntime=1\nremove=ball2\n",
     "ball2 is gone by then"},
    {PAIR "[link]\na=1\nb=2\n[event]\ntime=1\nset=link1.b=9\n",
     "f:10: event1, at time 1: there is no ball9"},
    {PAIR "[link]\na=1\nb=2\n[event]\ntime=1\nremove=ball2\n[event]\ntime=2\nremove=link1\n",
     "there is no link1"},
};

TEST_EACH(a_fault_of_joining_names_its_line_and_cause, COUNT_OF(faults))
{
    const Reading reading = reading_of(faults[_i][0]);
    ck_assert_ptr_null(reading.table);
    ASSERT_HAS(reading.said, faults[_i][1]);
}
END_TEST

static const char *const saved_forms[][2] = {
    {PAIR "[world]\nstick=Yes\n", "stick = yes\n"},
    {PAIR "[link]\na=1\nb=2\n", "b = 2\nkind = string\nlength = 3\n"},
    {PAIR "[link]\na=1\nb=2\nlength=4\n", "length = 4\n"},
    {PAIR "[link]\na=1\nb=2\nkind=rod\nlength=301 cm\n", "length = 3.01\n"},
    {PAIR "[link]\na=2\nx=5\ny=0\nkind=spring\nlength=0\nstiffness=2 N/cm\n",
     "length = 0\nstiffness = 200\n"},
    {PAIR "[event]\ntime=1\nburst=ball2, ball1\nenergy=2 kJ\n", "burst = 2 1\nenergy = 2000\n"},
};

TEST_EACH(joining_is_saved_in_format_2_and_reads_back, COUNT_OF(saved_forms))
{
    const char *saved = reading_of(saved_forms[_i][0]).saved;
    ASSERT_HAS(saved, "format = 2\n");
    ASSERT_HAS(saved, saved_forms[_i][1]);
    ck_assert_str_eq(reading_of(saved).saved, saved);
}
END_TEST

TEST(balls_that_do_not_stick_keep_the_plain_format)
{
    ck_assert_str_eq(reading_of(PAIR "[world]\nstick=no\n").saved, reading_of(PAIR).saved);
}
END_TEST

TEST(a_rounded_start_is_brought_to_the_length_of_its_string)
{
    World world = world_of("| x=8.71 y=7.29 | [link] a=1 x=8 y=8 length=1");
    ASSERT_NEAR(world.balls[0].position.x, 8 + sqrt(0.5), 1e-12);
    world_free(&world);
}
END_TEST
