// Whom the view follows: the heroes, or a ghost in their place.
#pragma once

#include "squall/formats/replay.h"
#include "squall/view/drawing.h"

// A zeroed ViewFocus is on the heroes.
typedef struct {
    bool follows_ghost;
    Hero ghost; // as much of a hero as a pose tells
} ViewFocus;

// NULL goes back to the heroes.
void focus_follow(ViewFocus *focus, const Pose *ghost);

// The ghost, or the crew's leader.
const Hero *focus_hero(const ViewFocus *focus, const World *world);

// The ghost, or the crew's stand-in.
Hero focus_for_camera(const ViewFocus *focus, const World *world);

// The dying are among them, so that a death is not in the dark.
Viewers focus_viewers(const ViewFocus *focus, const World *world);

// The top left of that hero's standing box in this frame, in level pixels.
Point focus_position(const ViewFocus *focus, const Drawing *drawing);

// His middle on the canvas, and never below it.
Point focus_centre(const ViewFocus *focus, const Drawing *drawing);

// That, and then the middles of his mates who are in play. Returns how many.
int focus_all_centres(const ViewFocus *focus, const Drawing *drawing, Point centres[MAX_HEROES]);
