#include "scene/unit.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_SPELLING = 32 };

/* Spellings are separated by spaces. Messages show the first. */
static const struct {
    Unit dimension;
    const char *spellings;
    Conversion conversion;
} units[] = {
    {UNIT_LENGTH, "m metre metres meter meters", {1, 1}},
    {UNIT_LENGTH, "km", {1e3, 1}},
    {UNIT_LENGTH, "cm", {1, 1e2}},
    {UNIT_LENGTH, "mm", {1, 1e3}},
    {UNIT_LENGTH, "um \u00b5m \u03bcm", {1, 1e6}},
    {UNIT_LENGTH, "nm", {1, 1e9}},
    {UNIT_LENGTH, "in inch inches", {254, 1e4}},
    {UNIT_LENGTH, "ft feet", {3048, 1e4}},
    {UNIT_TIME, "s sec second seconds", {1, 1}},
    {UNIT_TIME, "ms", {1, 1e3}},
    {UNIT_TIME, "us \u00b5s \u03bcs", {1, 1e6}},
    {UNIT_TIME, "ns", {1, 1e9}},
    {UNIT_TIME, "ps", {1, 1e12}},
    {UNIT_TIME, "min minute minutes", {60, 1}},
    {UNIT_TIME, "h hour hours", {3600, 1}},
    {UNIT_SPEED, "m/s m/sec ms-1 ms^-1 ms\u207b\u00b9", {1, 1}},
    {UNIT_SPEED, "km/s", {1e3, 1}},
    {UNIT_SPEED, "cm/s", {1, 1e2}},
    {UNIT_SPEED, "mm/s", {1, 1e3}},
    {UNIT_SPEED, "km/h kph", {10, 36}},
    {UNIT_SPEED, "ft/s", {3048, 1e4}},
    {UNIT_SPEED, "mph", {44704, 1e5}},
    {UNIT_ACCELERATION, "m/s2 m/s^2 m/s\u00b2 m/s/s ms-2 ms^-2 ms\u207b\u00b2 N/kg", {1, 1}},
    {UNIT_ACCELERATION, "cm/s2 cm/s^2 cm/s\u00b2", {1, 1e2}},
    {UNIT_ACCELERATION, "ft/s2 ft/s^2 ft/s\u00b2", {3048, 1e4}},
    {UNIT_ACCELERATION, "g", {980665, 1e5}},
    {UNIT_MASS, "kg kilogram kilograms", {1, 1}},
    {UNIT_MASS, "g gram grams", {1, 1e3}},
    {UNIT_MASS, "mg", {1, 1e6}},
    {UNIT_MASS, "t tonne tonnes", {1e3, 1}},
    {UNIT_MASS, "lb lbs", {45359237, 1e8}},
    {UNIT_MASS, "u Da amu", {1.66053906660e-27, 1}},
    {UNIT_DENSITY, "kg/m2 kg/m^2 kg/m\u00b2", {1, 1}},
    {UNIT_DENSITY, "g/cm2 g/cm^2 g/cm\u00b2", {10, 1}},
    {UNIT_ENERGY, "J joule joules", {1, 1}},
    {UNIT_ENERGY, "kJ", {1e3, 1}},
    {UNIT_ENERGY, "mJ", {1, 1e3}},
    {UNIT_ENERGY, "MJ", {1e6, 1}},
    {UNIT_ENERGY, "eV", {1.602176634e-19, 1}},
    {UNIT_ENERGY, "K kelvin", {1.380649e-23, 1}},
    {UNIT_ANGLE, "deg degree degrees \u00b0", {1, 1}},
    {UNIT_ANGLE, "rad radian radians", {180, PI}},
    {UNIT_FREQUENCY, "Hz /s 1/s s-1 s^-1 s\u207b\u00b9", {1, 1}},
    {UNIT_FREQUENCY, "kHz", {1e3, 1}},
    {UNIT_FREQUENCY, "/min 1/min rpm", {1, 60}},
    {UNIT_ANGULAR_SPEED, "rad/s", {1, 1}},
    {UNIT_ANGULAR_SPEED, "deg/s \u00b0/s", {PI, 180}},
    {UNIT_ANGULAR_SPEED, "rev/s", {2 * PI, 1}},
    {UNIT_ANGULAR_SPEED, "rpm rev/min", {PI, 30}},
    {UNIT_STIFFNESS, "N/m", {1, 1}},
    {UNIT_STIFFNESS, "N/cm", {1e2, 1}},
    {UNIT_STIFFNESS, "kN/m N/mm", {1e3, 1}},
    {UNIT_FORCE, "N newton newtons", {1, 1}},
    {UNIT_FORCE, "kN", {1e3, 1}},
    {UNIT_FORCE, "mN", {1, 1e3}},
    {UNIT_FORCE, "MN", {1e6, 1}},
    {UNIT_MOMENTUM, "Ns kgm/s", {1, 1}},
    {UNIT_POWER, "W watt watts J/s", {1, 1}},
    {UNIT_POWER, "kW", {1e3, 1}},
    {UNIT_AREA, "m2 m^2 m\u00b2", {1, 1}},
    {UNIT_AREA, "cm2 cm^2 cm\u00b2", {1, 1e4}},
    {UNIT_LINEAR_DRAG, "kg/s Ns/m N/m/s", {1, 1}},
    {UNIT_LINEAR_DRAG, "g/s", {1, 1e3}},
    {UNIT_QUADRATIC_DRAG, "kg/m Ns2/m2 Ns^2/m^2 Ns\u00b2/m\u00b2", {1, 1}},
    {UNIT_QUADRATIC_DRAG, "g/m", {1, 1e3}},
    {UNIT_ATTRACTION, "m3/s2 m^3/s^2 m\u00b3/s\u00b2", {1, 1}},
    {UNIT_ATTRACTION, "km3/s2 km^3/s^2 km\u00b3/s\u00b2", {1e9, 1}},
};

