/* The profile and the histogram. */
#include "shell.h"

TEST(a_ball_counts_in_the_strip_of_its_centre)
{
    const char *rows = output_of("carom --ball 'x=2 y=1 vx=2 mass=3' --ball 'x=1 y=3 vx=4 mass=3' "
                                 "-t 1 -r profile --bins 2");
    ASSERT_HAS(rows, "y,packing,vx,vy,temperature,sxx,sxy,syy\n2.25,");
    ASSERT_NEAR(cell_in(rows, 0, "packing"), PI / 2 / 72, 1e-14);
    ASSERT_NEAR(cell_in(rows, 0, "vx"), 3, 1e-12);
    ASSERT_NEAR(cell_in(rows, 0, "temperature"), 1.5, 1e-12);
    ASSERT_NEAR(cell_in(rows, 0, "sxx"), 6.0 / 72, 1e-12);
    ASSERT_HAS(rows, "\n6.75,0,nan,nan,nan,0,0,0\n");
    rows = output_of("carom --ball 'x=6 y=1 vx=8' -t 1 -r profile --bins 2 --along x");
    ASSERT_NEAR(cell_in(rows, 1, "packing") / cell_in(rows, 0, "packing"), 3, 1e-12);
}
END_TEST

TEST(the_stress_of_a_dense_gas_is_its_pressure_in_every_strip)
{
    write_file("s", "[world]\nboundary=periodic\nwidth=12\nheight=12\n"
                    "[fill]\ncount=144\npacking=0.5\ntemperature=1\n");
    output_of("carom s --from 5 -t 105 --bins 2 -r profile -o rows -r summary -o summary");
    const char *rows = read_file("rows");
    const double pressure = value_in(read_file("summary"), "pressure");
    double sum = 0;
    for (int row = 0; row < 2; row++) {
        sum += cell_in(rows, row, "sxx") + cell_in(rows, row, "syy");
        ASSERT_NEAR(cell_in(rows, row, "syy") / pressure, 1, 0.05);
        ASSERT_NEAR(cell_in(rows, row, "sxy") / pressure, 0, 0.03);
    }
    ASSERT_NEAR(sum / 4 / pressure, 1, 3e-3);
}
END_TEST

#define FOUR                                                                                       \
    "carom --ball 'y=0 vx=1' --ball 'y=2 vx=2' --ball 'y=4 vx=2' --ball 'y=6 vx=-5' -r histogram "

TEST(a_histogram_counts_each_value_once)
{
    ck_assert_str_eq(output_of(FOUR "--bins 4"),
                     "from,to,count,density\n1,2,1,0.25\n2,3,2,0.5\n3,4,0,0\n4,5,1,0.25\n");
    ck_assert_str_eq(output_of(FOUR "--bins 2 --of vx=0..400cm/s --from 8 --every 1"),
                     "from,to,count,density\n0,2,3,0.125\n2,4,6,0.25\n");
    ck_assert_int_eq(count_of(output_of(FOUR "--of mass"), ",4,"), 1);
    ASSERT_HAS(shell(FOUR "--of sped").err, "did you mean speed?");
    ASSERT_HAS(shell(FOUR "--of speed=2").err, "give a range");
}
END_TEST

#ifdef HAVE_IMAGES
TEST(they_are_charts_in_a_file_that_is_named_so)
{
    const Outcome outcome = shell("carom gas -t 1 -r profile -o p.svg -r histogram -o h.pdf");
    ck_assert_str_eq(outcome.err, "");
    ASSERT_HAS(read_file("p.svg"), "</svg>");
    ASSERT_HAS(output_of("head -c 4 h.pdf"), "%PDF");
}
END_TEST
#endif
