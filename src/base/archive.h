/* A binary file that reads the same on every machine: 64-bit little-endian words, and a checksum.
 *
 * One function serves to write a struct and to read it back, as each call here does either. */
#ifndef CAROM_BASE_ARCHIVE_H
#define CAROM_BASE_ARCHIVE_H

#include "base/pool.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Of the layout of what carom saves in one. Each earlier version can still be read. */
enum { ARCHIVE_VERSION = 2 };

typedef struct {
    FILE *file;
    bool reading;
    bool failed; /* it ended too soon, or holds what cannot be; all that is then read is zero */
    uint64_t checksum; /* of the bytes so far */
    uint64_t version;  /* ARCHIVE_VERSION, unless its reader finds an earlier one in it */
    TextPool *pool;
} Archive;

/* The 64-bit FNV-1a hash, which goes on from `checksum`. Saved files depend on it. */
#define EMPTY_CHECKSUM UINT64_C(0xcbf29ce484222325)
uint64_t checksum_with(uint64_t checksum, const void *bytes, size_t size);

Archive archive_open(FILE *file, bool reading);

/* Frees the texts and the blocks that were read. The file is the caller's. */
void archive_free(Archive *archive);

/* Ends one that is being written, with its checksum. Write errors show on the file. */
void archive_seal(Archive *archive);

/* Reads a file from where it stands to its end, and returns whether it was sealed as it is. */
bool archive_is_sealed(FILE *file);

void archive_bytes(Archive *archive, void *bytes, size_t size);
void archive_real(Archive *archive, double *value);
void archive_text(Archive *archive, const char **text);

/* Writes `value` and returns it, or returns what is read. It fails past `most`. */
uint64_t archive_whole(Archive *archive, uint64_t value, uint64_t most);

/* Zeroed room that lasts until archive_free. */
void *archive_reserve(Archive *archive, size_t size);

/* Takes the addresses of several doubles. */
#define ARCHIVE_REALS(archive, ...) archive_reals(archive, (double *const[]){__VA_ARGS__, NULL})
void archive_reals(Archive *archive, double *const *values);

#endif
