#include "squall/base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

uint64_t hash_words(uint64_t hash, const void *words, size_t bytes)
{
    const unsigned char *start = words;
    for (size_t offset = 0; offset < bytes; offset += sizeof(int32_t)) {
        int32_t word;
        memcpy(&word, start + offset, sizeof word);
        hash = hash_add(hash, word);
    }
    return hash;
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t bytes)
{
    const unsigned char *start = data;
    for (size_t offset = 0; offset < bytes; offset++) {
        hash = (hash ^ start[offset]) * UINT64_C(0x100000001b3);
    }
    return hash_add(hash, (int64_t)bytes);
}

void hash_format(uint64_t hash, char text[HASH_TEXT_SIZE])
{
    snprintf(text, HASH_TEXT_SIZE, "%016" PRIx64, hash);
}
