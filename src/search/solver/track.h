// The path of a known route, by which a search measures how far along it any place is.
#pragma once

#include "squall/formats/replay.h"

typedef struct {
    Vec feet;
    int64_t along; // the length of the path up to here
    int tick;      // when the route came here; it stays until the next point's
} TrackPoint;

// Points are a step apart, so a wait on the route takes up no room on the track.
typedef struct {
    TrackPoint *points;
    int count;
    int flatness; // this much height counts as one of length, so that a jump is little detour
} RouteTrack;

// The route must have poses.
void track_build(RouteTrack *track, const Replay *route, int flatness);
void track_free(RouteTrack *track);

// The point that the route had come to by this tick.
int track_point_at(const RouteTrack *track, int tick);

Fixed track_distance(const RouteTrack *track, int point, Vec feet);

// The nearest point of those around `point`, but none past `last`.
int track_nearest(const RouteTrack *track, int point, int last, Vec feet);

// The latest point up to `last` at which the track comes by here again, or else `point`.
int track_skip_loop(const RouteTrack *track, int point, int last, Vec feet);

// How far along one is who could go straight to any of these points that is in plain line.
int64_t track_progress(const RouteTrack *track, const Grid *grid, int first, int last, Vec feet);

// How fast a velocity takes him the way that the track goes from a point.
Fixed track_speed(const RouteTrack *track, int point, Vec velocity);
