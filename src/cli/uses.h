/* Which of the options that were given the reports heed. */
#ifndef CAROM_CLI_USES_H
#define CAROM_CLI_USES_H

#include "cli/options.h"

/* Names the options that every report ignores; an empty message if there are none. */
Error uses_warning(const Options *options);

/* Of the options that shape the reports, as they were typed. Checkpoints keep it, so for the same
 * command it must never change. */
uint64_t uses_digest(const Options *options);

#endif
