// Skies do nothing in the simulation: only the view reads them.
#include <string.h>

#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"
#include "squall/sim/sky_change.h"

enum {
    BACKDROP = POWERED_PROPERTY_COUNT,
    LIGHT,
    WEATHER,
    MUSIC,
    AMBIENCE,
    FADE,
};

static const Property properties[] = {
    POWERED_PROPERTIES("It shows while this many are on."),
    [BACKDROP] = TEXT_PROPERTY("backdrop", "auto", "Its backdrop; auto keeps the level's.",
                               .found_in = "backdrops"),
    [LIGHT] = TEXT_PROPERTY("light", "auto", "Its light; auto follows its backdrop.",
                            .found_in = "lights"),
    [WEATHER] =
        CHOICE_PROPERTY("weather", "auto", WEATHER_CHOICES, "Its weather; auto keeps the level's."),
    [MUSIC] =
        TEXT_PROPERTY("music", "auto", "Its tune; auto keeps the level's.", .found_in = "music"),
    [AMBIENCE] = TEXT_PROPERTY("ambience", "auto", "Its ambience; auto keeps the level's.",
                               .found_in = "ambience"),
    [FADE] = INT_PROPERTY("fade", 120, 1, 1200, "ticks", "How long it takes to come, and to go."),
};

IndexList sky_changes_in(const Level *level)
{
    return level->by_kind[KIND_SKY];
}

bool sky_change_is_on(const World *world, const Level *level, int index)
{
    return switch_is_triggered(&world->actors[index], level->placements[index].values);
}

int sky_change_ticks(const Level *level, int index)
{
    return level->placements[index].values[FADE].number;
}

static bool is_chosen(Value value)
{
    return value.text[0] && !text_equal_any_case(value.text, "auto");
}

void sky_change_settings(const Level *level, int index, Value settings[LEVEL_PROPERTY_COUNT])
{
    const Value *values = level->placements[index].values;
    memcpy(settings, level->settings, sizeof level->settings);
    if (is_chosen(values[BACKDROP])) {
        settings[LEVEL_BACKDROP] = values[BACKDROP];
    }
    if (is_chosen(values[BACKDROP]) || is_chosen(values[LIGHT])) {
        settings[LEVEL_LIGHT] = values[LIGHT];
    }
    if (is_chosen(values[MUSIC])) {
        settings[LEVEL_MUSIC] = values[MUSIC];
    }
    if (is_chosen(values[AMBIENCE])) {
        settings[LEVEL_AMBIENCE] = values[AMBIENCE];
    }
    if (values[WEATHER].number != WEATHER_AUTO) {
        settings[LEVEL_WEATHER] = values[WEATHER];
    }
}

static bool check(const Level *level, int index, Error *error)
{
    IndexList skies = sky_changes_in(level);
    return skies.count <= MOST_SKY_CHANGES || index != skies.items[MOST_SKY_CHANGES] ||
           error_set(error, "a level may have at most %d skies", MOST_SKY_CHANGES);
}

const ActorKind sky_kind = {
    .name = "sky",
    .help = TR_NOOP(
        "While it has power, the level fades to its backdrop, light, weather and sounds. Of "
        "several, the last in the file shows."),
    .width = 16,
    .height = 16,
    .traits = TRAIT_FIXTURE | TRAIT_PLACED | TRAIT_POWERED | TRAIT_STAGING | TRAIT_UNSEEN,
    .hints = HINT_AIRBORNE | HINT_NEEDS_SWITCH,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_ICON},
    .check = check,
};
