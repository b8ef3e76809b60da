#include "reading.h"

static const char TWO_BALLS[] =
    "id,x,y,vx,vy,radius,mass,color,name\n1,2.5,3,-1.25,0,0.5,1,red,\n2,7,3,0,0,0.5,1200,orange,\n";

static const char *const as_people_save_them[] = {
    "[ball]\nx=2.5\ny=3\nvx=-1.25\n[ball]\nx=7\ny=3\nmass=1200\n",
    "\xef\xbb\xbf# two\r\n[ Ball ] ; first\r\n\tX = 2.5 # m\r\n  Y:3;m\r\n  vx = "
    "\u2212125e-2\r\n\r\n[BALL]\r\nx=\"7\"\r\ny=3\r\nmass=1.2E+3",
    "[ball]\rx=2.5\ry=3\rspeed=1.25\rangle=180\rcolour=#FF5F5F # "
    "red\r[ball]\rx=7\ry=3\rmass=1200\r",
    "x,y,vx,mass\n2.5,3,-1.25,1\n7,3,0,1200\n",
    "\xef\xbb\xbf\"X\";\"Y\";\"VX\";\"Mass\"\r\n2,5;3;-1,25;1\r\n;;;\r\n7;3;;1.200,0",
    "Carts, by mass\n\nx (m)\ty [m]\tv_x (m/s)\tMass / "
    "kg\t\t\n2.5\t3\t-1.25\t1\t\t\n7\t3\t0\t1200\n\n",
    "x (cm),y_mm,vx in km/h,mass (t)\n250,3000,-4.5,0.001\n700,3000,0,1.2\n",
    "sep=;\nx;y;vx;mass\ncm;m;m/s;g\n250;3;-1,250;1000\n700;3;0;1.200.000\n",
    "# made by hand\n x , y , vx , mass # SI, all of it\n 2.5 , 3 , -1.25 # light, fast\n# "
    "9,9\n7,3,,\"1,200.0\"\n",
    "x,y,vx,mass\n\"2,5\",3,\"-1,25\",1\n7,3,0,1200\n",
    "2026\n,x,y,vx,mass\n0,2.5,3,-1.25,1\n1,7,3,0,1200\n",
};

TEST_EACH(files_as_people_save_them_read_like_clean_ones, COUNT_OF(as_people_save_them))
{
    ck_assert_str_eq(table_of(as_people_save_them[_i]), TWO_BALLS);
    ck_assert_str_eq(reading_of(as_people_save_them[_i]).said, "");
}
END_TEST

TEST(a_spreadsheets_file_reads_like_the_clean_one)
{
    ck_assert_str_eq(
        table_of(read_file(source_path("tests/fixtures/tables/carts-spreadsheet.csv"))),
        table_of(read_file(source_path("tests/fixtures/tables/carts.csv"))));
}
END_TEST

