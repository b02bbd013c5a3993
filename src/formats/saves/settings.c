#include "squall/formats/settings.h"

#include <string.h>

#include "squall/base/text.h"
#include "squall/formats/map.h"
#include "store.h"

static const Property rows[SETTING_COUNT] = {
    [SETTING_MASTER_VOLUME] = INT_PROPERTY("volume", 100, 0, 100, "%", "How loud everything is."),
    [SETTING_MUSIC_VOLUME] = INT_PROPERTY("music", 100, 0, 100, "%", "How loud the tunes are."),
    [SETTING_EFFECTS_VOLUME] =
        INT_PROPERTY("effects", 100, 0, 100, "%", "How loud the action, the rain and the sea are."),
    [SETTING_FULLSCREEN] =
        BOOL_PROPERTY("fullscreen", false, "Fills the screen. F11 does the same at any time."),
    [SETTING_WINDOW_SCALE] =
        INT_PROPERTY("window_scale", 0, 0, 16, "×", "The window's size, in multiples of 640×360."),
    [SETTING_SCALING] = CHOICE_PROPERTY("scaling", "auto", "auto|whole|fit",
                                        "Whole keeps every pixel even; Fit is as large as can be."),
    [SETTING_SHAKE] = BOOL_PROPERTY("shake", true, "Blows and blasts jolt the view."),
    [SETTING_FLASHES] =
        BOOL_PROPERTY("flashes", true, "Lightning, and blinking when you are hurt."),
    [SETTING_TIMER] = BOOL_PROPERTY("timer", false, "Shows the level's clock as you play."),
    [SETTING_GHOST] = BOOL_PROPERTY("ghost", true, "Your best run races you through the level."),
    [SETTING_DIALOGUE] = CHOICE_PROPERTY(
        "dialogue", "all", "all|bubbles|none",
        "With Bubbles only, no scene stops play. With Off, people speak only when asked."),
    [SETTING_GAME_SPEED] = INT_PROPERTY("game_speed", 100, 50, 100, "%",
                                        "Slows everything down, for more time to think."),
    [SETTING_INVINCIBLE] =
        BOOL_PROPERTY("invincible", false, "Nothing hurts you, and pits and water throw you back."),
    [SETTING_AIR_JUMP] = BOOL_PROPERTY("air_jump", false, "One more jump in mid-air."),
    [SETTING_TOGGLE_HOOK] = BOOL_PROPERTY(
        "toggle_hook", false, "One press catches ring after ring until you land. Another lets go."),
    [SETTING_TOGGLE_SNEAK] =
        BOOL_PROPERTY("toggle_sneak", false, "One press starts sneaking, and another stops it."),
    [SETTING_OUTFIT] = CHOICE_PROPERTY("outfit", "castaway",
                                       "castaway|oilskins|parrot|midnight|sunday|admiralty|coral",
                                       "What the hero wears."),
};

PropertyTable settings_table(void)
{
    return (PropertyTable){rows, SETTING_COUNT};
}

Settings settings_default(void)
{
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings.values[i] = property_default(&rows[i]).number;
    }
    return settings;
}

void settings_set(Settings *settings, Setting setting, int value)
{
    settings->values[setting] = value;
    settings->is_changed[setting] = true;
}

void settings_set_language(Settings *settings, const char *code)
{
    text_copy(settings->language, sizeof settings->language, code);
    settings->is_language_changed = true;
}

void settings_set_bindings(Settings *settings, int set, int button, const char *text)
{
    text_copy(settings->bindings[set].lists[button], BINDINGS_TEXT_SIZE, text);
    settings->bindings[set].is_changed = true;
}

const char *settings_bindings_name(int set)
{
    static const char *const names[BINDING_SETS] = {"bindings", "left_keys", "right_keys",
                                                    "pad_2",    "pad_3",     "pad_4"};
    return names[set];
}

