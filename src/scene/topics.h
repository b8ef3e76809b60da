/* The built-in scenes by what they teach. The menu and the manual follow this table. */
#ifndef CAROM_SCENE_TOPICS_H
#define CAROM_SCENE_TOPICS_H

enum { MOST_TOPIC_SCENES = 11 };

typedef struct {
    const char *name;
    const char *scenes[MOST_TOPIC_SCENES + 1]; /* ends with NULL */
} Topic;

extern const Topic topics[]; /* ends with a NULL name */

#endif
