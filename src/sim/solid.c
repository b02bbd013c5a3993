// Moving solids: they carry what stands on them, push what is in their way, and crush what is
// caught. Each body is moved through the mover, so none is ever left inside the terrain.
#include "tick.h"

enum {
    // A body caught by no more than this much of its edge slips out instead of being crushed.
    SLIP_OUT = PIXELS(4),
};

// One solid's move along one axis.
typedef struct {
    int solid;
    bool is_oneway;
    Box before;
    Vec by;
} SolidMove;

static Body *body_of(Tick *tick, int index)
{
    return is_hero_id(index) ? &tick_hero(tick, index)->body : &tick_actor(tick, index)->body;
}

static bool is_solid(Tick *tick, int index)
{
    return !is_hero_id(index) && tick_actor(tick, index)->solidity != SOLIDITY_NONE;
}

// The space that a shoved body moves in. Its mover is part of it only as the floor under a
// rider, and a shoved solid leaves out other loose solids, since it shoves them in turn.
static const Space *space_for(Tick *tick, const SolidMove *move, int index, Box area,
                              bool is_pushed, Surroundings *surroundings)
{
    bool is_floor = !is_pushed && move->by.x != 0 && tick->level->rules->carriers_stay_solid;
    scene_space(&tick->scene, area, is_floor ? NOBODY : move->solid, surroundings);
    int kept = 0;
    for (int i = 0; i < surroundings->space.obstacle_count; i++) {
        Obstacle obstacle = surroundings->obstacles[i];
        bool is_loose = kind_has(tick_actor(tick, obstacle.id)->kind, TRAIT_RIDER);
        if (obstacle.id != index && !(is_pushed && is_loose && is_solid(tick, index))) {
            surroundings->obstacles[kept++] = obstacle;
        }
    }

    // A barrel whose support sinks away is left resting on the hero's head.
    bool is_lowered = !is_pushed && move->by.y > 0 && is_solid(tick, index);
    for (int i = 0; is_lowered && i < tick->world->hero_count && kept < MAX_NEAR; i++) {
        const Hero *hero = &tick->world->heroes[i];
        if (hero_is_exposed(hero)) {
            surroundings->obstacles[kept++] = (Obstacle){hero->body.box, index, false};
        }
    }
    surroundings->space.obstacle_count = kept;
    return &surroundings->space;
}

// Moves a body along one axis as far as it can go, and returns whether that was all the way.
static bool shove(Tick *tick, const SolidMove *move, int index, Vec by, bool is_pushed)
{
    Body *body = body_of(tick, index);
    Box box = body->box;
    Box area = box_grown(box_swept(box, by), FIXED_ONE, int_abs(by.x) + FIXED_ONE);
    Surroundings surroundings;
    const Space *space = space_for(tick, move, index, area, is_pushed, &surroundings);

    bool went_all_the_way = by.x != 0 ? mover_slide_x(&box, space, by.x) == by.x
                                      : mover_slide_y(&box, space, by.y, is_pushed) == by.y;
    if (is_solid(tick, index)) {
        solid_move(tick, index, (Vec){box.x - body->box.x, box.y - body->box.y});
    } else {
        body->box = box;
        if (!is_hero_id(index)) {
            tick_refile(tick, index);
        }
    }
    return went_all_the_way;
}

// The shorter of two ways out.
static Fixed way_out(Fixed backward, Fixed forward)
{
    return -backward < forward ? backward : forward;
}

static bool slip_out(Tick *tick, const SolidMove *move, int index)
{
    Box box = body_of(tick, index)->box;
    Box solid = move->before;
    Vec out = {0, 0};
    if (move->by.x == 0) {
        out.x = way_out(solid.x - box_right(box), box_right(solid) - box.x);
    } else {
        out.y = way_out(solid.y - box_bottom(box), box_bottom(solid) - box.y);
    }
    return int_abs(out.x + out.y) <= SLIP_OUT && shove(tick, move, index, out, true);
}

