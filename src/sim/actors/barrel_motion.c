// How a barrel falls and is hauled, and what is in its way.
#include "barrel_state.h"

#include "squall/sim/flood.h"

enum {
    EMPTY_SPEED = PIXELS_PER_SECOND(66),
    FULL_SPEED = PIXELS_PER_SECOND(42),
    SCRAPE_SPACING = PIXELS(14),
    SCRAPE_NOISE = PIXELS(32),
    FLOATING_SPEED = PIXELS_PER_SECOND(180), // the fastest that a flood lifts one
};

void barrel_note_place(Actor *barrel)
{
    barrel->memory[LAST_X] = barrel->body.box.x;
    barrel->memory[LAST_Y] = barrel->body.box.y;
}

void barrels_note_places(World *world, const Level *level)
{
    IndexList placed = level->vessels;
    for (int i = 0; i < placed.count; i++) {
        barrel_note_place(&world->actors[placed.items[i]]);
    }
    for (int index = level->placement_count; index < world->actor_count; index++) {
        if (world->actors[index].kind == KIND_BARREL) {
            barrel_note_place(&world->actors[index]);
        }
    }
}

Vec barrel_motion(const Actor *barrel)
{
    Box box = barrel->body.box;
    return (Vec){box.x - barrel->memory[LAST_X], box.y - barrel->memory[LAST_Y]};
}

bool barrel_is_loose(const Tick *tick, int index)
{
    const Actor *barrel = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    return barrel->kind == KIND_BARREL && barrel->state == IDLE && !values[FIXED].number &&
           values[HANGER].link < 0 && barrel->body.grounded;
}

Fixed barrel_haul_speed(const Tick *tick, int index)
{
    int32_t fill = tick_actor(tick, index)->memory[FILL];
    int32_t capacity = tick_values(tick, index)[CAPACITY].number;
    return EMPTY_SPEED - (EMPTY_SPEED - FULL_SPEED) * fill / capacity;
}

// A watcher on his feet will not be shoved. Returns the new count of obstacles.
static int add_watchers(const Tick *tick, const Body *body, Obstacle *obstacles, int count)
{
    int found[MAX_NEAR];
    int found_count = scene_find(&tick->scene, body_reach(body), TRAIT_WATCHER, found);
    for (int i = 0; i < found_count && count < MAX_NEAR; i++) {
        const Actor *watcher = tick_actor(tick, found[i]);
        if (!actor_is_down(watcher) && box_bottom(watcher->body.box) > body->box.y) {
            obstacles[count++] = (Obstacle){watcher->body.box, found[i], false};
        }
    }
    return count;
}

// What stands on a barrel is not in its way, but rises with it on a slope. The hero is, so that one
// that drops on him rests on his head.
static const Space *space_around(const Tick *tick, int index, const Body *body, Surroundings *near)
{
    scene_space(&tick->scene, body_reach(body), index, near);

    int count = 0;
    for (int i = 0; i < near->space.obstacle_count; i++) {
        const Actor *other = tick_actor(tick, near->obstacles[i].id);
        if (other->kind != KIND_BARREL || !body_rests_on(&other->body, body->box)) {
            near->obstacles[count++] = near->obstacles[i];
        }
    }

    for (int i = 0; i < tick->world->hero_count; i++) {
        const Hero *hero = &tick->world->heroes[i];
        if (hero_is_exposed(hero) && box_bottom(hero->body.box) > body->box.y && count < MAX_NEAR) {
            near->obstacles[count++] = (Obstacle){hero->body.box, index, false};
        }
    }
    if (body->velocity.x != 0 && tick->level->rules->watch_minds_barrels) {
        count = add_watchers(tick, body, near->obstacles, count);
    }
    near->space.obstacle_count = count;
    return &near->space;
}

static Fixed depth_of_keel(const Tick *tick, Box box)
{
    return flood_depth_at(tick->world, tick->level, (Vec){box_centre(box).x, box_bottom(box) - 1});
}

// In a flood, a barrel that is not full floats half under.
static void buoy(const Tick *tick, int index, Body *body)
{
    const Actor *barrel = tick_actor(tick, index);
    Fixed depth = depth_of_keel(tick, body->box);
    if (depth > 0 && barrel->state != WRECK &&
        barrel->memory[FILL] < tick_values(tick, index)[CAPACITY].number) {
        body->velocity.y = int_clamp(body->box.h / 2 - depth, -FLOATING_SPEED, body->velocity.y);
    }
}

static bool stands_on(const Body *body, const Actor *other)
{
    return !other->gone && other->solidity != SOLIDITY_NONE && body_rests_on(body, other->body.box);
}

bool barrel_is_settled(const Tick *tick, const Actor *barrel)
{
    const World *world = tick->world;
    const Body *body = &barrel->body;
    int footing = barrel->memory[FOOTING];
    return body->grounded && body->hit_x == 0 && body->hit_y == 1 &&
           vec_equal(body->velocity, (Vec){0, 0}) && depth_of_keel(tick, body->box) == 0 &&
           (grid_is_plain_floor(&tick->level->grid, box_feet(body->box)) ||
            (footing < world->actor_count && stands_on(body, &world->actors[footing])));
}

static void note_footing(const World *world, Actor *barrel, const Body *body, const Space *space)
{
    for (int i = 0; i < space->obstacle_count; i++) {
        if (stands_on(body, &world->actors[space->obstacles[i].id])) {
            barrel->memory[FOOTING] = space->obstacles[i].id;
        }
    }
}

void barrel_move(Tick *tick, int index, Fixed across)
{
    const Variables *variables = &tick->world->variables;
    Actor *barrel = tick_actor(tick, index);

    Body body = barrel->body;
    body.velocity.x = across;
    body.velocity.y = int_min(body.velocity.y + variables_gravity(variables),
                              variables_speed(variables, VARIABLE_MAX_FALL));
    buoy(tick, index, &body);

    if (!body_stay_at_rest(&body, &tick->level->grid)) {
        Surroundings surroundings;
        const Space *space = space_around(tick, index, &body, &surroundings);
        body_move(&body, space, (MoveOptions){0});
        note_footing(tick->world, barrel, &body, space);
        solid_move(tick, index, vec_subtract(box_feet(body.box), box_feet(barrel->body.box)));
    }
    body.velocity.x = 0;
    barrel->body = body;
}

Fixed barrel_slide(Tick *tick, int index, const Hero *hauler, Fixed distance)
{
    Actor *barrel = tick_actor(tick, index);
    Fixed start = barrel->body.box.x;
    barrel_move(tick, index, distance);

    Fixed moved = barrel->body.box.x - start;
    barrel->memory[SCRAPED] += int_abs(moved);
    if (barrel->memory[SCRAPED] >= SCRAPE_SPACING) {
        Vec feet = box_feet(hauler->body.box);
        barrel->memory[SCRAPED] = 0;
        tick_emit(tick, EVENT_PUSH, index, box_feet(barrel->body.box), int_sign(moved));
        if (!hauler->sneaking) {
            noise_make(tick, feet, SCRAPE_NOISE, hero_id(hauler));
        }
    }
    return moved;
}
