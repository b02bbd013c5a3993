#include "squall/base/geometry.h"

Fixed vec_length(Vec vector)
{
    if (vector.x == 0 || vector.y == 0) {
        return int_abs(vector.x + vector.y);
    }
    return (Fixed)int_sqrt((uint64_t)vec_dot(vector, vector));
}

Vec vec_from_angle(int degrees, Fixed length)
{
    return vec_scale((Vec){int_cosine(degrees), int_sine(degrees)}, length, TRIG_ONE);
}

int vec_angle(Vec vector)
{
    if (vector.x == 0 && vector.y == 0) {
        return 0;
    }

    // Search one quadrant for the last half degree that the vector is past, then unfold.
    Vec folded = {int_abs(vector.x), int_abs(vector.y)};
    int low = 0;
    int high = 90;
    while (low < high) {
        int middle = (low + high) / 2;
        Vec halfway = {int_cosine(middle) + int_cosine(middle + 1),
                       int_sine(middle) + int_sine(middle + 1)};
        if (vec_cross(halfway, folded) > 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }

    int angle = vector.x < 0 ? 180 - low : low;
    return vector.y < 0 ? (360 - angle) % 360 : angle;
}
