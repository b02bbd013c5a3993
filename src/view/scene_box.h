// The box in which a scene is said, with the speaker's portrait and name.
#pragma once

#include "conversation.h"

// A zeroed SceneBox is shut.
typedef struct {
    int openness; // ticks
    bool is_high; // it is clear of a hero who is low on the screen
    const Performer *performer;
    int since_change; // ticks since he took over
} SceneBox;

// It opens while there is a scene, and then shuts. `hero_depth` is how far down the screen the
// hero's feet are, from 0 to 1.
void scene_box_tick(SceneBox *box, const Conversation *conversation, float hero_depth);

bool scene_box_is_open(const SceneBox *box);

// Where the prompt to skip it is, for the mouse.
Rect scene_box_skip_area(const SceneBox *box, const Conversation *conversation, Rect screen);

void scene_box_draw(const SceneBox *box, const Conversation *conversation, Canvas *canvas);
