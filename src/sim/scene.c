#include "squall/sim/scene.h"

enum {
    ROOM_SEARCH_ROUNDS = 4,
    ROOM_SEARCH_REACH = PIXELS(128),
};

static void file_mover(Scene *scene, int index)
{
    const Actor *actor = &scene->world->actors[index];
    actor_grid_add(&scene->movers, index, actor->body.box, actor_kind(actor->kind)->traits);
}

void scene_init(Scene *scene, const World *world, const Level *level)
{
    scene_init_with(scene, world, level, level->movers);
}

void scene_init_with(Scene *scene, const World *world, const Level *level, IndexList movers)
{
    scene->world = world;
    scene->level = level;

    int spawned = world->actor_count - level->placement_count;
    actor_grid_reset(&scene->movers, movers.count + spawned);
    for (int i = 0; i < movers.count; i++) {
        file_mover(scene, movers.items[i]);
    }
    for (int index = level->placement_count; index < world->actor_count; index++) {
        file_mover(scene, index);
    }
}

// Keeps those that are still there. They are sorted, so that the rules never depend on how the
// grids happen to be filed.
static inline int keep_present(const Scene *scene, Box area, int *found, int filed)
{
    int count = 0;
    for (int i = 0; i < filed; i++) {
        int index = found[i];
        const Actor *actor = &scene->world->actors[index];
        if (actor->gone || !box_overlaps(actor->body.box, area)) {
            continue;
        }
        int slot = count++;
        for (; slot > 0 && found[slot - 1] > index; slot--) {
            found[slot] = found[slot - 1];
        }
        found[slot] = index;
    }
    return count;
}

int scene_find(const Scene *scene, Box area, unsigned traits, int found[MAX_NEAR])
{
    int filed = actor_grid_find(&scene->movers, area, traits, found, MAX_NEAR);
    filed +=
        actor_grid_find(&scene->level->fixtures, area, traits, found + filed, MAX_NEAR - filed);
    return keep_present(scene, area, found, filed);
}

int scene_find_in_the_way(const Scene *scene, Box area, int found[MAX_NEAR])
{
    const ActorGrid *fixtures = &scene->level->fixtures;
    int filed = actor_grid_find(&scene->movers, area, 0, found, MAX_NEAR);
    if (actor_grid_may_have(fixtures, area, TRAIT_SOLID | TRAIT_TARGET)) {
        filed += actor_grid_find(fixtures, area, 0, found + filed, MAX_NEAR - filed);
    }
    return keep_present(scene, area, found, filed);
}

const Space *scene_space(const Scene *scene, Box area, int except, Surroundings *surroundings)
{
    int near[MAX_NEAR];
    int near_count = scene_find(scene, area, TRAIT_SOLID, near);

    int count = 0;
    for (int i = 0; i < near_count; i++) {
        const Actor *actor = &scene->world->actors[near[i]];
        if (near[i] != except && actor->solidity != SOLIDITY_NONE) {
            surroundings->obstacles[count++] =
                (Obstacle){actor->body.box, near[i], actor->solidity == SOLIDITY_ONEWAY};
        }
    }
    surroundings->space = (Space){&scene->level->grid, surroundings->obstacles, count};
    return &surroundings->space;
}

bool scene_has_hero_in(const Scene *scene, Box box)
{
    for (int i = 0; i < scene->world->hero_count; i++) {
        const Hero *hero = &scene->world->heroes[i];
        if ((hero_is_in_play(hero) || hero->mode == HERO_DEAD) &&
            box_overlaps(box, hero->body.box)) {
            return true;
        }
    }
    return false;
}

bool scene_is_occupied(const Scene *scene, Box box)
{
    int near[MAX_NEAR];
    return scene_has_hero_in(scene, box) || scene_find(scene, box, TRAIT_RIDER, near) > 0;
}

bool body_rests_on(const Body *body, Box support)
{
    return body->velocity.y >= 0 && box_bottom(body->box) == support.y &&
           body->box.x < box_right(support) && support.x < box_right(body->box);
}

bool scene_find_room(const Scene *scene, int except, Box *box)
{
    // Each round can only avoid the solid actors near where the box was, so look again after it.
    for (int round = 0; round < ROOM_SEARCH_ROUNDS; round++) {
        Surroundings surroundings;
        if (!space_blocks(scene_space(scene, *box, except, &surroundings), *box)) {
            return true;
        }
        Box area = box_grown(*box, ROOM_SEARCH_REACH, ROOM_SEARCH_REACH);
        if (!space_find_room(scene_space(scene, area, except, &surroundings), box)) {
            return false;
        }
    }
    return false;
}
