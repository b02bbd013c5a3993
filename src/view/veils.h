// What is laid over the whole canvas. Each strength runs from 0 to 1.
#pragma once

#include "squall/view/draw.h"

enum {
    MOST_POOLS = 4
};

// Black, but for a circle round `centre` that reaches every corner when it is quite open.
void veil_iris(Canvas *canvas, Point centre, float openness);

// Dark, but for a pool of light round each of `centres`, of which there are at most MOST_POOLS.
void veil_darkness(Canvas *canvas, const Point *centres, int count, float depth);

void veil_glare(Canvas *canvas, float lightning);
