#include "squall/editor/level_check.h"

#include <stdlib.h>

#include "squall/formats/level_assets.h"
#include "squall/formats/theme.h"
#include "squall/search/solver.h"

bool level_check_assets(const Map *map, const Level *level, const AssetSearch *search, Error *error)
{
    Listing files = {0};
    Warnings *faults = memory_allocate(1, sizeof *faults);
    bool is_sound =
        level_assets_list(level, search, &files, error) || error_locate(error, "%s", map->path);
    Theme theme;
    theme_of_level(&theme, search, level->settings, map->path, faults);
    if (is_sound && faults->count > 0) {
        is_sound = error_set(error, "%s", faults->items[0].text);
    }
    listing_free(&files);
    free(faults);
    return is_sound;
}

void level_check_further(Composer *composer, const Map *map, const Level *level, Warnings *warnings)
{
    Error error;
    composer_load_images(composer, warnings);
    if (!solver_check_waypoints(level, &error)) {
        warnings_add(warnings, "%s: %s", map->path, error.text);
    }
}
