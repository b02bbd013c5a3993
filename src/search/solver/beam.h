// A beam search along a known route. A number of runners set out together. In each beat every one
// tries every choice, and those who have got furthest along the route's track go on. One choice is
// to echo the route's own inputs, which gets a runner through what no plain choice can do.
#pragma once

#include "milestones.h"
#include "setup.h"
#include "track.h"

typedef struct {
    int width;          // the number of runners
    int beat;           // ticks for which a choice is held
    int foresight;      // points of the track toward which a corner may be cut
    int momentum_ticks; // speed counts as the way that it would go in this long
    Fixed crowding;     // what a runner loses for each better one in the same cell
    Fixed water_worth;  // of a full bottle, where the route has one
    bool keeps_route;   // one runner only ever echoes, so that the search cannot do worse
} BeamStyle;

// The route that is followed. All of it is borrowed.
typedef struct {
    const Script *inputs;
    const Track *track;
    const Milestones *milestones;
} Guideline;

typedef enum {
    BEAM_GOING,
    BEAM_AT_BEAT, // it has just chosen its runners afresh
    BEAM_WON,     // by runner 0
    BEAM_LOST,    // no runner is left alive
} BeamStatus;

typedef struct Beam Beam;

// Copies `start`, in which the hero is about where the route was at tick `echo`. It uses no plan.
Beam *beam_create(const SearchSetup *setup, Guideline guideline, BeamStyle style,
                  const World *start, int echo);

// NULL is allowed.
void beam_destroy(Beam *beam);

// Tries one runner's choices.
BeamStatus beam_step(Beam *beam);

// Runners are numbered from the best.
int beam_runner_count(const Beam *beam);

// Gives a runner's world, and returns the tick of the route that is most like it.
int beam_runner_world(const Beam *beam, int number, World *world);

// Adds a runner's inputs to the script.
void beam_runner_route(const Beam *beam, int number, Script *script);
