// The player's options. The file and the options screen both follow one table.
#pragma once

#include "squall/base/input.h"
#include "squall/base/language.h"
#include "squall/base/property.h"

enum {
    SETTINGS_FORMAT = 1,
    BINDINGS_TEXT_SIZE = 256,
    BINDING_SETS = 6, // the usual one, and then a crew's
};

typedef enum {
    SETTING_MASTER_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_FULLSCREEN,
    SETTING_WINDOW_SCALE,
    SETTING_SCALING,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_TIMER,
    SETTING_GHOST,
    SETTING_DIALOGUE,
    SETTING_GAME_SPEED,
    SETTING_INVINCIBLE,
    SETTING_AIR_JUMP,
    SETTING_TOGGLE_HOOK,
    SETTING_TOGGLE_SNEAK,
    SETTING_OUTFIT, // chosen in a hub, and not among the options
    SETTING_COUNT,
} Setting;

typedef struct {
    char lists[BUTTON_COUNT][BINDINGS_TEXT_SIZE]; // each "" for the defaults
    char unknown_action[BINDINGS_TEXT_SIZE];      // a name in the file that is no action's, or ""
    bool is_changed;
} StoredBindings;

// Change these through the functions below, which note what is new.
typedef struct {
    int values[SETTING_COUNT];
    bool is_changed[SETTING_COUNT];
    StoredBindings bindings[BINDING_SETS];
    char language[LANGUAGE_CODE_SIZE]; // "" for the system's
    bool is_language_changed;
} Settings;

PropertyTable settings_table(void);
Settings settings_default(void);

void settings_set(Settings *settings, Setting setting, int value);
void settings_set_language(Settings *settings, const char *code);
void settings_set_bindings(Settings *settings, int set, int button, const char *text);

// What the file calls a set.
const char *settings_bindings_name(int set);

// Both add to `notices` whatever the player should be told. Writing puts in the file only what has
// been changed here, so the choices made in another copy of the game are kept.
void settings_read(Settings *settings, const char *folder, Warnings *notices);
bool settings_write(Settings *settings, const char *folder, Warnings *notices, Error *error);
