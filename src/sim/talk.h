// How a kind says something: it links to a talker, which holds the words. Private to the
// simulation.
#pragma once

#include "tick.h"

// `help` says when, such as "The talker that speaks when he is first soaked."
#define CUE_PROPERTY(name, help) LINK_PROPERTY(name, help, .links_to = "talker")

// Has the talker at this index speak, unless it already has in this run. Any other index, such as
// the -1 of an empty link, does nothing.
void talker_cue(Tick *tick, int index);
