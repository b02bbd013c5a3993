// Follows the hero. It leads him by his speed, ignores his jumps, steadies his swings, and comes to
// a dead stop. In a view zone it frames that instead.
#pragma once

#include "squall/view/framing.h"

// In level pixels. Start one with camera_cut.
typedef struct {
    Point view;             // its size
    Point level;            // its size
    Point centre, previous; // now, and a tick ago
    Point eased_goal;
    Point anchor;  // the place that it holds on to until the hero strays from it
    float lead;    // how far ahead it looks
    float trend;   // how far he has lately gone down, or up if it is negative
    Point hero;    // where he was on the last tick
    Point rush;    // px a tick, smoothed: his speed beyond a run, and down a hill
    int ring;      // the one that he last hung from
    Point swing;   // the middle of his swing on it
    float settled; // from 0 to 1, the longer he stays there
    int peering;   // ticks that up (negative) or down has been held while standing
    Framing framing;
    bool is_following; // false while he is dead
    float shake;
    int ticks;

    bool has_drawn;
    Point exact, drawn; // the last frame's origin, before and after rounding
} Camera;

// Jumps to the hero, with nothing left to glide between.
void camera_cut(Camera *camera, const World *world, const Level *level, const Hero *hero,
                Point view);

void camera_tick(Camera *camera, const World *world, const Hero *hero);

// By up to `strength` px, dying away.
void camera_shake(Camera *camera, float strength);

// The part of the level in view as of the last tick.
Box camera_area(const Camera *camera);

// The lens for a frame `blend` of the way through the last tick, on whole real pixels. `hero` is
// where he is in that frame, before rounding, and `density` is the canvas's.
Lens camera_lens(Camera *camera, float blend, Point hero, float density);
