// The Admiral's powder kegs.
#pragma once

#include "../tick.h"

// Tosses a lit one from `hand`, to come down at `landing`.
void keg_toss(Tick *tick, Vec hand, Vec landing);

// The one that is in play, or NULL.
const Actor *keg_find(const World *world, const Level *level);

bool keg_is_rolling(const Actor *keg);
