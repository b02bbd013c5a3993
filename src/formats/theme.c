#include "squall/formats/theme.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ANCESTORS = 8, // of themes that are `like` another
    LAST_IN_ORDER = 1000,
    NO_SETTING = -1,
};

static const struct {
    const char *key;
    AssetKind kind;
    int setting; // the LevelProperty that replaces it
} parts[THEME_PART_COUNT] = {
    [THEME_TILES] = {"tiles", ASSET_TILESET, NO_SETTING},
    [THEME_PROPS] = {"props", ASSET_TILESET, NO_SETTING},
    [THEME_LANDMARKS] = {"landmarks", ASSET_TILESET, NO_SETTING},
    [THEME_TEMPLATE] = {"template", ASSET_TEMPLATE, NO_SETTING},
    [THEME_BACKDROP] = {"backdrop", ASSET_BACKDROP, LEVEL_BACKDROP},
    [THEME_LIGHT] = {"light", ASSET_LIGHT, LEVEL_LIGHT},
    [THEME_MUSIC] = {"music", ASSET_MUSIC, LEVEL_MUSIC},
    [THEME_AMBIENCE] = {"ambience", ASSET_AMBIENCE, LEVEL_AMBIENCE},
    [THEME_STORM_AMBIENCE] = {"storm_ambience", ASSET_AMBIENCE, LEVEL_AMBIENCE},
};

bool theme_is_island(const char *name)
{
    return name[0] && !text_equal_any_case(name, THEME_OF_NO_ISLAND);
}

static void set_weather(Theme *theme, int weather)
{
    if (weather != WEATHER_AUTO) {
        theme->has_storm = weather != WEATHER_CLEAR;
        theme->has_lightning = weather == WEATHER_STORM;
    }
}

bool theme_light_of_backdrop(const AssetSearch *search, const char *backdrop,
                             char light[FILE_PATH_SIZE])
{
    char name[ASSET_NAME_SIZE];
    Error has_none;
    return backdrop[0] &&
           asset_find(search, ASSET_LIGHT, asset_name(backdrop, name), light, &has_none);
}

// `owner` is the file that gives the reference, or NULL for the level.
static bool set_part(Theme *theme, ThemePart part, const AssetSearch *search, const char *owner,
                     const char *reference, Error *error)
{
    char path[FILE_PATH_SIZE] = "";
    AssetKind kind = parts[part].kind;
    if (!text_equal_any_case(reference, "none") &&
        !(owner ? asset_find_from(search, owner, kind, reference, path, error)
                : asset_find(search, kind, reference, path, error))) {
        return false;
    }
    text_copy(theme->parts[part], FILE_PATH_SIZE, path);
    return true;
}

// Unknown members are left for later versions, but a slip would be ignored in silence.
static bool check_spelling(const cJSON *description, Error *error)
{
    static const char *const others[] = {"format", "title",     "order",
                                         "like",   "landscape", "weather"};
    for (const cJSON *member = description->child; member; member = member->next) {
        const char *meant = NULL;
        bool is_known = false;
        for (int i = 0; i < THEME_PART_COUNT + COUNT_OF(others); i++) {
            const char *key = i < THEME_PART_COUNT ? parts[i].key : others[i - THEME_PART_COUNT];
            is_known |= strcmp(member->string, key) == 0;
            meant =
                text_equal_any_case(member->string, key) || text_is_near_miss(member->string, key)
                    ? key
                    : meant;
        }
        if (meant && !is_known) {
            return error_set(error, "unknown member \"%.60s\"; did you mean \"%s\"?",
                             member->string, meant);
        }
    }
    return true;
}

static bool read_members(Theme *theme, const cJSON *description, const AssetSearch *search,
                         const char *path, Error *error)
{
    char name[ASSET_NAME_SIZE];
    const char *title = asset_name(path, name);
    int landscape = (int)theme->landscape;
    int weather = WEATHER_AUTO;
    theme->order = LAST_IN_ORDER;
    if (!check_spelling(description, error) ||
        !json_get_text(description, "title", &title, error) ||
        !json_get_int(description, "order", 0, LAST_IN_ORDER, &theme->order, error) ||
        !json_get_choice(description, "landscape", "hills|walls|caverns|town", &landscape, error) ||
        !json_get_choice(description, "weather", WEATHER_CHOICES, &weather, error)) {
        return false;
    }
    text_copy(theme->title, sizeof theme->title, title);
    theme->landscape = (Landscape)landscape;
    set_weather(theme, weather);

    for (int part = 0; part < THEME_PART_COUNT; part++) {
        const char *reference = NULL;
        if (!json_get_text(description, parts[part].key, &reference, error)) {
            return false;
        }
        if (reference && !set_part(theme, (ThemePart)part, search, path, reference, error)) {
            return error_locate(error, "\"%s\"", parts[part].key);
        }
    }
    return true;
}

