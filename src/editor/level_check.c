#include "squall/editor/level_check.h"

#include <stdlib.h>

#include "letter_check.h"
#include "squall/formats/level_assets.h"
#include "squall/formats/theme.h"
#include "squall/search/solver.h"
#include "squall/view/dialogue.h"
#include "squall/view/level_art.h"
#include "squall/view/sounds.h"

// The game's own are left alone: the tests answer for them, and the editor asks after every edit.
static bool check_tunes(const Theme *theme, const AssetSearch *search, Warnings *warnings,
                        Error *error)
{
    static const ThemePart parts[] = {THEME_MUSIC, THEME_AMBIENCE, THEME_STORM_AMBIENCE};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const char *path = theme->parts[parts[i]];
        AssetKind kind = parts[i] == THEME_MUSIC ? ASSET_MUSIC : ASSET_AMBIENCE;
        if (path[0] && !asset_is_the_games(search, path) &&
            !sounds_check_tune(path, kind, search->game, warnings, error)) {
            return false;
        }
    }
    return true;
}

bool level_check_assets(const Map *map, const Level *level, const AssetSearch *search,
                        Warnings *warnings, Error *error)
{
    Listing files = {0};
    Warnings *faults = memory_allocate(1, sizeof *faults);
    bool is_sound =
        level_assets_list(level, search, &files, error) || error_locate(error, "%s", map->path);
    Theme theme;
    theme_of_level(&theme, search, level->settings, map->path, NULL);
    level_art_check(map, level, search, faults);
    if (is_sound && faults->count > 0) {
        is_sound = error_set(error, "%s", faults->items[0].text);
    }
    is_sound = is_sound && (check_tunes(&theme, search, warnings, error) ||
                            error_locate(error, "%s", map->path));
    listing_free(&files);
    free(faults);
    return is_sound;
}

void level_check_further(Composer *composer, const Map *map, const Level *level,
                         const AssetSearch *search, Warnings *warnings)
{
    Error error;
    composer_load_images(composer, warnings);
    dialogue_check(level, search, map->path, warnings);
    letter_check(level, search->game, map->path, warnings);
    if (!solver_check_waypoints(level, &error)) {
        warnings_add(warnings, "%s: %s", map->path, error.text);
    }
}
