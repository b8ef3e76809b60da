/* Ball tables and extended XYZ, as people and programs save them. */
#include "base/random.h"
#include "reading.h"
#include "scene/read/spacing.h"

#define CARTS "x,vx,mass\n2,1.5,3\n6,-1,4\n"
#define NAMED "name,x,mass\na,2,3\nb,6,4\n"
#define XYZ "Properties=species:S:1:pos:R:3:velo:R:3:masses:R:1"

/* A text, a plain one with the same balls, and all that is said of the first. */
static const char *const twins[][3] = {
    {"x (m),v (m/s),m (kg)\n2,1.5,3\n6,-1,4\n", CARTS, ""},
    {"Ball #,Position (cm),Velocity,M\n1,200,1.5,3\n2,600,-1,4\n", CARTS, ""},
    {"#,x_pos_cm,vel_x,mass\n1,200,1.5,3\n2,600,-1,4\n", CARTS, ""},
    {"#\tx0\tu\tmass\n1\t2\t1.5\t3\n2\t6\t-1\t4\n", CARTS, ""},
    {"#\tx\tvx\tmass\n2\t1.5\t3\n6\t-1\t4\n", CARTS, ""},
    {"# x vx mass\n2 1.5 3\n 6 \t -1   4 # slow\n", CARTS, ""},
    {"#x,vx,mass\n2,1.5,3\n6,-1,4\n", CARTS, ""},
    {"Carts by x and mass\nx (cm)  vx  mass [g]\n200 1.5 3000\n600 -1 4000\n", CARTS, ""},
    {"# x, y, vx, vy, mass\n" CARTS "#a 5\" ball\n#####\n#TODO!\n", CARTS, ""},
    {"x;vx;mass (g)\n2;1,500;3 000\n6;-1,0;4'000\n", CARTS, ""},
    {"rx,Diameter (cm)\n2,50\n", "x,radius\n2,0.25\n", ""},
    {"x,d\nm,mm\n2,500\n", "x,radius\n2,0.25\n", ""},
    {"x\uff08cm\uff09,y\n200,3\n", "x,y\n2,3\n", ""},
    {"| x | y |\n|---|--:|\n| 2 | 3 |\n", "x,y\n2,3\n",
     "f:2: taken for notes and ignored: row '---'"},
    {"Initial position,r,g,b\n2,1,0,0\n", "x\n2\n",
     "f:1: taken for notes and ignored: column 'r', column 'g', column 'b'"},
    {"v,angle\n2,90\n", "vy\n2\n", ""},
    {"Ball,x,m\na,2,3\nb,6,4\n", NAMED, ""},
    {"name,x,mass\nunits,cm,g\na,200,3000\nb,600,4000\n", NAMED, ""},
    {"name,x\n#1 cart,2\n", "x,name\n2,#1 cart\n", ""},
    {"color|x\n#ff0000|2\n", "x,color\n2,#ff0000\n", ""},
    {"name x\n\"big cart\" 2\n", "x,name\n2,big cart\n", ""},
    {"x,vx,v,size\n2,1,1,big\n", "x,vx\n2,1\n",
     "f:1: taken for notes and ignored: column 'v', column 'size'"},
    {"x,,y\n2,7,3\n", "x,y\n2,3\n",
     "f:1: taken for notes and ignored: column 2, which has no heading"},
    {"id,x,vx,mass\n0,2,1.5,3\n1,6,-1,4\n", CARTS,
     "f:2: the ids start at 0, so each was moved up by one"},
    {NAMED ",,7\n", NAMED, "f:4: taken for sums and ignored: row '7'"},
    {NAMED ",8,7\n", NAMED, "f:4: taken for sums and ignored: row '8'"},
    {NAMED "Total:,8,7\n", NAMED, "f:4: taken for sums and ignored: row 'Total:'"},
    {NAMED "Yhteensä,,7\n", NAMED, "f:4: taken for sums and ignored: row 'Yhteensä'"},
    {CARTS "Mean,0.25,3.5\n", CARTS, "f:4: taken for sums and ignored: row 'Mean'"},
    {NAMED "#old,4,1\n", NAMED, "f:4: taken for a comment and ignored: row '#old'"},
    {"name,x,mass,remark\na,2,3,\"two\nlines\"\nb,6,4\n,,,stray\nFrom the lab book\n", NAMED,
     "f:1: taken for notes and ignored: column 'remark'\n"
     "f:5: taken for notes and ignored: row 'stray'\n"
     "f:6: taken for notes and ignored: row 'From the lab book'"},
    {"gravty,10\n" CARTS, CARTS,
     "f:1: ignored, as it is above the header and sets no key of the world: row 'gravty'"},
    {"x (cm)\n20\n80\n", "x,radius\n0.2,0.1\n0.8,0.1\n",
     "f:2: no radius is given and the default is too large, so each ball has radius 0.1"},
    {"x\n0.5\n1.5\n", "x,radius\n0.5,0.5\n1.5,0.5\n", ""},
    {"2\n" XYZ ":mass:R:1:fill:I:1\nX 2 4.5 0 1.5 0 0 3 9 1\nX 6 4.5 0 -1 0 0 4 9 2\n", CARTS, ""},
    {"1\n" XYZ "\nX 9 9 0 0 0 0 1\n2\n" XYZ "\nX 2 4.5 0 1.5 0 0 3\nX 6 4.5 0 -1 0 0 4\n\n", CARTS,
     ""},
    {"1\nLattice=\"8 0 0 0 6 0 0 0 1\" Properties=pos:R:3:momenta:R:3:masses:R:1:charge:R:1\n"
     " 10 -3 1   6 0 0   2  -1\n",
     "x,y,vx,mass\n2,3,3,2\n", "f:2: taken for notes and ignored: property 'charge'"},
};

