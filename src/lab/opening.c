#include "lab/opening.h"

#include "scene/census.h"
#include "scene/load.h"
#include "timeline/prepare.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_PREVIEW_BYTES = 1 << 20, MOST_PREVIEW_BALLS = 20000 };

static void build(Opening *opening)
{
    Error warning;
    const bool built = prepare_world(&opening->scene, &opening->world, &warning, &opening->error);
    opening->state = built ? OPENING_READY : OPENING_FAILED;
    if (built)
        scene_add_warning(&opening->scene, &warning);
}

Opening opening_of_builtin(const Builtin *builtin)
{
    Opening opening = {.scene = scene_load_builtin(builtin)};
    build(&opening);
    return opening;
}

Opening opening_of_file(const char *path, OpenPurpose purpose)
{
    const bool previewing = purpose == OPEN_TO_PREVIEW;
    Opening opening = {.state = OPENING_FAILED};
    struct stat status;
    if (stat(path, &status) != 0) {
        error_set(&opening.error, "%s: cannot open it: %s", path, strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        error_set(&opening.error, "%s: it is not a regular file", path);
    } else if (previewing && status.st_size > MOST_PREVIEW_BYTES) {
        opening.state = OPENING_TOO_LARGE;
    } else if (scene_load(&opening.scene, strcmp(path, "-") == 0 ? "./-" : path, &opening.error)) {
        if (previewing && census_count_balls(&opening.scene) > MOST_PREVIEW_BALLS)
            opening.state = OPENING_TOO_LARGE;
        else
            build(&opening);
    }
    return opening;
}

void opening_free(Opening *opening)
{
    world_free(&opening->world);
    scene_free(&opening->scene);
    *opening = (Opening){0};
}
