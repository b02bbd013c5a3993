// What a level's view zones ask of the camera.
#pragma once

#include "squall/sim/world.h"
#include "squall/view/lens.h"

enum {
    // Outside a view zone, this much of the level always shows each way from the hero's centre,
    // however fast he goes. Inside one, every hero and watcher that is so near does.
    CAMERA_SHOWS_ACROSS = 224,
    CAMERA_SHOWS_DOWN = 112,
};

// In px, from the hero's centre.
typedef struct {
    float left, right, up, down;
    Box crew; // in the level, and in place of those, unless it is empty
} Elbowroom;

typedef struct {
    const Level *level;
    int zone;         // the index of the one that is framed, or NOBODY
    float progress;   // from 0, following the hero, to 1, framing
    float release;    // from 0 to 1, as the usual room round him becomes a promise again
    Point centre;     // where the zone would have the view
    Point lag;        // by which that is still short, as it glides from one zone to the next
    Elbowroom needed; // what must show now
    Elbowroom wanted; // and what soon may have to
} Framing;

// Where the camera is, and would go by itself. In level pixels.
typedef struct {
    const Hero *hero; // whom it follows
    Point steady;     // his centre, but for his jumps
    Point goal;
    Point view; // its size
} Pursuit;

// Starts with any zone framed already.
void framing_cut(Framing *framing, const World *world, const Level *level, Pursuit pursuit);

void framing_tick(Framing *framing, const World *world, Pursuit pursuit);

// Where the view should be, given where it would go by itself.
Point framing_goal(const Framing *framing, Point goal);
