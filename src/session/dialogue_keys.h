// The presses that move dialogue on, or skip it.
#pragma once

#include "squall/ui/screen_event.h"
#include "squall/view/dialogue.h"

// Returns whether it used the event, which then does nothing in play.
bool dialogue_keys_handle(Dialogue *dialogue, const World *world, Controls *controls,
                          const ScreenEvent *event);
