// What a level tells the players about crews: that it needs one or allows none, that a spare pad
// could join, and which keys are whose when two share the keyboard.
#pragma once

#include "squall/platform/controls.h"
#include "squall/view/level_view.h"

// A zeroed one has its say as a level begins, and again whenever the players or the pads change.
typedef struct {
    unsigned seats;
    int pads;
    int age; // ticks since either changed
} CrewNotice;

void crew_notice_tick(CrewNotice *notice, const Controls *controls);

void crew_notice_draw(const CrewNotice *notice, const Controls *controls, const Level *level,
                      Canvas *canvas, const Art *art, const ViewOptions *options);
