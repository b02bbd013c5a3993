#include "squall/base/fixed.h"

#include <math.h>

uint32_t int_sqrt(uint64_t value)
{
    // The floating-point root is only a first guess. The loops make it exact on any machine.
    uint64_t root = (uint64_t)sqrt((double)value);
    if (root > UINT32_MAX) {
        root = UINT32_MAX;
    }
    while (root * root > value) {
        root--;
    }
    while (root < UINT32_MAX && (root + 1) * (root + 1) <= value) {
        root++;
    }
    return (uint32_t)root;
}

int32_t int_sine(int degrees)
{
    static const int32_t quarter_turn[91] = {
        0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
        14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
        28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
        41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
        51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
        59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
        64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
    };

    int angle = (degrees % 360 + 360) % 360;
    int within_half = angle % 180;
    int32_t size = quarter_turn[within_half <= 90 ? within_half : 180 - within_half];
    return angle < 180 ? size : -size;
}

int32_t int_cosine(int degrees)
{
    return int_sine(degrees % 360 + 90);
}