// A theme that is like its own name is like the game's of that name. `found` is "" if it is like
// no other.
static bool find_likeness(const cJSON *description, const AssetSearch *search, const char *path,
                          char found[FILE_PATH_SIZE], Error *error)
{
    const char *like = NULL;
    found[0] = '\0';
    if (!json_get_text(description, "like", &like, error)) {
        return false;
    }
    bool is_found = !like || asset_find_from(search, path, ASSET_THEME, like, found, error);
    if (is_found && like && strcmp(found, path) == 0) {
        AssetSearch game = asset_search(NULL, search->game);
        is_found = asset_find(&game, ASSET_THEME, like, found, error);
    }
    return is_found || error_locate(error, "\"like\"");
}

static bool read_theme(Theme *theme, const AssetSearch *search, const char *path, int depth,
                       Error *error)
{
    cJSON *description = asset_read_description(path, error);
    if (!description) {
        return false;
    }
    char like[FILE_PATH_SIZE];
    bool is_sound = find_likeness(description, search, path, like, error);
    if (is_sound && like[0] && depth == MOST_ANCESTORS) {
        is_sound = error_set(error, "\"like\" goes round in a circle, or through over %d themes",
                             MOST_ANCESTORS);
    }
    bool fault_is_inherited =
        is_sound && like[0] && !read_theme(theme, search, like, depth + 1, error);
    is_sound =
        is_sound && !fault_is_inherited && read_members(theme, description, search, path, error);
    cJSON_Delete(description);
    return is_sound || (!fault_is_inherited && error_locate(error, "%s", path));
}

bool theme_load(Theme *theme, const AssetSearch *search, const char *name, Error *error)
{
    char path[FILE_PATH_SIZE];
    memset(theme, 0, sizeof *theme);
    text_copy(theme->name, sizeof theme->name, name);
    return asset_find(search, ASSET_THEME, name, path, error) &&
           read_theme(theme, search, path, 0, error);
}

static void warn_of(Warnings *warnings, const char *level_path, int setting, const Error *error)
{
    warnings_add(warnings, "%s: map properties: \"%s\": %s", level_path,
                 level_properties().rows[setting].name, error->text);
}

static bool is_chosen(const char *reference)
{
    return reference[0] && !text_equal_any_case(reference, "auto");
}

void theme_of_level(Theme *theme, const AssetSearch *search, const Value *settings,
                    const char *level_path, Warnings *warnings)
{
    Error error;
    const char *name = settings[LEVEL_THEME].text;
    if (!theme_load(theme, search, name[0] ? name : THEME_OF_NO_ISLAND, &error)) {
        warn_of(warnings, level_path, LEVEL_THEME, &error);
        AssetSearch game = asset_search(NULL, search->game);
        theme_load(theme, &game, THEME_OF_NO_ISLAND, &error);
    }
    for (int part = 0; part < THEME_PART_COUNT; part++) {
        int setting = parts[part].setting;
        const char *reference = setting == NO_SETTING ? "" : settings[setting].text;
        if (is_chosen(reference) &&
            !set_part(theme, (ThemePart)part, search, NULL, reference, &error)) {
            warn_of(warnings, level_path, setting, &error);
        }
    }
    set_weather(theme, settings[LEVEL_WEATHER].number);
    // A backdrop brings the light of its own name, unless a light was chosen as specially.
    bool takes_light = !is_chosen(settings[LEVEL_LIGHT].text) &&
                       (is_chosen(settings[LEVEL_BACKDROP].text) || !theme->parts[THEME_LIGHT][0]);
    char light[FILE_PATH_SIZE];
    if (takes_light && theme_light_of_backdrop(search, theme->parts[THEME_BACKDROP], light)) {
        text_copy(theme->parts[THEME_LIGHT], FILE_PATH_SIZE, light);
    }
}

const char *theme_backdrop(const Theme *theme, const Map *map, const Value *settings)
{
    bool is_wanted = theme_is_island(theme->name) || is_chosen(settings[LEVEL_BACKDROP].text) ||
                     map->background.alpha == 0;
    return is_wanted ? theme->parts[THEME_BACKDROP] : "";
}

Listing theme_list(const AssetSearch *search)
{
    Listing themes = asset_names(search, ASSET_THEME);
    int *orders = memory_allocate((size_t)themes.count + 1, sizeof *orders);
    int kept = 0;
    for (int i = 0; i < themes.count; i++) {
        Theme theme;
        Error is_left_out;
        const char *name = themes.names[i];
        if (!theme_load(&theme, search, name, &is_left_out) || !theme.parts[THEME_TILES][0]) {
            continue;
        }
        int place = kept++;
        for (; place > 0 && orders[place - 1] > theme.order; place--) {
            orders[place] = orders[place - 1];
            themes.names[place] = themes.names[place - 1];
        }
        orders[place] = theme.order;
        themes.names[place] = name;
    }
    themes.count = kept;
    free(orders);
    return themes;
}
