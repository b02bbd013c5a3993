#include "squall/sim/level.h"

#include <assert.h>
#include <stdlib.h>

#include "brood.h"
#include "identity/identity.h"
#include "links.h"
#include "settle.h"
#include "squall/sim/moves.h"
#include "staging.h"

static const Property settings[LEVEL_PROPERTY_COUNT] = {
    [LEVEL_TITLE] = TEXT_PROPERTY("title", "", "The name shown as the level begins."),
    [LEVEL_THEME] =
        TEXT_PROPERTY("theme", "none",
                      "Gives the backdrop, light and sounds: cove, fort, cave, parch or your own.",
                      .found_in = "themes"),
    [LEVEL_BACKDROP] =
        TEXT_PROPERTY("backdrop", "auto", "What lies behind the level; auto follows the theme.",
                      .found_in = "backdrops"),
    [LEVEL_LIGHT] = TEXT_PROPERTY("light", "auto",
                                  "The light on the tiles and scenery; auto follows the theme.",
                                  .found_in = "lights"),
    [LEVEL_MUSIC] = TEXT_PROPERTY(
        "music", "auto", "A tune's name, the path of an OGG file, or none; auto follows the theme.",
        .found_in = "music"),
    [LEVEL_AMBIENCE] = TEXT_PROPERTY("ambience", "auto",
                                     "The sound of the place, or none; auto follows the theme.",
                                     .found_in = "ambience"),
    [LEVEL_WEATHER] = CHOICE_PROPERTY("weather", "auto", WEATHER_CHOICES,
                                      "The sky and its sounds; auto follows the theme."),
    [LEVEL_FOG] = BOOL_PROPERTY("fog", false, "Hides what the hero has no line of sight to."),
    [LEVEL_PAR] = NUMBER_PROPERTY("par", 0, 0, 36000, "s", "The time that earns a medal."),
    [LEVEL_AIRJUMP] = BOOL_PROPERTY("airjump", false, "Allows one jump in each fall."),
    [LEVEL_CUTLASS] = BOOL_PROPERTY("cutlass", true, "Whether the hero has his cutlass."),
    [LEVEL_SHOTS] = INT_PROPERTY("shots", 3, 0, HERO_MAX_SHOTS, "",
                                 "Pistol shots at the start and at each checkpoint."),
    [LEVEL_RULES] =
        INT_PROPERTY("rules", 1, RULES_OLDEST, RULES_NEWEST, "",
                     "Rules 2 add the slide, the grapnel, the bottle and a sharper watch."),
    [LEVEL_NEEDS] = TEXT_PROPERTY(
        "needs", "", "Moves without which it should not be winnable, such as slide,hook."),
    [LEVEL_GRAPNEL] = BOOL_PROPERTY("grapnel", true, "Whether the hero has his grapnel."),
    [LEVEL_BOTTLE] = CHOICE_PROPERTY("bottle", "empty", "none|empty|full",
                                     "The hero's bottle, at the start and at each respawn."),
    [LEVEL_FACING] = CHOICE_PROPERTY("facing", "right", "right|left",
                                     "The way he faces, at the start and at each respawn."),
    [LEVEL_CREW] = INT_PROPERTY("crew", 1, 1, MAX_HEROES, "",
                                "How many players it needs. Its proof may have as many."),
    [LEVEL_HEARTS] =
        INT_PROPERTY("hearts", 3, 1, HERO_MAX_HEARTS, "", "The most that he can have."),
    [LEVEL_EMPTY_HEARTS] = INT_PROPERTY("empty_hearts", 0, 0, HERO_MAX_HEARTS - 1, "",
                                        "Hearts that he lacks at the start. He has at least one."),
    [LEVEL_DOUBLOONS] =
        INT_PROPERTY("doubloons", 0, 0, 9999, "", "Already in his purse, to show in the count.",
                     .only_looks = true),
    [LEVEL_STAKES] = BOOL_PROPERTY(
        "stakes", false,
        "Checkpoints refill nothing, a fall costs a heart, and the last one loses the level."),
    [LEVEL_RAIN_DANCE] =
        BOOL_PROPERTY("rain_dance", false, "Scores the first 90 seconds as a round of Rain Dance."),
};

