// The frame that holds a crew.
#include "crew.h"

enum {
    FRAME_SPEED = PIXELS(10), // a tick: faster than any hero
    SLACK_ACROSS = PIXELS(8), // by which they shuffle and jump without moving it
    SLACK_DOWN = PIXELS(24),
    MARGIN_ACROSS = PIXELS(20), // that it always holds round a hero's middle
    MARGIN_DOWN = PIXELS(28),

    // No watcher who is farther from every hero's middle could see one.
    SIGHT_ACROSS = PIXELS(240),
    SIGHT_DOWN = PIXELS(136),
};

bool crew_find_bounds(const World *world, Box *bounds)
{
    bool is_found = false;
    for (int i = 0; i < world->hero_count; i++) {
        if (crew_follows(world, &world->heroes[i])) {
            Vec middle = crew_middle(&world->heroes[i]);
            Box point = {middle.x, middle.y, 0, 0};
            *bounds = is_found ? box_joined(*bounds, point) : point;
            is_found = true;
        }
    }
    return is_found;
}

Box crew_frame(const World *world)
{
    return (Box){world->frame.x - CREW_FRAME_WIDTH / 2, world->frame.y - CREW_FRAME_HEIGHT / 2,
                 CREW_FRAME_WIDTH, CREW_FRAME_HEIGHT};
}

bool crew_find_exposure(const World *world, Box *exposure)
{
    Box bounds = {0};
    if (!crew_find_bounds(world, &bounds)) {
        return false;
    }
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (hero->mode == HERO_CARRIED && hero->was_left_behind) {
            bounds = box_joined(bounds, hero->body.box); // he is put back if the others fall
        }
    }
    Box near = box_grown(bounds, SIGHT_ACROSS, SIGHT_DOWN);
    Box frame = crew_frame(world);
    Vec corner = {int_max(near.x, frame.x), int_max(near.y, frame.y)};
    *exposure = (Box){corner.x, corner.y, int_min(box_right(near), box_right(frame)) - corner.x,
                      int_min(box_bottom(near), box_bottom(frame)) - corner.y};
    return true;
}

bool crew_is_beyond(const World *world, Vec eye)
{
    Box bounds = {0};
    return world_has_crew(world) && !box_contains(crew_frame(world), eye) &&
           crew_find_bounds(world, &bounds) &&
           box_contains(box_grown(bounds, SIGHT_ACROSS, SIGHT_DOWN), eye);
}

// One axis of the frame's centre. `room` is how far from it the ends of the span may be.
static Fixed follow_span(Fixed centre, Fixed start, Fixed length, Fixed slack, Fixed room)
{
    Fixed middle = start + length / 2;
    centre = int_approach(centre, int_clamp(centre, middle - slack, middle + slack), FRAME_SPEED);
    return int_min(int_max(centre, start + length - room), start + room);
}

void crew_move_frame(World *world, const Level *level, bool at_once)
{
    Box bounds = {0};
    if (!crew_find_bounds(world, &bounds)) {
        world->frame = at_once ? crew_middle(crew_first(world)) : world->frame;
        return;
    }
    Vec half = {CREW_FRAME_WIDTH / 2, CREW_FRAME_HEIGHT / 2};
    Vec centre = at_once ? box_centre(bounds) : world->frame;
    centre.x = follow_span(centre.x, bounds.x, bounds.w, SLACK_ACROSS, half.x - MARGIN_ACROSS);
    centre.y = follow_span(centre.y, bounds.y, bounds.h, SLACK_DOWN, half.y - MARGIN_DOWN);

    // As with the camera, a narrow level is in its middle, and a low one at its bottom.
    const Grid *grid = &level->grid;
    Fixed ceiling = int_min(0, bounds.y - MARGIN_DOWN);
    world->frame.x = grid->width <= CREW_FRAME_WIDTH
                         ? grid->width / 2
                         : int_clamp(centre.x, half.x, grid->width - half.x);
    world->frame.y = int_min(int_max(centre.y, ceiling + half.y), grid->height - half.y);
}