static const char *const refusals[][2] = {
    {"[ball]\n\nmass = 0\n", "f:3: mass must be greater than 0"},
    {"[ball]\nmass = nan\n", "f:2: mass must be a finite number"},
    {"[ball]\nx = 2,5\n", "f:2: x must be a finite number with a decimal point"},
    {"[ball]\nvx = 1e200\n",
     "f:2: vx must be from -1e+40 to 1e+40, not 1e+200, or the arithmetic would overflow"},
    {"[ball]\nraduis = 1\n", "f:2: unknown key 'raduis'; the nearest ball key is 'radius'"},
    {"[ball]\ngravity = 1\n", "f:2: 'gravity' is a key of [world]"},
    {"[ball]\nradius = 99\n", "f:2: ball 1 of radius 99 is wider"},
    {"[ball]\nx = 1\ny = 10\n", "f:3: ball 1 at (1, 10) is outside"},
    {"[ball]\nx = 1\nx = 2\n", "f:3: x is given twice"},
    {"[ball]\nvx = 1\nspeed = 2\n", "f:3: vx and speed say the same thing"},
    {"[ball]\nx = 3..1\n", "f:2: the range '3..1' of x runs backwards"},
    {"[ball]\nid = 2\nx = 1\n[ball]\nid = 2\n", "f:4: id 2 is taken"},
    {"[ball]\nradius = 1e-30\ndensity = 1e-30\n", "f:1: ball 1: mass must be from"},
    {"[ball]\ncolor = plaid\n", "f:2: unknown colour 'plaid'"},
    {"[ball]\nname = \"open\n", "f:2: the quote is never closed"},
    {"[ball]\nmass 2\n", "f:2: 'mass 2' is neither"},
    {"[ball\n", "f:1: '[ball' is neither"},
    {"[ball ; first]\n", "f:1: '[ball ; first]' is neither"},
    {"[ball]\nmass ; m = 2\n", "f:2: 'mass ; m = 2' is neither"},
    {"[ball]\n= 2\n", "f:2: unknown key ''"},
    {"[world]\nseed = 1\n[ball]\n[world]\nseed = 2\n", "f:5: seed is given twice"},
    {"[ball] x = 1\n", "f:1: there is text after [ball]"},
    {"[balls]\n", "f:1: unknown section [balls]; use [world], [ball], [fill], [contact], "},
    {"gravity = 1\n", "f:1: 'gravity' stands before any section"},
    {"[world]\nformat = 4\nunheard_of = 1\n", "f:2: format 4 needs a newer carom"},
    {"[world]\nwidth = 1..2\n", "f:2: width must be one number"},
    {"[world]\nsolver = fast\n", "f:2: solver must be auto, exact, contact or mirror"},
    {"[world]\nboundary = periodic\ngravity = 1\n", "f:3: a periodic world cannot have gravity"},
    {"[world]\ntitle = caf\xe9\n", "f:2: this is not UTF-8 text"},
    {"[fill]\nradius = 1\n", "f:1: a [fill] needs a count"},
    {"[fill]\ncount = 2000001\n", "f:2: count must be a whole number from 0 to 2000000"},
    {"[fill]\ncount = 1500000\n[fill]\ncount = 1500000\n",
     "f:3: a scene may have at most 2000000 balls"},
    {"[fill]\ncount = 200\n", "f:1: 200 balls that cover 1.09 of the region cannot be fitted"},
    {"[fill]\ncount = 2\nright = 17\n", "f:1: the fill's region reaches outside"},
    {"[world]\nwidth=1\nheight=1\n[ball]\n[ball]\n", "f:5: ball 2 and others overlap too much"},
    {"x,mass (stone)\n1,2\n", "f:1: the unit in 'mass (stone)' is not known"},
    {"x,mass (Mg)\n1,2\n", "f:1: the unit in 'mass (Mg)' is not known"},
    {"x,mass (m)\n1,2\n", "f:1: the unit in 'mass (m)' is not known"},
    {"x,raduis\n1,2\n", "f:1: unknown column 'raduis'; did you mean 'radius'?"},
    {"x,mass in stone\n1,2\n", "f:1: the unit in 'mass in stone' is not known"},
    {"[fill]\ncount = 2\nleft = 5\nright = 4\n", "f:1: the fill's region is empty"},
    {"[world]\ngravity = -9.8\n", "f:2: gravity must be 0 or more"},
    {"1\n.1 .1 0 0 0 1 0 0 0\n", "f:2: radius must be greater than 0"},
    {"x,X\n1,2\n", "f:1: there are two columns for x"},
    {"x,y\n1,5,2,5\n", "f:2: the row has more cells"},
    {"x\tmass\n1\t1,200\n", "f:2: '1,200' is ambiguous"},
    {"x;mass\n1,5;1.200\n", "f:2: '1.200' is ambiguous"},
    {"x,name\n1,\"a\nb\"\n2,\"open\n", "f:4: a quote in this row is never closed"},
    {"x,name\n1,5\" ball\n", "f:2: a quote is out of place"},
    {"2\n.1 .1 0 0 .01 1 0 0 0\n", "f:2: the count at the top is 2, but the file ends after 1"},
    {"0\n.1 .1 0 0 .01 1 0 0 0\n", "f:2: the count at the top is 0, but more particles follow"},
    {"1\n.1 .1 0 0 .01 1\n", "f:2: a particle needs 9 numbers"},
    {"1\n.1 .1 0 0 .01 1 0 0 256\n", "f:2: red, green and blue must be"},
    {"Dear diary\n", "f:1: this is not a scene"},
    {" \n# nothing\n", "f: there is nothing in it"},
};

TEST_EACH(a_bad_file_is_refused_with_its_line_and_cause, COUNT_OF(refusals))
{
    const Reading reading = reading_of(refusals[_i][0]);
    ck_assert_ptr_null(reading.table);
    ASSERT_HAS(reading.said, refusals[_i][1]);
}
END_TEST

