// The table of set pieces, from which a route's stops are filled.
#pragma once

#include "pen.h"

// Draws a piece that may stand for this letter of an itinerary, and suits the pen's landscape and
// cover. It is one that the level has not had, if there is any.
void pieces_draw(Pen *pen, char stop);
