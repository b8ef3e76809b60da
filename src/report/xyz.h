/* The report in extended XYZ, for ASE and OVITO. */
#ifndef CAROM_REPORT_XYZ_H
#define CAROM_REPORT_XYZ_H

#include "report/report.h"

void report_xyz_sample(Report *report);

/* Names what the world has and the format cannot hold; or is empty. */
Error report_xyz_warning(const World *world);

#endif
