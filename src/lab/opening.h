/* A scene that is read and built before the lab gives up the one that it has. */
#ifndef CAROM_LAB_OPENING_H
#define CAROM_LAB_OPENING_H

#include "scene/builtin.h"
#include "scene/scene.h"

/* A preview is made at every key, so it leaves out what would take long. */
typedef enum { OPEN_TO_PREVIEW, OPEN_TO_RUN } OpenPurpose;

typedef enum { OPENING_NONE, OPENING_READY, OPENING_TOO_LARGE, OPENING_FAILED } OpeningState;

typedef struct {
    OpeningState state;
    Scene scene;
    World world;
    Error error; /* why it failed */
} Opening;

Opening opening_of_builtin(const Builtin *builtin);
Opening opening_of_file(const char *path, OpenPurpose purpose);
void opening_free(Opening *opening);

#endif
