// Pictures of the text that a font lacks, made with the system's fonts and kept for a while.
#pragma once

#include <stddef.h>

#include "squall/platform/texture.h"

typedef struct Fallback Fallback;

typedef struct {
    Texture *texture; // NULL if no font has it
    int baseline;     // px from its top
} FallbackRun;

Fallback *fallback_create(int size, Color color);

// NULL is allowed.
void fallback_destroy(Fallback *fallback);

// For a run as writing_run_length finds it. Its texture lasts until the next call.
FallbackRun fallback_find(Fallback *fallback, const char *text, size_t length);
