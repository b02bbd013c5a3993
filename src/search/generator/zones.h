// The zones of a route. Each starts at the pen, and leaves it on firm ground further on.
//
// So that nobody is stranded, a zone keeps two rules: every floor in it leads on, and every pit
// without such a floor kills. Its jumps are kept to those that have 8 ticks to spare.
#pragma once

#include "things.h"

enum {
    NOOK_DEPTH = 6, // cells
};

// chasm.c: deep water or spikes, from where the pen was at its opening to where it is at its close.
typedef struct {
    Pen *pen;
    int first;
    int bank, bed; // heights
    bool is_wet;
} Chasm;

// `drop` is how far the way will fall while it crosses.
Chasm chasm_open(Pen *pen, int drop);
void chasm_close(const Chasm *chasm);

// landings.c: where the hero starts.
void zone_jetty(Pen *pen);
void zone_castaway(Pen *pen);
void zone_camp(Pen *pen);
void zone_lookout(Pen *pen);
void zone_slipway(Pen *pen);

// hoards.c: where he wins.
void zone_ruin(Pen *pen);
void zone_gallery(Pen *pen);
void zone_stranded_hulk(Pen *pen);
void zone_islet(Pen *pen);
SketchObject *zone_exit(Pen *pen, PenSpot spot); // locked, if a prize has been placed
void zone_land_end(Pen *pen);

// country.c
void zone_beach(Pen *pen);
void zone_upland(Pen *pen);
void zone_cave(Pen *pen);
void zone_fork(Pen *pen);
void zone_shelling(Pen *pen);
void zone_spike_pit(Pen *pen);

// crossings.c
void zone_stacks(Pen *pen);
void zone_bridge(Pen *pen);
void zone_ferry(Pen *pen);
void zone_sinking_lifts(Pen *pen);

// swings.c
void zone_ring_chain(Pen *pen);
void zone_ring_stair(Pen *pen);
void zone_ring_gauntlet(Pen *pen);
void zone_ring_ferry(Pen *pen);
void zone_crane(Pen *pen);
void zone_stack_swings(Pen *pen);
void zone_ring_cliff(Pen *pen);

// slides.c
void zone_wet_leap(Pen *pen);
void zone_flying_leap(Pen *pen);
void zone_low_arch(Pen *pen);
void zone_cascade(Pen *pen);
void zone_kennel(Pen *pen);

// bottle.c
void zone_dry_leap(Pen *pen);
void zone_lantern_gate(Pen *pen);
void zone_thirsty_barrel(Pen *pen);

// air.c
void zone_tailwind(Pen *pen);
void zone_updraughts(Pen *pen);
void zone_awnings(Pen *pen);
void zone_rooftops(Pen *pen);
void zone_awning(Pen *pen, PenSpot spot, int foot, int bounce); // on posts; `bounce` is in cells

// ship.c
void zone_rigging(Pen *pen);

// garrison.c
void zone_guard_post(Pen *pen);
void zone_battery(Pen *pen);
void zone_pitch_roof(Pen *pen, int x, int y, int width);

// watch.c
void zone_alarm_yard(Pen *pen);
void zone_drum(Pen *pen);
void zone_sleepers(Pen *pen);

// gates.c
void zone_rain_puzzle(Pen *pen);
void zone_lever_gate(Pen *pen);
void zone_archway(Pen *pen);
SketchObject *zone_gatehouse(Pen *pen); // an archway with a gate, which it returns

// climbs.c
void zone_cliff_climb(Pen *pen);
void zone_counterweight(Pen *pen);
void zone_descent(Pen *pen);
void zone_spring(Pen *pen, int x, int y, int rise);

// Digs from y = 0 up or down to `other_y`, at the start of the pen's leg, and furnishes it.
void zone_shaft(Pen *pen, int other_y);

// ascents.c: a cliff, a tower with the exit on top, a well under rock, and one with a prize.
void zone_crag(Pen *pen);
void zone_tower(Pen *pen);
void zone_buried_tower(Pen *pen);
void zone_well(Pen *pen);
void zone_flooded_well(Pen *pen);

// pits.c
void zone_pit(Pen *pen);
void zone_sinkhole(Pen *pen);

// landmarks.c. Each returns the middle of the highest floor of one: the first lays its own ground.
PenSpot zone_landmark(Pen *pen);
PenSpot landmark_stand(Pen *pen, int middle, int y, int widest);

// heists.c
void zone_prize(Pen *pen, PenSpot spot);
void zone_strongroom(Pen *pen);
void zone_hatch(Pen *pen, int width); // a gate over the top of the shaft that the pen has reached
void zone_rouse(Pen *pen, int end);   // the theft brings rain and trouble to the columns so far

// secrets.c: stretches of the way with a cache above or below.
void zone_roost(Pen *pen);
void zone_cellar(Pen *pen);
void zone_burrow(Pen *pen);
void zone_perch(Pen *pen);

// A stretch with a room under it. Returns the place furthest from its ladder.
PenSpot secret_cellar(Pen *pen);

// A cache behind vines, in the rock face that is at x and goes on towards `side` (1 or -1).
void secret_nook(Pen *pen, int x, int y, int side);
