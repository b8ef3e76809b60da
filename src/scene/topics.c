#include "scene/topics.h"

#include <stddef.h>

const Topic topics[] = {
    {"Collisions", {"masses", "pair", "cradle", "newton", "drop", "pi"}},
    {"Sticking and recoil", {"crash", "recoil", "ballistic", "accretion"}},
    {"Throws and games", {"toss", "mirror", "break", "pool", "pinball"}},
    {"Rolling and spin", {"race", "loop", "superball"}},
    {"Gases and heat", {"gas", "brownian", "mixing", "piston", "effusion"}},
    {"Grains", {"pile", "hourglass", "shaker", "brazil", "cooling"}},
    {"Chance and chaos", {"galton", "stadium", "chaos"}},
    {.name = NULL},
};
