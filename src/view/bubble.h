// A speech bubble. It points at its speaker and keeps clear of heroes and threats; or, while he is
// out of sight, it sits at the edge with his face and his name.
#pragma once

#include "conversation.h"

// A zeroed Bubble is ready for its first page.
typedef struct {
    int page;    // the conversation's count of pages, when it was last placed
    int age;     // ticks on this page
    int berth;   // which of the places round the speaker it has taken
    int settled; // ticks since it chose that
    bool is_at_edge;
    bool rides_view;       // its places are on the canvas; else in the level
    Point corner, earlier; // now, and a tick ago
    Point tip;             // where the speaker is, likewise
    Rect area;             // on the canvas, as of the last tick
    float opacity;
    Rect sign; // the text of one that is open, on the canvas
} Bubble;

// What it must find a place among, in the level.
typedef struct {
    const Scene *scene;
    Box view;
    const Box *speaker; // NULL if he is nowhere
    bool follows_hero;  // the speaker moves with the view
    Rect taken;         // by a sign's text, on the canvas
    Box companion;      // empty while he is away
} BubbleSetting;

void bubble_tick(Bubble *bubble, const Conversation *conversation, BubbleSetting setting);
void bubble_draw(const Bubble *bubble, const Conversation *conversation, const Drawing *drawing);
