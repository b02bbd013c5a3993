// The stick and the buttons of a touch screen, drawn over everything else.
#pragma once

#include "squall/platform/touch.h"
#include "squall/view/art.h"

// Draws nothing unless touch is in use.
void touch_view_draw(const Touch *touch, Canvas *canvas, const Art *art);