typedef int Comparison(const char *a, const char *b, size_t length);

static bool look_up(Unit dimension, const char *word, Comparison *compare, Conversion *conversion)
{
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        for (const char *at = units[i].spellings; units[i].dimension == dimension && *at;) {
            const size_t length = strcspn(at, " ");
            if (length == strlen(word) && compare(word, at, length) == 0) {
                *conversion = units[i].conversion;
                return true;
            }
            at += length + (at[length] == ' ');
        }
    }
    return false;
}

bool unit_find(Unit dimension, const char *spelling, Conversion *conversion)
{
    char word[LONGEST_SPELLING + 1] = "";
    size_t length = 0;
    for (const char *at = spelling; *(at = text_skip_space(at)) && length < LONGEST_SPELLING; at++)
        if (!strchr("()[]", *at))
            word[length++] = *at;
    /* Letter case does not count, except that mega must not pass for milli. */
    const bool mega = word[0] == 'M' && word[1] && strchr("gms", word[1]);
    return look_up(dimension, word, strncmp, conversion) ||
           (!mega && look_up(dimension, word, strncasecmp, conversion));
}

UnitList unit_list(Unit dimension)
{
    UnitList list = {""};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        const size_t used = strlen(list.text);
        if (units[i].dimension == dimension)
            snprintf(list.text + used, sizeof list.text - used, " %.*s",
                     (int)strcspn(units[i].spellings, " "), units[i].spellings);
    }
    return list;
}

const char *unit_symbol(Unit dimension)
{
    static const char *const symbols[] = {
        [UNIT_LENGTH] = "m",
        [UNIT_TIME] = "s",
        [UNIT_SPEED] = "m/s",
        [UNIT_ACCELERATION] = "m/s\u00b2",
        [UNIT_MASS] = "kg",
        [UNIT_DENSITY] = "kg/m\u00b2",
        [UNIT_ENERGY] = "J",
        [UNIT_ANGLE] = "deg",
        [UNIT_FREQUENCY] = "Hz",
        [UNIT_ANGULAR_SPEED] = "rad/s",
        [UNIT_STIFFNESS] = "N/m",
        [UNIT_FORCE] = "N",
        [UNIT_LINEAR_DRAG] = "kg/s",
        [UNIT_QUADRATIC_DRAG] = "kg/m",
        [UNIT_ATTRACTION] = "m\u00b3/s\u00b2",
    };
    return dimension < COUNT_OF(symbols) ? symbols[dimension] : NULL;
}

bool unit_split(const char *text, Measure *measure)
{
    static const char typeset_minus[] = "\u2212";
    text = text_skip_space(text);
    const bool negated = strncmp(text, typeset_minus, strlen(typeset_minus)) == 0;
    text += negated ? strlen(typeset_minus) : 0;
    const char *rest = number_scan(text, &measure->number);
    if (!rest || (negated && strchr("+-", *text)))
        return false;
    rest = text_skip_space(rest);
    double divisor = 1;
    const char *after = *rest == '/' ? number_scan(text_skip_space(rest + 1), &divisor) : NULL;
    if (after && divisor == 0)
        return false;
    measure->number = (negated ? -measure->number : measure->number) / (after ? divisor : 1);
    measure->unit = after ? text_skip_space(after) : rest;
    /* What goes on like a number is a mistyped one, not a unit. */
    return isfinite(measure->number) && strspn(measure->unit, ".,+-") == 0;
}

bool unit_apply(Unit dimension, Measure measure, const char *name, double *value, Error *error)
{
    Conversion conversion = {1, 1};
    if (!*measure.unit || unit_find(dimension, measure.unit, &conversion)) {
        *value = measure.number * conversion.times / conversion.divided_by;
        return true;
    }
    if (strchr(measure.unit, '='))
        return error_set(error, "'%.60s' follows the value of %s; give each key on its own",
                         measure.unit, name);
    if (dimension == UNIT_NONE)
        return error_set(error, "%s must be a number with no unit, but '%.60s' follows it", name,
                         measure.unit);
    return error_set(error, "'%.60s' is not a unit for %s; use one of:%s", measure.unit, name,
                     unit_list(dimension).text);
}
