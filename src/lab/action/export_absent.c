/* Takes the place of export.c in a build without cairo and cgif, where no movie ever starts. */
#include "lab/action/export.h"

void export_ask_name(Lab *lab, int which)
{
    (void)which;
    Error error;
    if (!image_check_support(&error))
        lab_refuse(lab, &error);
}

void export_work(Lab *lab)
{
    (void)lab;
}

void export_stop(Lab *lab)
{
    (void)lab;
}
