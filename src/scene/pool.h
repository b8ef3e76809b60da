/* Owns the texts of a scene, which its worlds point to. */
#ifndef CAROM_SCENE_POOL_H
#define CAROM_SCENE_POOL_H

typedef struct TextPool {
    struct TextPool *older;
    char text[];
} TextPool;

/* A copy, with its control characters replaced. */
const char *pool_keep(TextPool **pool, const char *text);
void pool_free(TextPool *pool);

#endif
