// Changes from outside the simulation. They may come from a replay file, so each is checked.
#include "squall/sim/world.h"

#include "crew/crew.h"
#include "hero/control.h"
#include "population.h"
#include "squall/sim/scene.h"

enum {
    FARTHEST_ABOVE = PIXELS(1024)
};

static bool set_variable(World *world, Change change, Error *error)
{
    if (change.subject < 0 || change.subject >= VARIABLE_COUNT) {
        return error_set(error, "there is no such variable");
    }
    if (change.subject == VARIABLE_RULES) {
        return error_set(error, "the rules cannot change in the middle of a run");
    }

    const Property *property = &variable_table().rows[change.subject];
    double number =
        property->type == PROPERTY_NUMBER ? fixed_to_pixels(change.value) : change.value;
    Value value;
    if (!property_from_number(property, number, &value, error)) {
        return false;
    }
    world->variables.values[change.subject] = value.number;
    return true;
}

static void warp_hero(const World *world, const Level *level, Hero *hero, Vec feet)
{
    Hero before = *hero;
    *hero = hero_create(level, before.number, feet);
    hero->facing = before.facing;
    if (before.mode != HERO_DEAD) {
        hero->hearts = before.hearts;
        hero->shots = before.shots;
        hero->bottle = before.bottle;
    }
    hero_place(world, level, hero, feet);
}

static bool warp(World *world, const Level *level, Vec feet, Error *error)
{
    for (int i = 0; i < world->hero_count; i++) {
        int mode = world->heroes[i].mode;
        if (mode == HERO_WON || mode == HERO_HIDING) {
            return error_set(error, "the hero cannot be moved while %s",
                             mode == HERO_WON ? "at the exit" : "hiding");
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_aboard(&world->heroes[i])) {
            warp_hero(world, level, &world->heroes[i], feet);
        }
    }
    if (world_has_crew(world)) {
        crew_move_frame(world, level, true);
    }
    return true;
}

static bool spawn(World *world, const Level *level, Change change, Error *error)
{
    if (change.subject < 0 || change.subject >= KIND_COUNT) {
        return error_set(error, "there is no such kind of actor");
    }
    const ActorKind *kind = actor_kind(change.subject);
    if (kind->traits & (TRAIT_SPAWNED | TRAIT_PLACED)) {
        return error_set(error, "\"%s\" cannot be spawned", kind->name);
    }
    if (!rules_have(level->rules, kind->name, NULL)) {
        return error_set(error, "there is no \"%s\" under rules %d", kind->name,
                         level->rules->number);
    }

    Scene scene;
    scene_init(&scene, world, level);
    Box box = box_on_feet(change.place, PIXELS(kind->width), PIXELS(kind->height));
    if ((kind->traits & TRAIT_RIDER) && !scene_find_room(&scene, NOBODY, &box)) {
        return error_set(error, "there is no room for \"%s\"", kind->name);
    }
    if ((kind->traits & TRAIT_SOLID) && scene_is_occupied(&scene, box)) {
        return error_set(error, "someone is in the way of \"%s\"", kind->name);
    }
    if (population_spawn(world, level, (KindId)change.subject, box_feet(box)) == NOBODY) {
        return error_set(error, "too many things have been spawned at once");
    }
    return true;
}

bool world_change(World *world, const Level *level, Change change, Error *error)
{
    if (change.type == CHANGE_SET) {
        return set_variable(world, change, error);
    }

    const Grid *grid = &level->grid;
    if (change.place.x < 0 || change.place.x > grid->width || change.place.y < -FARTHEST_ABOVE ||
        change.place.y > grid->height) {
        return error_set(error, "that place is outside the level, which is %d by %d px",
                         fixed_floor(grid->width), fixed_floor(grid->height));
    }
    return change.type == CHANGE_WARP ? warp(world, level, change.place, error)
                                      : spawn(world, level, change, error);
}
