// A storm as a veil over the backdrop: fine, dim and slow, so that it is never taken for the rain
// that wets.
#pragma once

#include "squall/view/drawing.h"

// `ticks` is any steady clock.
// `amount` is from 0 to 1.
void far_rain_draw(const Drawing *drawing, float ticks, float amount);
