/* Checks that the files which the options name can be written, and destroy nothing. */
#ifndef CAROM_CLI_OUTPUTS_H
#define CAROM_CLI_OUTPUTS_H

#include "cli/options.h"

bool outputs_check(const Options *options, Error *error);

#endif
