/* When the status bar treats a world as a gas, and what it then shows. */
#ifndef CAROM_REPORT_GAS_H
#define CAROM_REPORT_GAS_H

#include "render/panels/status.h"

/* Whether it is a crowd that the apparatus works on, or that flies freely through it. */
bool gas_is_shown(const World *world);

GasState gas_state(const World *world, double pressure, bool centre_frame);

#endif
