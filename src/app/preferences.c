#include "squall/app/preferences.h"

#include <assert.h>
#include <string.h>

#include "squall/platform/bindings_text.h"
#include "squall/platform/languages.h"
#include "squall/platform/pad_mapping.h"
#include "squall/view/outfits.h"

static_assert((int)BUTTON_COUNT == (int)ACTION_COUNT, "each action's bindings are saved");
static_assert((int)BINDING_SETS == (int)LAYOUT_COUNT, "and each layout's");

static void apply(App *app, Setting setting)
{
    const int *values = app->profile.settings.values;
    int value = values[setting];
    switch (setting) {
    case SETTING_MASTER_VOLUME:
    case SETTING_MUSIC_VOLUME:
    case SETTING_EFFECTS_VOLUME:
        audio_set_volumes(app->audio,
                          (Volumes){values[SETTING_MASTER_VOLUME], values[SETTING_MUSIC_VOLUME],
                                    values[SETTING_EFFECTS_VOLUME]});
        break;
    case SETTING_FULLSCREEN:
        display_set_fullscreen(app->display, value);
        break;
    case SETTING_WINDOW_SCALE:
        display_set_window_scale(app->display,
                                 value > 0 ? value : display_largest_window_scale(app->display));
        break;
    case SETTING_SCALING:
        display_set_scaling(app->display, (Scaling)value);
        break;
    case SETTING_SHAKE:
        app->view_options.no_shake = !value;
        break;
    case SETTING_FLASHES:
        app->view_options.no_flashes = !value;
        break;
    case SETTING_TIMER:
        app->view_options.timer = value;
        break;
    case SETTING_DIALOGUE:
        app->view_options.dialogue = (DialogueAmount)value;
        break;
    case SETTING_GAME_SPEED:
        app->play_options.game_speed = value;
        break;
    case SETTING_INVINCIBLE:
        app->play_options.variables.values[VARIABLE_INVINCIBLE] = value;
        break;
    case SETTING_AIR_JUMP:
        app->play_options.variables.values[VARIABLE_AIRJUMP] = value;
        break;
    case SETTING_TOGGLE_HOOK:
    case SETTING_TOGGLE_SNEAK:
        app->controls.toggled = (values[SETTING_TOGGLE_HOOK] ? BUTTON_HOOK : 0) |
                                (values[SETTING_TOGGLE_SNEAK] ? BUTTON_SNEAK : 0);
        break;
    case SETTING_OUTFIT:
        outfit_wear(app->art.sprites, value);
        break;
    default:
        break;
    }
}

void preferences_set(App *app, Setting setting, int value)
{
    settings_set(&app->profile.settings, setting, value);
    profile_settings_changed(&app->profile, app->now);
    apply(app, setting);
}

void preferences_set_language(App *app, const char *code)
{
    settings_set_language(&app->profile.settings, code);
    profile_settings_changed(&app->profile, app->now);
    languages_choose(&app->paths, code, &app->profile.notices);
}

static void keep_bindings(App *app, Layout layout, Action action)
{
    settings_set_bindings(&app->profile.settings, (int)layout, (int)action,
                          bindings_write(&app->controls.layouts[layout], action).text);
    profile_settings_changed(&app->profile, app->now);
}

void preferences_set_bindings(App *app, Layout layout, const Bindings *bindings)
{
    app->controls.layouts[layout] = *bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        keep_bindings(app, layout, action);
    }
}

static void apply_bindings(App *app, Layout layout)
{
    const StoredBindings *stored = &app->profile.settings.bindings[layout];
    Bindings *bindings = &app->controls.layouts[layout];
    const char *lists[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++) {
        lists[action] = stored->lists[action];
    }
    Warnings notices = {0};
    *bindings = bindings_read(layout, lists, &notices);
    if (stored->unknown_action[0]) {
        warnings_add(&notices, "there is no action called \"%s\".", stored->unknown_action);
    }
    for (int i = 0; i < notices.count; i++) {
        warnings_add(&app->profile.notices, "settings.json: %s: %s",
                     settings_bindings_name((int)layout), notices.items[i].text);
    }

    // An action that the file lacks, and that has had to give way, is added, to be told of once.
    Bindings usual = bindings_default(layout);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!lists[action][0] &&
            memcmp(bindings->slots[action], usual.slots[action], sizeof usual.slots[action]) != 0) {
            keep_bindings(app, layout, action);
        }
    }
}

void preferences_apply(App *app)
{
    // The window opens as it should be. Defaults are passed over, so as not to undo --set.
    Settings defaults = settings_default();
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        bool is_window = setting == SETTING_FULLSCREEN || setting == SETTING_WINDOW_SCALE;
        if (!is_window && app->profile.settings.values[setting] != defaults.values[setting]) {
            apply(app, setting);
        }
    }
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        apply_bindings(app, layout);
    }
    pad_mappings_load(app->paths.user, &app->profile.notices);
}
