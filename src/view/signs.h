// The bubble that shows a sign's text while the hero is near it.
#pragma once

#include "squall/view/drawing.h"
#include "squall/view/widgets.h"

// A zeroed SignBubble is shut.
typedef struct {
    int sign;     // the actor's index, while `openness` is above 0
    int openness; // ticks
} SignBubble;

void sign_bubble_tick(SignBubble *bubble, const Scene *scene);
void sign_bubble_draw(const SignBubble *bubble, const Drawing *drawing, ButtonNames buttons);
