#include "track.h"

#include <stdlib.h>

#include "squall/physics/ray.h"

enum {
    POINT_SPACING = PIXELS(2),
    NEIGHBOURS = 16, // points; more than he passes between one look and the next
    HEADING_POINTS = 12,
};

void track_build(RouteTrack *track, const Replay *route, int flatness)
{
    *track =
        (RouteTrack){.points = memory_allocate((size_t)route->paths[0].count, sizeof(TrackPoint)),
                     .count = 1,
                     .flatness = flatness};
    track->points[0].feet = route->paths[0].poses[0].feet;
    for (int tick = 1; tick < route->paths[0].count; tick++) {
        Vec feet = route->paths[0].poses[tick].feet;
        Fixed step = track_distance(track, track->count - 1, feet);
        if (step >= POINT_SPACING || tick == route->paths[0].count - 1) {
            int64_t along = track->points[track->count - 1].along + step;
            track->points[track->count++] = (TrackPoint){feet, along, tick};
        }
    }
}

void track_free(RouteTrack *track)
{
    free(track->points);
    *track = (RouteTrack){0};
}

int track_point_at(const RouteTrack *track, int tick)
{
    int low = 0;
    int high = track->count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (track->points[middle].tick <= tick) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

Fixed track_distance(const RouteTrack *track, int point, Vec feet)
{
    Vec away = vec_subtract(track->points[point].feet, feet);
    return int_abs(away.x) + int_abs(away.y) / track->flatness;
}

int track_nearest(const RouteTrack *track, int point, int last, Vec feet)
{
    int nearest = point;
    Fixed least = INT32_MAX;
    for (int i = int_max(point - NEIGHBOURS, 0); i <= int_min(point + NEIGHBOURS, last); i++) {
        Fixed distance = track_distance(track, i, feet);
        if (distance <= least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int track_skip_loop(const RouteTrack *track, int point, int last, Vec feet)
{
    for (int i = last; i > point + NEIGHBOURS; i--) {
        if (track_distance(track, i, feet) <= POINT_SPACING) {
            return i;
        }
    }
    return point;
}

// A straight way counts as a little longer than the track, which is known to work.
static int64_t progress_by(const RouteTrack *track, int point, Vec feet)
{
    return track->points[point].along - (int64_t)track_distance(track, point, feet) * 9 / 8;
}

static int best_point(const RouteTrack *track, int first, int last, Vec feet)
{
    int best = first;
    int64_t most = INT64_MIN;
    for (int point = first; point <= last; point++) {
        int64_t progress = progress_by(track, point, feet);
        if (progress > most) {
            most = progress;
            best = point;
        }
    }
    return best;
}

int64_t track_progress(const RouteTrack *track, const Grid *grid, int first, int last, Vec feet)
{
    Vec waist = {0, -HERO_LOW_HEIGHT / 2};
    int best = best_point(track, first, last, feet);
    if (best > first + NEIGHBOURS / 2 && !ray_is_clear(&(Space){.grid = grid}, vec_add(feet, waist),
                                                       vec_add(track->points[best].feet, waist))) {
        best = best_point(track, first, first + NEIGHBOURS / 2, feet);
    }
    return progress_by(track, best, feet);
}

Fixed track_speed(const RouteTrack *track, int point, Vec velocity)
{
    const TrackPoint *from = &track->points[point];
    const TrackPoint *to = &track->points[int_min(point + HEADING_POINTS, track->count - 1)];
    Vec heading = vec_subtract(to->feet, from->feet);
    return velocity.x * int_sign(heading.x / POINT_SPACING) +
           (int_abs(heading.y) > 2 * int_abs(heading.x)
                ? velocity.y * int_sign(heading.y) / (2 * track->flatness)
                : 0);
}