static bool read_value(const cJSON *tree, const Property *row, int *number, Error *error)
{
    if (row->type == PROPERTY_INT) {
        return json_get_int(tree, row->name, row->minimum, row->maximum, number, error);
    }
    if (row->type == PROPERTY_CHOICE) {
        return json_get_choice(tree, row->name, row->choices, number, error);
    }
    bool flag = *number;
    bool is_good = json_get_bool(tree, row->name, &flag, error);
    *number = flag;
    return is_good;
}

static bool is_button_name(const char *name)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (strcmp(button_name(button), name) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_language(const cJSON *tree, Settings *settings, Error *error)
{
    const char *code = "";
    return json_get_text(tree, "language", &code, error) &&
           (!code[0] || language_parse_code(code, settings->language) ||
            error_set(error, "\"%s\" is not the code of a language, such as de or pt_BR", code));
}

static bool read_bindings(const cJSON *tree, const char *name, StoredBindings *set, Error *error)
{
    const cJSON *bindings = NULL;
    if (!json_get_object(tree, name, &bindings, error)) {
        return false;
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const char *text = "";
        if (!json_get_text(bindings, button_name(button), &text, error)) {
            return error_locate(error, "%s", name);
        }
        text_copy(set->lists[button], BINDINGS_TEXT_SIZE, text);
    }
    const cJSON *entry;
    cJSON_ArrayForEach(entry, bindings)
    {
        if (!is_button_name(entry->string)) {
            text_copy(set->unknown_action, BINDINGS_TEXT_SIZE, entry->string);
        }
    }
    return true;
}

static bool read_all(const cJSON *tree, Settings *settings, Error *error)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!read_value(tree, &rows[i], &settings->values[i], error)) {
            return false;
        }
    }
    if (!read_language(tree, settings, error)) {
        return false;
    }
    for (int set = 0; set < BINDING_SETS; set++) {
        if (!read_bindings(tree, settings_bindings_name(set), &settings->bindings[set], error)) {
            return false;
        }
    }
    return true;
}

static bool absorb(void *subject, const cJSON *tree, Error *error)
{
    Settings *settings = subject;
    Settings stored = settings_default();
    if (!read_all(tree, &stored, error)) {
        return false;
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!settings->is_changed[i]) {
            settings->values[i] = stored.values[i];
        }
    }
    if (!settings->is_language_changed) {
        text_copy(settings->language, sizeof settings->language, stored.language);
    }
    // Bindings go together: a mixture of two sets could leave an action without a key.
    for (int set = 0; set < BINDING_SETS; set++) {
        if (!settings->bindings[set].is_changed) {
            settings->bindings[set] = stored.bindings[set];
        }
    }
    return true;
}

static void describe_bindings(const StoredBindings *set, cJSON *tree)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (set->lists[button][0]) {
            cJSON_AddStringToObject(tree, button_name(button), set->lists[button]);
        }
    }
}

static void describe(const void *subject, cJSON *tree)
{
    const Settings *settings = subject;
    for (int i = 0; i < SETTING_COUNT; i++) {
        json_put(tree, rows[i].name,
                 map_property_json(&rows[i], (Value){.number = settings->values[i]}));
    }
    cJSON_AddStringToObject(tree, "language", settings->language);
    for (int set = 0; set < BINDING_SETS; set++) {
        describe_bindings(&settings->bindings[set],
                          cJSON_AddObjectToObject(tree, settings_bindings_name(set)));
    }
}

static const StoreKind settings_kind = {"settings", SETTINGS_FORMAT, absorb, describe};

void settings_read(Settings *settings, const char *folder, Warnings *notices)
{
    store_load(&settings_kind, folder, settings, notices);
}

bool settings_write(Settings *settings, const char *folder, Warnings *notices, Error *error)
{
    // The other copy's choices go back in the file, but do not take effect here.
    Settings merged = *settings;
    if (!store_save(&settings_kind, folder, &merged, notices, error)) {
        return false;
    }
    memset(settings->is_changed, 0, sizeof settings->is_changed);
    settings->is_language_changed = false;
    for (int set = 0; set < BINDING_SETS; set++) {
        settings->bindings[set].is_changed = false;
    }
    return true;
}
