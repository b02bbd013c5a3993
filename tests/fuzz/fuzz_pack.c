// Any bytes as a .squall file.
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_pack(data, size);
    return 0;
}
