#include "scene/topics.h"

#include <stddef.h>

const Topic topics[] = {
    {"Collisions", {"masses", "pair", "cradle", "newton", "drop", "pi"}},
    {"Sticking and recoil", {"crash", "recoil", "ballistic", "accretion"}},
    {"Throws and games", {"toss", "mirror", "break", "pool", "pinball"}},
    {"Rolling and spin", {"race", "loop", "superball"}},
    {"Forces and orbits", {"atwood", "terminal", "orbit", "rutherford"}},
    {"Gases and heat", {"gas", "brownian", "mixing", "piston", "balloon", "effusion"}},
    {"Grains", {"pile", "hourglass", "chute", "shaker", "brazil", "cooling"}},
    {"Chance and chaos", {"galton", "stadium", "chaos"}},
    {.name = NULL},
};
