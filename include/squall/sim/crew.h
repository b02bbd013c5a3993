// Several heroes at one screen. docs/crew.md gives the rules.
//
// The simulation keeps a frame, a little smaller than the screen, that holds them all. The camera
// promises to show whatever is both in the frame and near a hero, and a watcher outside the frame
// sees nothing, so nobody is spotted from off the screen.
#pragma once

#include "squall/sim/world.h"

enum {
    CREW_FRAME_WIDTH = PIXELS(624),
    CREW_FRAME_HEIGHT = PIXELS(344),

    // Between their middles. Any farther, and a gull fetches whoever is behind.
    CREW_SPREAD_ACROSS = PIXELS(568),
    CREW_SPREAD_DOWN = PIXELS(264),
};

// Whether a second hero has ever been in this run.
static inline bool world_has_crew(const World *world)
{
    return world->hero_count > 1;
}

// The heroes who are aboard, as the bits 1 << number.
unsigned crew_aboard(const World *world);

int crew_size(const World *world);

// The one with the lowest number. There always is one.
const Hero *crew_first(const World *world);

// Whether none is left in play, nor could be put back, so that the world will start again.
bool crew_is_down(const World *world);

// Whether the frame keeps to this hero: he is in play, or on his way back with nobody else left.
bool crew_follows(const World *world, const Hero *hero);

// Only for a world that has a crew.
Box crew_frame(const World *world);

// Gives the box round the middles of those whom the frame follows. Returns false if there are none.
bool crew_find_bounds(const World *world, Box *bounds);

// Gives the part of the frame that is near them, in which is every watcher who could see one.
bool crew_find_exposure(const World *world, Box *exposure);

// Whether a watcher with his eye here is blind, for being near the crew but outside its frame.
bool crew_is_beyond(const World *world, Vec eye);
