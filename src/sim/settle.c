#include "settle.h"

#include <stdlib.h>

#include "doom.h"
#include "population.h"
#include "squall/base/language.h"
#include "squall/sim/scene.h"

// A world at tick 0, in which the solid actors have their real boxes: a gate may start open, and a
// platform part of the way along its track.
typedef struct {
    Level *level;
    World *world;
    Scene scene;
    Warnings *warnings;
    Error *error;
} Settling;

// Feet placed on a slope leave a corner of the box in it, which is nobody's mistake.
static void stand_on_slope(const Grid *grid, Box *box)
{
    Space space = {.grid = grid};
    Box spine = {box_feet(*box).x - 1, box->y, 2, box->h - FIXED_ONE};
    Box lifted = box_moved(*box, (Vec){0, -box->w / 2 - FIXED_ONE});
    if (space_blocks(&space, *box) && !space_blocks(&space, spine) &&
        !space_blocks(&space, lifted) &&
        !space_blocks(&space, box_moved(spine, (Vec){0, FIXED_ONE - 2}))) {
        mover_slide_y(&lifted, &space, box->y - lifted.y, true);
        *box = lifted;
    }
}

// `index` is an actor's or HERO.
static bool make_room(Settling *settling, int index, Box *box)
{
    const Grid *grid = &settling->level->grid;
    stand_on_slope(grid, box);

    Vec wanted = box_feet(*box);
    Phrase name = level_name_of(settling->level, index);
    const char *place = tr("inside a solid");
    if (box->y >= grid->height) {
        place = tr("below the map");
        box->y = grid->height - box->h;
    }

    // Actors move on, so a level can still be played when they leave no room. The terrain does not.
    Box clear = *box;
    if (scene_find_room(&settling->scene, index, &clear)) {
        *box = clear;
    } else if (space_find_room(&(Space){.grid = grid}, box)) {
        warnings_add(settling->warnings, "%s starts %s, and other actors leave it no free place",
                     name.text, place);
        return true;
    } else {
        return error_set(settling->error, "%s starts %s, and no free place can hold it", name.text,
                         place);
    }

    Vec feet = box_feet(*box);
    if (!vec_equal(feet, wanted)) {
        warnings_add(settling->warnings, "%s starts %s, and was moved to the free place at %d, %d",
                     name.text, place, fixed_floor(feet.x), fixed_floor(feet.y));
    }
    return true;
}

// Settles the riders that are solid, or else those that are not. Of two barrels that overlap, the
// one placed later gives way.
static bool settle_riders(Settling *settling, bool solid)
{
    for (int index = settling->level->placement_count - 1; index >= 0; index--) {
        Placement *placement = &settling->level->placements[index];
        unsigned traits = actor_kind(placement->kind)->traits;
        if (!(traits & TRAIT_RIDER) || ((traits & TRAIT_SOLID) != 0) != solid) {
            continue;
        }
        if (!make_room(settling, index, &placement->box)) {
            return false;
        }
        settling->world->actors[index].body.box = placement->box;
        actor_grid_move(&settling->scene.movers, index, placement->box);
    }
    return true;
}

static bool could_be_caught(const Level *level, Box fall)
{
    for (int i = 0; i < level->solids.count; i++) {
        if (box_overlaps(actor_territory(level, level->solids.items[i]), fall)) {
            return true;
        }
    }
    return false;
}

// `index` is a checkpoint's, or HERO for the start.
static void warn_if_deadly(Settling *settling, int index, Vec feet)
{
    static const char *const fates[] = {[DOOM_SPIKES] = TR_NOOP("on spikes"),
                                        [DOOM_WATER] = TR_NOOP("in deep water"),
                                        [DOOM_PIT] = TR_NOOP("over a pit")};
    Box box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT);
    if (!scene_find_room(&settling->scene, NOBODY, &box)) {
        return;
    }
    Box landed = box;
    Doom doom = doom_below(&settling->scene, &landed, HERO_NOSE_HEIGHT, true);
    if (doom != DOOM_NONE && !could_be_caught(settling->level, box_joined(box, landed))) {
        warnings_add(settling->warnings,
                     "%s is %s, so the hero dies each time that he starts there",
                     index == HERO ? tr("the start") : level_name_of(settling->level, index).text,
                     tr(fates[doom]));
    }
}

static void warn_of_deadly_starts(Settling *settling)
{
    const Level *level = settling->level;
    warn_if_deadly(settling, HERO, level->start);
    for (int index = 0; index < level->placement_count; index++) {
        if (kind_has(level->placements[index].kind, TRAIT_CHECKPOINT)) {
            warn_if_deadly(settling, index, box_feet(level->placements[index].box));
        }
    }
}

bool settle_bodies(Level *level, Warnings *warnings, Error *error)
{
    Settling settling = {
        .level = level, .world = world_create(), .warnings = warnings, .error = error};
    settling.world->progress.checkpoint = FROM_START;
    population_reset(settling.world, level, false);
    scene_init(&settling.scene, settling.world, level);

    Box hero = box_on_feet(level->start, HERO_WIDTH, HERO_HEIGHT);
    bool is_settled = settle_riders(&settling, true) && settle_riders(&settling, false) &&
                      make_room(&settling, HERO, &hero);
    level->start = box_feet(hero);
    if (is_settled && warnings) {
        warn_of_deadly_starts(&settling);
    }
    free(settling.world);
    return is_settled;
}
