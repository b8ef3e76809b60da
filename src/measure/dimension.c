#include "measure/dimension.h"

#include <stdio.h>
#include <string.h>

const Dimension dimensions[DIMENSION_COUNT] = {
    [DIMENSION_NUMBER] = {"value", .symbol = NULL},
    [DIMENSION_TIME] = {"time", "s", .unit = UNIT_TIME},
    [DIMENSION_LENGTH] = {"length", "m", UNIT_LENGTH, .rate = DIMENSION_VELOCITY},
    [DIMENSION_AREA] = {"area", "m²", .unit = UNIT_AREA},
    [DIMENSION_ANGLE] = {"angle", "deg", .unit = UNIT_ANGLE},
    [DIMENSION_VELOCITY] = {"velocity", "m/s", UNIT_SPEED, .rate = DIMENSION_ACCELERATION},
    [DIMENSION_ACCELERATION] = {"acceleration", "m/s²", .unit = UNIT_ACCELERATION},
    [DIMENSION_SPIN] = {"spin", "rad/s", .unit = UNIT_ANGULAR_SPEED},
    [DIMENSION_MASS] = {"mass", "kg", .unit = UNIT_MASS},
    [DIMENSION_MOMENTUM] = {"momentum", "kg m/s", UNIT_MOMENTUM, .rate = DIMENSION_FORCE},
    [DIMENSION_IMPULSE] = {"impulse", "N s", UNIT_MOMENTUM, .rate = DIMENSION_FORCE},
    [DIMENSION_ANGULAR_MOMENTUM] = {"angular momentum", .symbol = "kg m²/s"},
    [DIMENSION_FORCE] = {"force", "N", .unit = UNIT_FORCE},
    [DIMENSION_PRESSURE] = {"pressure", "N/m", .unit = UNIT_STIFFNESS},
    [DIMENSION_ENERGY] = {"energy", "J", UNIT_ENERGY, .rate = DIMENSION_POWER},
    [DIMENSION_HEAT] = {"kT", "J", UNIT_ENERGY, .rate = DIMENSION_POWER},
    [DIMENSION_POWER] = {"power", "W", .unit = UNIT_POWER},
    [DIMENSION_OVERLAP] = {"overlap", .symbol = "radii"},
    [DIMENSION_BALLS] = {"balls", .rate = DIMENSION_FREQUENCY, .whole = true},
    [DIMENSION_HITS] = {"hits", .rate = DIMENSION_FREQUENCY, .whole = true},
    [DIMENSION_FLAG] = {"yes or no", .whole = true},
    [DIMENSION_FREQUENCY] = {"rate", "1/s", .unit = UNIT_FREQUENCY},
    [DIMENSION_RATE] = {"change a second", .symbol = NULL},
};

DimensionSymbol dimension_plain_symbol(const Dimension *dimension)
{
    DimensionSymbol plain;
    snprintf(plain.text, sizeof plain.text, "%s", dimension->symbol ? dimension->symbol : "");
    char *square = strstr(plain.text, "²");
    if (square) { /* it takes two bytes too */
        square[0] = '^';
        square[1] = '2';
    }
    return plain;
}
