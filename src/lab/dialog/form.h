/* The form with the values of the selected ball or part. */
#ifndef CAROM_LAB_DIALOG_FORM_H
#define CAROM_LAB_DIALOG_FORM_H

#include "lab/lab.h"

ActionHandler form_open;

#endif
