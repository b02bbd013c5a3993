// A hero's picture, and what it shows that the simulation knows nothing of: squash and stretch, his
// lean, a throw's follow-through, the rope's flight and the streaks of speed.
#pragma once

#include "squall/formats/replay.h"
#include "squall/view/drawing.h"

enum {
    HERO_PATH_TICKS = 10,
    RECOLLECTION_TICKS = 30,
};

// The latest of some events that happened to him.
typedef struct {
    bool is_recent;
    EventType type;
    Vec position;
    int age; // ticks
} Recollection;

// A zeroed HeroLook is at rest.
typedef struct {
    float stretch; // taller and thinner by this fraction; negative when he is squashed
    int slope;     // degrees by which the ground falls to the right, while he lies on it
    Recollection with_bottle, with_grapnel, with_gull;
    float rush;                  // how much his speed shows, from 0 to 1
    Point path[HERO_PATH_TICKS]; // his feet on the last ticks, the latest first, in level px
} HeroLook;

// How fast a slide, a swing or a leap from one is: 0 at about a run, and 1 at his top speed.
float hero_rush(const Hero *hero);

// `events` may be NULL.
void hero_look_tick(HeroLook *look, const Scene *scene, const Hero *hero, const Events *events);

// With his rope. While he cannot be hurt he blinks, or, if `steady`, turns pale.
void hero_draw(const Drawing *drawing, const Hero *hero, const HeroLook *look, bool steady);

// A ghost is the hero of an earlier run. `previous` is the same one a tick earlier, or NULL.
void hero_draw_ghost(const Drawing *drawing, const Pose *ghost, const Pose *previous);