TEST(long_lines_are_read_whole_up_to_the_limits)
{
    const char *about = format("%0900d", 7);
    ASSERT_HAS(reading_of(format("# %05000d\n[world]\nabout = %s\n", 0, about)).saved, about);
    ASSERT_HAS(reading_of(format("[world]\nabout = %01001d\n", 7)).said,
               "f:2: about is longer than 1000");
    ASSERT_HAS(reading_of(format("[world]\n#%070000d\n", 7)).said, "f:2: the line is longer");
}
END_TEST

TEST(too_many_columns_or_fills_are_refused)
{
    char *header = "x";
    char *fills = "";
    for (int i = 0; i <= 1024; i++) {
        header = format("%s,n", header);
        fills = format("%s[fill]\ncount=0\n", fills);
    }
    ASSERT_HAS(reading_of(format("x\n%s\n", header)).said, "f:2: the row has too many columns");
    ASSERT_HAS(reading_of(fills).said, "at most 1000 fills");
}
END_TEST

TEST(a_table_sizes_its_own_box)
{
    const Rules grown = reading_of("x,y,radius\n30,2,2\n").rules;
    ck_assert(grown.size.x == 32 && grown.size.y == 9 && grown.boundary == BOUNDARY_WALLS);
    ck_assert_int_eq(reading_of("x,y\n1,-0.1\n").rules.boundary, BOUNDARY_OPEN);
}
END_TEST

TEST(a_particle_file_fills_the_unit_box)
{
    const Reading reading = reading_of(read_file(source_path("tests/fixtures/particles/four.txt")));
    ASSERT_HAS(reading.table,
               "\n1,0.2,0.5,0.01,0,0.05,1,black,\n2,0.8,0.5,-0.01,0,0.05,10000,#000064,\n");
    ASSERT_HAS(reading.said, "f:5: 1 starting overlap was pushed apart");
    ck_assert(reading.rules.size.x == 1 && reading.rules.timescale == 30);
}
END_TEST

TEST(touching_is_not_overlap_and_keep_keeps)
{
    ck_assert_str_eq(reading_of("[ball]\nx=0.1\nradius=0.1\n[ball]\nx=0.3\nradius=0.1\n").said, "");
    const Reading kept = reading_of("[world]\noverlap=keep\n[ball]\nx=5\n[ball]\nx=5.5\n");
    ASSERT_HAS(kept.table, "\n2,5.5,");
    ASSERT_HAS(kept.saved, "overlap = keep");
}
END_TEST

static const char *const names[][2] = {
    {"=SUM(A1)", ",'=SUM(A1)\n"},
    {"-1", ",'-1\n"},
    {"@me", ",'@me\n"},
    {"'tis", ",''tis\n"},
    {"\" +x \"", ",\"' +x \"\n"},
    {"C# sharp", ",\"C# sharp\"\n"},
    {"\"a;#\\\"b\\\\\"", ",\"a;#\"\"b\\\"\n"},
    {"\u7403", ",\u7403\n"},
    {"a\033[2J", ",a?[2J\n"},
    {"Total", ",Total\n"},
};

TEST_EACH(names_stay_text_and_read_back, COUNT_OF(names))
{
    const Reading first =
        reading_of(format("[world]\ntitle = %s\n[ball]\nname = %s\n", names[_i][0], names[_i][0]));
    ASSERT_HAS(first.table, names[_i][1]);
    ck_assert_str_eq(table_of(first.table), first.table);
    ck_assert_str_eq(reading_of(first.saved).saved, first.saved);
    ck_assert_str_eq(table_of(first.saved), first.table);
}
END_TEST

/* These files were saved by carom, and must never be edited or saved again. */
TEST_EACH(files_of_format_1_open_whole, 3)
{
    static const char *const saved[] = {"masses", "pile", "every-key"};
    const char *path = source_path(format("tests/fixtures/format-1/%s", saved[_i]));
    const char *text = read_file(format("%s.ini", path));
    const Reading reading = reading_of(text);
    ck_assert_str_eq(reading.said, "");
    ck_assert(strcmp(table_of(text), read_file(format("%s.csv", path))) == 0);
    char *lines = format("%s", strstr(text, "format = 1\n") + 11);
    for (const char *line; (line = strsep(&lines, "\n"));)
        ASSERT_HAS(reading.saved, format("%s\n", line));
    ck_assert_int_eq(count_of(table_of(reading.table), "\n"), count_of(text, "[ball]") + 1);
}
END_TEST
