/* Says which sides have had to wait. */
#ifndef CAROM_REPORT_STALLS_H
#define CAROM_REPORT_STALLS_H

#include "base/error.h"

/* A sentence in which these sides, a bit for each Side, do `verb`; empty if there are none. */
Error stalls_describe(unsigned sides, const char *verb);

#endif
