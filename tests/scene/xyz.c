/* XYZ, as other programs write it. */
#include "reading.h"
#include "shell.h"

#define BOX "Lattice=\"10 0 0 0 10 0 0 0 1\" "
#define BOTH "1\nProperties=species:S:1:pos:R:3:velo:R:3:momenta:R:3:masses:R:1\nX 2 2 0 "

TEST(xyz_gives_its_last_frame_and_its_box)
{
    const Reading reading = reading_of(read_file(source_path("tests/fixtures/tables/frames.xyz")));
    ck_assert_str_eq(reading.table, table_of("id,x,y,vx,radius,mass,color\n"
                                             "3,2.5,2,0.5,0.25,2,red\n7,5,1,0,0.5,1,#123456\n"));
    ck_assert(reading.rules.size.x == 8 && reading.rules.size.y == 4);
    ck_assert_int_eq(reading.rules.boundary, BOUNDARY_PERIODIC);
    const char *box = "1\nLattice=\"8 0 0 0 6 0 0 0 1\" pbc=\"F F F\"\n";
    ck_assert_int_eq(reading_of(format("%sX 2 3 0\n", box)).rules.boundary, BOUNDARY_WALLS);
    ck_assert_int_eq(reading_of(format("%sX 9 3 0\n", box)).rules.boundary, BOUNDARY_OPEN);
}
END_TEST

/* A file, the same balls as a table, and what is said. */
static const char *const files[][3] = {
    {BOTH "1 0 0 10 0 0 2\n", "x,y,vx,mass\n2,2,5,2\n", "the momenta were taken"},
    {BOTH "0.1 0 0 0.30000000000000004 0 0 3\n", "x,y,vx,mass\n2,2,0.1,3\n", ""},
    {BOTH "0.12345678 0 0 0.00123457 0 0 0.01\n", "x,y,vx,mass\n2,2,0.12345678,0.01\n", ""},
    {"2\nAtoms. Timestep: 100\n1 2.5 3 0\n1 7 3 0\n", "x,y\n2.5,3\n7,3\n", "has mass 1"},
    {"2\n\nHe 2.5 3 0\nAr 7 3 0\n", "x,y,mass\n2.5,3,4.0026\n7,3,39.948\n", "atomic weight"},
    {"1\nit's x y z\nX 2 3 0 9\n", "x,y\n2,3\n", "the columns after z"},
    {"1\nProperties=species:S:1:pos:R:3:momenta:R:3\nH 2 3 0 2.016 0 0\n",
     "x,y,vx,mass\n2,3,2,1.008\n", "atomic weight"},
    {"1\nProperties=pos:R:3:mass:R:1 solver=VASP\n2 3 0 1\n", "x,y\n2,3\n", "solver must be"},
    {"2024\nname x y vx\na 1 2 3\n", "name,x,y,vx\na,1,2,3\n", ""},
};

TEST_EACH(xyz_of_other_programs_gives_its_balls, COUNT_OF(files))
{
    const Reading reading = reading_of(files[_i][0]);
    ck_assert_msg(reading.table != NULL, "%s", reading.said);
    ck_assert_str_eq(reading.table, table_of(files[_i][1]));
    if (*files[_i][2])
        ASSERT_HAS(reading.said, files[_i][2]);
    else
        ck_assert_str_eq(reading.said, "");
}
END_TEST

static const char *const periodic[] = {BOX "pbc=[T, T, F]",
                                       BOX "pbc={T T F}",
                                       BOX "pbc = 'True True False'",
                                       BOX "pbc=T",
                                       BOX "pbc=\"1 1 0\" boundary=open",
                                       "Lattice=[[10, 0, 0], [0, 10, 0], [0, 0, 1]]",
                                       "note=\"a \\\" pbc=F\" " BOX};

TEST_EACH(a_periodic_box_is_spelt_in_many_ways, COUNT_OF(periodic))
{
    const Rules rules = reading_of(format("1\n%s\nX 2 3 0\n", periodic[_i])).rules;
    ck_assert(rules.boundary == BOUNDARY_PERIODIC && rules.size.x == 10 && rules.size.y == 10);
}
END_TEST

TEST(a_broken_frame_is_refused_as_xyz)
{
    ASSERT_HAS(reading_of("3\nwater\nO 0 0 0\nH 1 0 0\n").said, "ends after 2 of this frame's 3");
    ASSERT_HAS(reading_of("2\nwater\nO 0 0 0\nH 1 0\n").said, "f:4: a line of plain XYZ");
    ASSERT_HAS(reading_of("1\n" BOX "pbc=maybe\nX 1 1 0\n").said, "f:2: pbc must be");
    ASSERT_HAS(reading_of("1\n" BOX "restitution=2\nX 1 1 0\n").said, "f:2: restitution must be");
}
END_TEST

TEST(what_carom_writes_comes_back_whole)
{
    write_file("in.ini", "[world]\ntitle = \"It's \\\"x=1\\\"\"\nboundary = open\ngravity = 3\n"
                         "restitution = 0.5\nwall_restitution = 0\nfriction = 0.2\nstick = yes\n"
                         "[ball]\nx = 3\nvx = 0.1\nmass = 3\nspin = -1\ninertia = ring\n"
                         "name = \"(é #1) 5%20\"\n[ball]\nfriction = 0\nname = -\n[ball]\nx = 1\n"
                         "inertia = block\nlinear_drag = 0.25\n");
    const Outcome outcome = shell("carom in.ini -r xyz -t 0 | carom - -r scene -t 0");
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(outcome.out, output_of("carom in.ini -r scene -t 0"));
    ASSERT_HAS(shell("carom newton -r xyz -t 0").err, "XYZ cannot hold the scene's [link]");
}
END_TEST
