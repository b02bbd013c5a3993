// What tells the player about things near the hero: a sign's text, and the button for using.
#pragma once

#include "squall/view/drawing.h"
#include "squall/view/widgets.h"

// A zeroed SignBubble is shut.
typedef struct {
    int sign;     // the actor's index, while `openness` is above 0
    int reader;   // a hero's number
    int openness; // ticks
} SignBubble;

void sign_bubble_tick(SignBubble *bubble, const Scene *scene, const Viewers *viewers);

// Returns what it covers.
Rect sign_bubble_draw(const SignBubble *bubble, const Drawing *drawing, ButtonNames buttons);

// The player's Use button, over whatever it would work on, unless that is the talker who is
// `talking`.
void use_hint_draw(const Drawing *drawing, const Hero *hero, ButtonNames buttons, int talking);
