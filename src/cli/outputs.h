/* Checks that the files which the options name can be written, and destroy nothing. */
#ifndef CAROM_CLI_OUTPUTS_H
#define CAROM_CLI_OUTPUTS_H

#include "cli/options.h"

bool outputs_check(const Options *options, Error *error);

/* That no report replaces the scene's file with less than it holds. */
bool outputs_check_scene(const Options *options, const Scene *scene, Error *error);

/* Says that text is going into a file named as an image; or an empty message. */
Error outputs_name_warning(const ReportRequest *request);

#endif
