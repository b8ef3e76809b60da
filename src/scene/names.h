/* Finds a ball, a part or a side by what users call it: its id, such as ball2, or its name. */
#ifndef CAROM_SCENE_NAMES_H
#define CAROM_SCENE_NAMES_H

#include "scene/scene.h"

typedef struct {
    SectionKind kind; /* SECTION_WORLD for the world as a whole */
    uint32_t id;      /* 0 for the world or a side */
} Subject;

/* Such as ball2 or floor. */
NumberText names_id_of(Subject subject);

/* A ball that is watched stands for the one that it has stuck to. Anything else is itself. */
static inline Subject names_joint(const World *world, Subject subject)
{
    const WatchedBall *watched =
        subject.kind == SECTION_BALL ? world_watched(world, subject.id) : NULL;
    return watched ? (Subject){SECTION_BALL, watched->joint} : subject;
}

/* Ids and sides win over names. It fails on a name that is unknown, with the nearest, and on one
 * that two things share. A ball that a source may yet make counts as there. */
bool names_find(const World *world, const char *name, Subject *subject, Error *error);

/* The same among the sections of a scene. An id need not be there. */
bool names_find_in_scene(const Scene *scene, const char *name, Subject *subject, Error *error);

/* Like override_parse, but a thing may go by its name in `world`, or with NULL in the scene. */
bool names_parse_override(const char *text, BallId selected, Scene *scene, const World *world,
                          Override *override, Error *error);

#endif