TEST_EACH(a_table_reads_as_its_plain_twin, COUNT_OF(twins))
{
    ck_assert_str_eq(table_of(twins[_i][0]), table_of(twins[_i][1]));
    ck_assert_str_eq(reading_of(twins[_i][0]).said, twins[_i][2]);
}
END_TEST

static const char *const refused[][2] = {
    {"x,mass\n2,3\n#DIV/0!,4\n", "f:3: '#DIV/0!' is an error of the spreadsheet"},
    {"name,x\n#N/A,4\n", "f:2: '#N/A' is an error"},
    {"x\n2\n#REF!\n", "f:3: '#REF!' is an error"},
    {"x,mass\n2,#VALUE!\n", "f:2: mass must be"},
    {"where,how fast,mass\n2,1.5,3\n", "f:1: no column gives a position or a velocity"},
    {"x,u,v\n1,2,3\n", "f:1: there are two columns for vx, 'u' and 'v'"},
    {"x;mass\n2;1,200\n", "f:2: '1,200' is ambiguous"},
    {"x,vx\n0.5,\"\u22121,250\"\n", "f:2: '1,250' is ambiguous"},
    {"x,mass\n0.5,\"1,250 g\"\n", "f:2: '1,250' is ambiguous"},
    {"x vx mass\n2 1 3\n6 4\n", "f:3: the row has 2 cells and the header 3"},
    {"x,mass\ncm,stone\n2,3\n", "f:2: the unit 'stone' is not known for mass"},
    {"x (m),mass\ncm,g\n2,3\n", "f:2: x has another unit above"},
    {"gravity,-1\nx,y\n2,3\n", "f:1: gravity must be 0 or more"},
    {NAMED "gravity,10\n", "f:4: 'gravity' is a key of the world"},
    {"time,a,b,x,y,impulse,a_vx_before\n1,1,2,3,3,1,1\n", "f:1: this is a collisions report"},
    {"time,balls,mass,ball_hits\n0,6,6.1,0\n", "f:1: this is a series report"},
    {"2\n" XYZ "\nX 2 3 0 0 0 0 1\n", "f:3: the file ends after 1 of this frame's 2 balls"},
    {"1\n" XYZ "\nX 2 3 0 0 0 1 1\n", "f:3: the balls must all have the same z"},
    {"1\n" XYZ "\nX 2 3 0\n", "f:3: the Properties ask for 8 columns, not 4"},
    {"0\nLattice=\"8 0 0 1 6 0 0 0 1\"\n", "f:2: the Lattice must be"},
};

TEST_EACH(a_doubtful_table_is_refused, COUNT_OF(refused))
{
    const Reading reading = reading_of(refused[_i][0]);
    ck_assert_ptr_null(reading.table);
    ASSERT_HAS(reading.said, refused[_i][1]);
}
END_TEST

TEST(a_ball_that_might_be_a_sum_stays_and_is_named)
{
    const Reading sums = reading_of("x,mass\n1,1\n2,2\n3,3\n");
    ASSERT_HAS(sums.table, "\n3,3,");
    ASSERT_HAS(sums.said, "f:4: the last row is read as a ball");
    ck_assert_str_eq(reading_of("x,mass\n1,1\n2,2\n3,3\n4,4\n").said, "");
    ASSERT_HAS(reading_of(NAMED "Max,,4\n").said, "f:4: row 'Max' has no position");
}
END_TEST

TEST(rows_above_the_header_set_the_world)
{
    const Reading reading =
        reading_of("Run 2;\nGravity;9,8\nWall restitution: 0,5\nwidth;5\n\nx;y\n2;30\n");
    const Rules rules = reading.rules;
    ck_assert_str_eq(reading.said, "");
    ck_assert(rules.gravity == 9.8 && rules.wall_restitution == 0.5);
    ck_assert(rules.size.x == 5 && rules.size.y == 30.5);
}
END_TEST

TEST(a_flood_of_warnings_is_counted)
{
    char *text = NAMED;
    for (int i = 0; i < 30; i++)
        text = format("%snote\n", text);
    const char *said = reading_of(text).said;
    ck_assert_int_eq(count_of(said, "taken for notes"), 19);
    ASSERT_HAS(said, "f: and 11 more warnings");
}
END_TEST

TEST_EACH(the_least_spacing_is_that_of_every_pair, 20)
{
    enum { POINTS = 77 };
    Random random = {(uint64_t)_i};
    Vec2 points[POINTS];
    double least = 100;
    for (size_t i = 0; i < POINTS; i++) {
        const double x = random_between(&random, 0, 9);
        points[i] = (Vec2){_i % 2 ? floor(x) : x, random_between(&random, 0, 9)};
        for (size_t j = 0; j < i; j++)
            least = lesser(least, vec2_length(vec2_sub(points[i], points[j])));
    }
    ck_assert(spacing_least(points, POINTS, 100) == least);
}
END_TEST
