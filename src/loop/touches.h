// Which of the touch controls each screen has.
#pragma once

#include "squall/app/app.h"

// Call it before a frame's events.
void touches_lay_out(App *app);

// Whether the event is to be passed over, as touch_claims_mouse says.
bool touches_claim(App *app, const SDL_Event *event);
