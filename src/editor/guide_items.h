// What an object will do, drawn round it: its patrol, track, line of fire, reach and links.
#pragma once

#include "guide_pen.h"

void guide_item(const Guides *guides, const Item *item);

// The half disc from which a ring, or the like, can be caught. Other kinds have none.
void guide_reach(const Guides *guides, KindId kind, Box box, float strength);
