/* Units, fractions, comments and hints, as scene files and overrides have them. */
#include "reading.h"
#include "worlds.h"

static const struct {
    Unit dimension;
    const char *text;
    double low, high;
} values[] = {
    {UNIT_NONE, "2/3", 2.0 / 3, 2.0 / 3},
    {UNIT_NONE, "\u22121 / 4..1/2", -0.25, 0.5},
    {UNIT_LENGTH, "30cm", 0.3, 0.3},
    {UNIT_LENGTH, "1/2\u00a0in", 0.0127, 0.0127},
    {UNIT_LENGTH, "1..2 cm", 0.01, 0.02},
    {UNIT_LENGTH, "5 mm .. 2 CM", 0.005, 0.02},
    {UNIT_TIME, "250 ms", 0.25, 0.25},
    {UNIT_TIME, "1.5min", 90, 90},
    {UNIT_SPEED, "-72 km / h", -20, -20},
    {UNIT_ACCELERATION, "9.8 m/s\u00b2", 9.8, 9.8},
    {UNIT_ACCELERATION, "2g", 19.6133, 19.6133},
    {UNIT_MASS, "5e2 g", 0.5, 0.5},
    {UNIT_DENSITY, "1 g/cm^2", 10, 10},
    {UNIT_ENERGY, "1 mJ..1 MJ", 1e-3, 1e6},
    {UNIT_ENERGY, "1eV", 1.602176634e-19, 1.602176634e-19},
    {UNIT_ANGLE, "1 rad", 180 / PI, 180 / PI},
    {UNIT_FREQUENCY, "2/s..3 1/s", 2, 3},
    {UNIT_FREQUENCY, "30/min", 0.5, 0.5},
    {UNIT_ANGULAR_SPEED, "30 rpm", PI, PI},
    {UNIT_STIFFNESS, "2 N/cm", 200, 200},
};

TEST_EACH(a_real_value_may_be_a_fraction_or_have_a_unit, COUNT_OF(values))
{
    const Key key = {.name = "key", .flags = IS_RANGED, .unit = values[_i].dimension};
    Range range;
    Error error;
    ck_assert_msg(setting_parse_range(&key, values[_i].text, &range, &error), "%s", error.message);
    ASSERT_NEAR(range.low, values[_i].low, 1e-15 * fabs(range.low));
    ASSERT_NEAR(range.high, values[_i].high, 1e-15 * fabs(range.high));
}
END_TEST

TEST(a_numbers_own_unit_holds_over_that_of_its_column)
{
    ck_assert_str_eq(table_of("x (cm),mass\n50,500 g\n3000 mm,3/2\n"),
                     table_of("x,mass\n0.5,0.5\n3,1.5\n"));
}
END_TEST

TEST(words_may_have_a_blank_before_the_unit)
{
    World worlds[] = {world_of("gravity=50 cm/s2 | mass = 500 g, vx=72 km / h x = 5/2 y=300 cm"),
                      world_of("gravity=0.5 | mass=0.5 vx=20 x=2.5 y=3")};
    ck_assert_uint_eq(fingerprint(&worlds[0]), fingerprint(&worlds[1]));
    ASSERT_NEAR(worlds[0].rules.gravity, 0.5, 0);
    world_free(&worlds[0]);
    world_free(&worlds[1]);
}
END_TEST

static const char *const remarks[][2] = {
    {"mass = 5 cm", "f:2: 'cm' is not a unit for mass; use one of: kg g mg t lb"},
    {"mass = 5 Mg", "'Mg' is not a unit"},
    {"mass = 1 1/2", "'1/2' is not a unit"},
    {"mass = 1 200", "'200' is not a unit"},
    {"mass = 1,5 g", "with a decimal point"},
    {"mass = 1/0", "must be a finite number"},
    {"mass = 1.2.3", "must be a finite number"},
    {"mass = 1e308 t", "mass must be from"},
    {"x = 0x10", "must be a finite number"},
    {"x = 1 cm..2", "needs a unit at its end too"},
    {"x = 1 y = 2", "'y = 2' follows the value of x"},
    {"id = 2 kg", "id must be a number with no unit"},
    {"x = 1; y = 2", "f:2: '; y = 2' is a comment, and sets nothing"},
    {"x = 1 # vy=2", "'# vy=2' is a comment"},
    {"x: 1; y: 2", "'; y: 2' is a comment"},
    {"name = \"a\"; mass = 2", "'; mass = 2' is a comment"},
    {"[world]; e = 0.5", "'; e = 0.5' is a comment"},
    {"name = Cart; mass = 2", "'; mass = 2' is part of the name"},
    {"name = Cart #1", "f:2: '#1' is a comment; to make it part of the name, put that in double"},
    {"name = Cart # 12", "'# 12' is a comment"},
    {"name = #one", "'#one' is a comment"},
    {"velocity = 1", "unknown key 'velocity'; the nearest ball key is 'speed'"},
    {"e = 1", "the nearest ball key is 'restitution'"},
    {"gravty = 1", "the nearest world key is 'gravity'"},
    {"fixed = yes", "unknown key 'fixed'; carom-scene(5) lists those of [ball]"},
    {"z = 1", "unknown key 'z'; carom-scene(5)"},
    {"x = 1\nid = 4294967294\n[ball]", "f:4: no id is left after 4294967294"},
    {"x = 1\nid = 4294967293\n[fill]\ncount = 3", "f:4: no id is left"},
};

TEST_EACH(what_might_be_misread_is_named, COUNT_OF(remarks))
{
    ASSERT_HAS(reading_of(format("[ball]\n%s\n", remarks[_i][0])).said, remarks[_i][1]);
}
END_TEST

TEST(plain_comments_get_no_warning)
{
    ck_assert_str_eq(reading_of("[ball] # first\n; x = 2\nname = C# sharp; flat # the first\n"
                                "mass = 2 # mass = density * area\nx = 1 #m\nvx = 1 # kT = 0.5\n"
                                "y = 2 ; note: high\ncolor = #ff0000 #\n")
                         .said,
                     "");
}
END_TEST
