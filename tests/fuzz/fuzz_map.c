// Any bytes as a map.
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_write("fuzzed.tmj", data, size);
    exercise_map("fuzzed.tmj");
    return 0;
}
