#include "base/archive.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = 8, LONGEST_TEXT = 1 << 20, CHUNK = 1 << 16 };

static const uint64_t FNV_PRIME = 0x100000001b3U;

uint64_t checksum_with(uint64_t checksum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        checksum = (checksum ^ ((const unsigned char *)bytes)[i]) * FNV_PRIME;
    return checksum;
}

static uint64_t word_at(const unsigned char *bytes)
{
    uint64_t word = 0;
    for (unsigned i = 0; i < WORD; i++)
        word |= (uint64_t)bytes[i] << 8 * i;
    return word;
}

Archive archive_open(FILE *file, bool reading)
{
    return (Archive){
        .file = file, .reading = reading, .version = ARCHIVE_VERSION, .checksum = EMPTY_CHECKSUM};
}

void archive_free(Archive *archive)
{
    pool_free(archive->pool);
    archive->pool = NULL;
}

void *archive_reserve(Archive *archive, size_t size)
{
    return pool_reserve(&archive->pool, size);
}

static void write_bytes(Archive *archive, const void *bytes, size_t size)
{
    fwrite(bytes, 1, size, archive->file);
    archive->checksum = checksum_with(archive->checksum, bytes, size);
}

void archive_bytes(Archive *archive, void *bytes, size_t size)
{
    if (!archive->reading) {
        write_bytes(archive, bytes, size);
    } else if (archive->failed || fread(bytes, 1, size, archive->file) != size) {
        archive->failed = true;
        memset(bytes, 0, size);
    }
}

uint64_t archive_whole(Archive *archive, uint64_t value, uint64_t most)
{
    unsigned char bytes[WORD];
    for (unsigned i = 0; i < WORD; i++)
        bytes[i] = (unsigned char)(value >> 8 * i);
    archive_bytes(archive, bytes, WORD);
    archive->failed |= word_at(bytes) > most;
    return archive->reading && archive->failed ? 0 : word_at(bytes);
}

void archive_real(Archive *archive, double *value)
{
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    bits = archive_whole(archive, bits, UINT64_MAX);
    memcpy(value, &bits, sizeof bits);
}

void archive_reals(Archive *archive, double *const *values)
{
    for (; *values; values++)
        archive_real(archive, *values);
}

void archive_text(Archive *archive, const char **text)
{
    const size_t length =
        archive_whole(archive, archive->reading ? 0 : strlen(*text), LONGEST_TEXT);
    if (!archive->reading) {
        write_bytes(archive, *text, length);
    } else if (length == 0) {
        *text = "";
    } else {
        char *read = archive_reserve(archive, length + 1);
        archive_bytes(archive, read, length);
        *text = read;
    }
}

void archive_seal(Archive *archive)
{
    archive_whole(archive, archive->checksum, UINT64_MAX);
}

bool archive_is_sealed(FILE *file)
{
    unsigned char *chunk = memory_resize(NULL, WORD + CHUNK, 1);
    uint64_t checksum = EMPTY_CHECKSUM;
    /* The last word so far is held back, as it may be the seal. */
    const bool whole_word = fread(chunk, 1, WORD, file) == WORD;
    for (size_t size = CHUNK; whole_word && size == CHUNK;) {
        size = fread(chunk + WORD, 1, CHUNK, file);
        checksum = checksum_with(checksum, chunk, size);
        memmove(chunk, chunk + size, WORD);
    }
    const bool sealed = whole_word && !ferror(file) && word_at(chunk) == checksum;
    free(chunk);
    return sealed;
}
