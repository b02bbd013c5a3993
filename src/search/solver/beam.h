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
} BeamStyle;

// The route that is followed. All of it is borrowed.
typedef struct {
    const Script *inputs;
    const RouteTrack *track;
    const Milestones *milestones;
} Guideline;

// Where a world stands against the route.
typedef struct {
    int echo;      // the tick of the route that is most like it
    int milestone; // the next to be met
    int wounds;
    bool is_grounded;
    bool has_water;
} Bearing;

typedef enum {
    BEAM_GOING,
    BEAM_AT_BEAT, // it has just chosen its runners afresh
    BEAM_WON,     // by runner 0
    BEAM_LOST,    // no runner is left alive
} BeamStatus;

typedef struct Beam Beam;

// Copies `start`. It uses no plan.
Beam *beam_create(const SearchSetup *setup, Guideline guideline, BeamStyle style,
                  const World *start, Bearing bearing);

// NULL is allowed.
void beam_destroy(Beam *beam);

// Tries one runner's choices.
BeamStatus beam_step(Beam *beam);

// Runners are numbered from the best.
int beam_runner_count(const Beam *beam);

// The tick that the runners have come to.
int beam_tick(const Beam *beam);

Bearing beam_runner_bearing(const Beam *beam, int number);
void beam_runner_world(const Beam *beam, int number, World *world);

// Plays a runner's way again from the start, to the end of the beat that holds `tick`, or else to
// where he is now. Returns his bearing there.
Bearing beam_retrace(const Beam *beam, int number, int tick, Position *position);
