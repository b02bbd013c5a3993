// What every actor with feet has in common.
#include "doom.h"
#include "squall/sim/flood.h"
#include "tick.h"

enum {
    LEAST_ROOM = PIXELS(4), // that is worth turning round for
    TURNING_TICKS = 24,     // between one turn and the next, at least
    LARGEST_STEP_DOWN = PIXELS(6),
};

Box body_reach(const Body *body)
{
    // A slope can turn all of the speed across into speed up or down.
    Fixed across = int_abs(body->velocity.x) + PIXELS(6);
    return box_grown(body->box, across, across + int_abs(body->velocity.y));
}

void actor_fall_and_move(Tick *tick, int index)
{
    const Variables *variables = &tick->world->variables;
    Actor *actor = tick_actor(tick, index);
    Body *body = &actor->body;
    body->velocity.y = int_min(body->velocity.y + variables_gravity(variables),
                               variables_speed(variables, VARIABLE_MAX_FALL));

    if (!body_stay_at_rest(body, &tick->level->grid)) {
        Surroundings surroundings;
        const Space *space = scene_space(&tick->scene, body_reach(body), index, &surroundings);
        body_move(body, space, (MoveOptions){0});
    }
    if (body->box.y > tick->level->grid.height) {
        actor->gone = true;
    }
}

bool actor_has_footing_ahead(const Tick *tick, int index, int direction)
{
    // Going down a slope the box rests on its rear corner, so the ground in front of it is lower
    // by as much as the box is wide.
    Box box = tick_actor(tick, index)->body.box;
    Fixed front = direction > 0 ? box_right(box) : box.x - 1;
    if (grid_is_plain_floor(&tick->level->grid, (Vec){front, box_bottom(box)})) {
        return true;
    }
    Box toe = {front, box_bottom(box) - PIXELS(4), 1, PIXELS(2)};
    Fixed depth = PIXELS(2) + box.w + LARGEST_STEP_DOWN;

    Surroundings surroundings;
    const Space *space =
        scene_space(&tick->scene, box_swept(toe, (Vec){0, depth}), index, &surroundings);
    if (space_blocks(space, toe)) {
        return true;
    }

    Box start = toe;
    Fixed drop = mover_slide_y(&toe, space, depth, false);
    if (drop == depth || grid_overlaps(space->grid, toe, MARK_SPIKES) ||
        grid_overlaps(space->grid, toe, MARK_WATER)) {
        return false;
    }

    // Only a slope has higher ground close behind the toe, and yet no ledge just there.
    Box heel = box_moved(start, (Vec){-direction * PIXELS(4), 0});
    return drop <= PIXELS(2) + LARGEST_STEP_DOWN ||
           mover_slide_y(&heel, space, depth, false) >= drop - LARGEST_STEP_DOWN;
}

bool actor_is_in_hazard(const Scene *scene, const Actor *actor)
{
    const Level *level = scene->level;
    Box box = actor->body.box;
    // Water that a hero can wade through drowns nobody.
    Vec nose = {box_centre(box).x, int_min(box.y + box.h / 5, box_bottom(box) - HERO_NOSE_HEIGHT)};
    return grid_overlaps(&level->grid, spike_box(box), MARK_SPIKES) ||
           grid_contains(&level->grid, nose, MARK_WATER) ||
           flood_depth_at(scene->world, level, nose) > 0;
}

bool actor_should_turn(Tick *tick, int index, int32_t *last_turn)
{
    if (!tick->level->rules->cramped_things_rest) {
        return true;
    }
    const Actor *actor = tick_actor(tick, index);
    int32_t clock = tick->world->clock;
    if (*last_turn > 0 && clock - *last_turn < TURNING_TICKS) {
        return false;
    }

    Surroundings surroundings;
    Box box = actor->body.box;
    Fixed back = -actor->facing * LEAST_ROOM;
    const Space *space =
        scene_space(&tick->scene, box_grown(box, LEAST_ROOM, LEAST_ROOM), index, &surroundings);
    bool has_room = actor->body.grounded ? mover_slide_x(&box, space, back) == back &&
                                               actor_has_footing_ahead(tick, index, -actor->facing)
                                         : !space_blocks(space, box_moved(box, (Vec){back, 0}));
    *last_turn = has_room ? clock : *last_turn;
    return has_room;
}
