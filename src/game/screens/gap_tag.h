// How far behind or ahead of another run the player is, said by a sign as well as by
// colour. A gap is in ticks, and negative when he is ahead.
#pragma once

#include "squall/base/text.h"
#include "squall/view/widgets.h"

// Such as "+0:01.25".
Phrase gap_text(int gap);

// For a dark ground.
Color gap_color(int gap);

// A small panel at the top of the view, in the middle. Row 0 is where the timer goes.
void gap_tag_draw(Canvas *canvas, const Art *art, int row, const char *text, Color color);
int gap_tag_top(int row);
