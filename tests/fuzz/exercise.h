// What the fuzz targets share. They work in the current folder, which tests/fuzz/run fills with
// the files that the seeds refer to.
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void exercise_write(const char *path, const void *data, size_t size);

// Loads a map; and if that works, draws a corner of it and plays it for a moment.
void exercise_map(const char *path);

// Unpacks a .squall file. Aborts if a refusal leaves anything behind, or if a level that was
// accepted reads a file outside its pack.
void exercise_pack(const void *zip, size_t size);