// How far the move must push a box that is ahead of it; nothing for any other.
static Vec push_needed(const SolidMove *move, Box box)
{
    Box after = box_moved(move->before, move->by);
    if (box_overlaps(move->before, box) || !box_overlaps(box_swept(move->before, move->by), box)) {
        return (Vec){0, 0};
    }
    if (move->by.y < 0) {
        return (Vec){0, after.y - box_bottom(box)};
    }
    if (move->is_oneway) {
        return (Vec){0, 0};
    }
    if (move->by.y > 0) {
        return (Vec){0, box_bottom(after) - box.y};
    }
    return (Vec){move->by.x > 0 ? box_right(after) - box.x : after.x - box_right(box), 0};
}

// Whether a rider may still be carried sideways: one who straddles two solids goes with the first.
static bool claim_ride(Tick *tick, int index)
{
    if (is_hero_id(index)) {
        return tick_hero(tick, index)->carried.x == 0;
    }
    bool is_free = !tick->was_carried[index];
    tick->was_carried[index] = true;
    return is_free;
}

static void meet(Tick *tick, const SolidMove *move, int index)
{
    Body *body = body_of(tick, index);
    bool rides = body_rests_on(body, move->before);
    Vec push = push_needed(move, body->box);

    if (push.x != 0 || push.y != 0) {
        if (!shove(tick, move, index, push, true) && !move->is_oneway &&
            !slip_out(tick, move, index)) {
            tick_strike(tick, index,
                        (Blow){BLOW_CRUSH, move->solid, .direction = push.x < 0 ? -1 : 1});
        }
    } else if (rides && (move->by.x == 0 || claim_ride(tick, index))) {
        shove(tick, move, index, move->by, false);
    } else {
        return;
    }

    if (rides && is_hero_id(index)) {
        tick_hero(tick, index)->carried = vec_add(tick_hero(tick, index)->carried, move->by);
    }
}

// Those in front go first, so that they are out of the way of those behind.
static void sort_front_first(Tick *tick, int *bodies, int count, Vec by)
{
    for (int i = 1; i < count; i++) {
        int index = bodies[i];
        int64_t lead = vec_dot(box_centre(body_of(tick, index)->box), by);
        int slot = i;
        for (; slot > 0 && vec_dot(box_centre(body_of(tick, bodies[slot - 1])->box), by) < lead;
             slot--) {
            bodies[slot] = bodies[slot - 1];
        }
        bodies[slot] = index;
    }
}

static void move_along_axis(Tick *tick, int index, Vec by)
{
    Actor *actor = tick_actor(tick, index);
    SolidMove move = {index, actor->solidity == SOLIDITY_ONEWAY, actor->body.box, by};
    actor->body.box = box_moved(move.before, by);
    tick_refile(tick, index);
    if (actor->solidity == SOLIDITY_NONE) {
        return;
    }

    int bodies[MAX_NEAR + MAX_HEROES];
    Box area = box_grown(box_swept(move.before, by), 0, 1);
    int count = scene_find(&tick->scene, area, TRAIT_RIDER, bodies);
    for (int i = 0; i < tick->world->hero_count; i++) {
        const Hero *hero = &tick->world->heroes[i];
        if (hero->mode != HERO_HIDING && hero_is_in_play(hero) &&
            box_overlaps(area, hero->body.box)) {
            bodies[count++] = hero_id(hero);
        }
    }

    sort_front_first(tick, bodies, count, by);
    for (int i = 0; i < count; i++) {
        if (bodies[i] != index) {
            meet(tick, &move, bodies[i]);
        }
    }
}

void solid_move(Tick *tick, int index, Vec by)
{
    if (by.x != 0) {
        move_along_axis(tick, index, (Vec){by.x, 0});
    }
    if (by.y != 0) {
        move_along_axis(tick, index, (Vec){0, by.y});
    }
}