PropertyTable level_properties(void)
{
    return (PropertyTable){settings, LEVEL_PROPERTY_COUNT};
}

static Placement default_placement(Level *level, KindId kind)
{
    const ActorKind *definition = actor_kind(kind);
    PropertyTable table = definition->properties;
    Placement placement = {
        .kind = kind,
        .box = {0, 0, PIXELS(definition->width), PIXELS(definition->height)},
        .values = arena_allocate(&level->arena, (size_t)table.count, sizeof(Value)),
        .maker = NOBODY,
    };
    for (int i = 0; i < table.count; i++) {
        placement.values[i] = property_default(&table.rows[i]);
    }
    return placement;
}

Level *level_create(const RuleSet *rules, int capacity)
{
    assert(capacity >= 0 && capacity <= MAX_PLACED);
    Level *level = memory_allocate(1, sizeof *level);
    level->rules = rules;
    level->placements = arena_allocate(&level->arena, (size_t)capacity, sizeof(Placement));
    for (int i = 0; i < LEVEL_PROPERTY_COUNT; i++) {
        level->settings[i] = property_default(&settings[i]);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        level->defaults[kind] = default_placement(level, kind);
        level->kind_codes[kind] = rules->identity->kind_code(actor_kind(kind)->name);
    }
    level->settings[LEVEL_RULES].number = rules->number;
    return level;
}

void level_destroy(Level *level)
{
    if (level) {
        navigation_free(&level->navigation);
        grid_free(&level->grid);
        arena_free(&level->arena);
        free(level);
    }
}

static bool check_placements(const Level *level, Error *error)
{
    for (int index = 0; index < level->placement_count; index++) {
        const ActorKind *kind = actor_kind(level->placements[index].kind);
        if (kind->check && !kind->check(level, index, error)) {
            return error_locate(error, "%s", level_name_of(level, index).text);
        }
    }
    return true;
}

static void list_append(Level *level, IndexList *list, int index)
{
    if (!list->items) {
        list->items = arena_allocate(&level->arena, (size_t)level->placement_count, sizeof(int));
    }
    list->items[list->count++] = index;
}

static void list_if(Level *level, IndexList *list, int index, Trait trait)
{
    if (kind_has(level->placements[index].kind, trait)) {
        list_append(level, list, index);
    }
}

static void index_placements(Level *level)
{
    actor_grid_reset(&level->fixtures, level->placement_count);
    for (int index = 0; index < level->placement_count; index++) {
        const Placement *placement = &level->placements[index];
        const ActorKind *kind = actor_kind(placement->kind);

        list_append(level, &level->by_kind[placement->kind], index);
        list_if(level, &level->showers, index, TRAIT_SHOWER);
        list_if(level, &level->vessels, index, TRAIT_VESSEL);
        list_if(level, &level->coins, index, TRAIT_COIN);
        list_if(level, &level->gems, index, TRAIT_GEM);
        level->placed_traits |= kind->traits;
        if (kind->step) {
            list_append(level, kind->traits & TRAIT_SOLID ? &level->solids : &level->others, index);
        }
        if (kind->traits & TRAIT_STAGING) {
            continue; // in the grid, it could crowd out what matters
        }
        if (kind->traits & TRAIT_FIXTURE) {
            actor_grid_add(&level->fixtures, index, placement->box, kind->traits);
        } else {
            list_append(level, &level->movers, index);
        }
    }
}

bool level_finish(Level *level, Warnings *warnings, Error *error)
{
    if (!moves_parse(level->settings[LEVEL_NEEDS].text, &level->needs, error)) {
        return error_locate(error, "map properties: \"needs\"");
    }
    staging_set_apart(level);
    if (!brood_place(level, error)) {
        return false;
    }
    index_placements(level);
    if (!links_resolve(level, error) || !check_placements(level, error) ||
        !settle_bodies(level, warnings, error)) {
        return false;
    }
    navigation_build(&level->navigation, level);
    level->hash = level->rules->identity->hash_level(level);
    return true;
}

bool level_offers_stealth(const Level *level)
{
    return (level->placed_traits & TRAIT_WATCHER) && !(level->placed_traits & TRAIT_BOSS);
}
