// The settings, a page at a time. It opens over the title or a paused level. Arguments: none.
#include <math.h>
#include <stdio.h>

#include "bindings_page.h"
#include "language_page.h"
#include "squall/app/app.h"
#include "squall/app/preferences.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/platform/host.h"

enum {
    PAGE_SOUND,
    PAGE_DISPLAY,
    PAGE_COMFORT,
    PAGE_ASSISTS,
    PAGE_KEYBOARD,
    PAGE_PAD,
    PAGE_PROGRESS,
    PAGE_LANGUAGE,
    TAB_CREDITS,
    TAB_BACK,
    TAB_COUNT,
};

// In px.
enum {
    TABS_WIDTH = 90,
    ROWS_WIDTH = 280,
    COLUMN_GAP = 12,
    BOARD_HEIGHT = BINDINGS_PAGE_ROWS * BINDINGS_PITCH,
};

enum {
    ERASE_ROW = 1, // not where the question was asked, so that a double click is harmless
    PERCENT_STEP = 10,
    MOST_CHOICES = 3,
};

static const MenuItem tabs[TAB_COUNT] = {
    [PAGE_SOUND] = {TR_NOOP("Sound"), .help = TR_NOOP("How loud things are.")},
    [PAGE_DISPLAY] = {TR_NOOP("Display"), .help = TR_NOOP("The window and its scale.")},
    [PAGE_COMFORT] = {TR_NOOP("Comfort"), .help = TR_NOOP("What is shown as you play.")},
    [PAGE_ASSISTS] = {TR_NOOP("Assists"),
                      .help = TR_NOOP("Make the game as gentle as you like. Medals still count.")},
    [PAGE_KEYBOARD] = {TR_NOOP("Keyboard"),
                       .help =
                           TR_NOOP("The keys and mouse buttons for play. Menus keep their own.")},
    [PAGE_PAD] = {TR_NOOP("Gamepad"),
                  .help = TR_NOOP("The pad's buttons for play. Menus keep their own.")},
    [PAGE_PROGRESS] = {TR_NOOP("Progress"), .help = TR_NOOP("Start the whole game afresh.")},
    [PAGE_LANGUAGE] = {TR_NOOP("Language"), .help = TR_NOOP("What the game speaks.")},
    [TAB_CREDITS] = {TR_NOOP("Credits"),
                     .help = TR_NOOP("The cast, and what the game is built with.")},
    [TAB_BACK] = {TR_NOOP("Back"), .help = TR_NOOP("Changes are saved as you make them.")},
};

// Each page has the settings from its own first up to the next page's.
static const Setting first_settings[] = {SETTING_MASTER_VOLUME, SETTING_FULLSCREEN, SETTING_SHAKE,
                                         SETTING_GAME_SPEED, SETTING_OUTFIT};

static const char *const setting_labels[SETTING_COUNT] = {
    [SETTING_MASTER_VOLUME] = TR_NOOP("Volume"),
    [SETTING_MUSIC_VOLUME] = TR_NOOP("Music"),
    [SETTING_EFFECTS_VOLUME] = TR_NOOP("Effects"),
    [SETTING_FULLSCREEN] = TR_NOOP("Fullscreen"),
    [SETTING_WINDOW_SCALE] = TR_NOOP("Window size"),
    [SETTING_SCALING] = TR_NOOP("Scaling"),
    [SETTING_SHAKE] = TR_NOOP("Screen shake"),
    [SETTING_FLASHES] = TR_NOOP("Flashes"),
    [SETTING_TIMER] = TR_NOOP("Speedrun timer"),
    [SETTING_GHOST] = TR_NOOP("Ghost of best run"),
    [SETTING_GAME_SPEED] = TR_NOOP("Game speed"),
    [SETTING_INVINCIBLE] = TR_NOOP("Invincibility"),
    [SETTING_AIR_JUMP] = TR_NOOP("Air jump"),
    [SETTING_TOGGLE_HOOK] = TR_NOOP("Hook button"),
    [SETTING_TOGGLE_SNEAK] = TR_NOOP("Sneak button"),
    [SETTING_DIALOGUE] = TR_NOOP("Dialogue"),
};

// For each value of a setting that is neither a slider nor a tick.
static const char *const choice_words[SETTING_COUNT][MOST_CHOICES + 1] = {
    [SETTING_SCALING] = {TR_NOOP("Automatic"), TR_NOOP("Whole"), TR_NOOP("Fit")},
    [SETTING_DIALOGUE] = {TR_NOOP("All"), TR_NOOP("Bubbles only"), TR_NOOP("Off")},
    [SETTING_TOGGLE_HOOK] = {TR_NOOP("Hold"), TR_NOOP("Press once")},
    [SETTING_TOGGLE_SNEAK] = {TR_NOOP("Hold"), TR_NOOP("Press once")},
};

typedef struct {
    Menu tabs, rows;                    // exactly one of them is idle
    MenuItem items[LANGUAGE_PAGE_ROWS]; // the longest page's
    int page;
    bool asks_to_erase;
    BindingsPage bindings;
    LanguagePage languages;
} Options;

static bool is_bindings_page(int page)
{
    return page == PAGE_KEYBOARD || page == PAGE_PAD;
}

// The command line and the console can change some of these behind the settings' back.
static int value_of(const App *app, Setting setting)
{
    switch (setting) {
    case SETTING_FULLSCREEN:
        return display_is_fullscreen(app->display);
    case SETTING_INVINCIBLE:
        return app->play_options.variables.values[VARIABLE_INVINCIBLE];
    case SETTING_AIR_JUMP:
        return app->play_options.variables.values[VARIABLE_AIRJUMP];
    default:
        return app->profile.settings.values[setting];
    }
}

static MenuItem setting_item(const App *app, Setting setting)
{
    const Property *row = &settings_table().rows[setting];
    int value = value_of(app, setting);
    MenuItem item = {setting_labels[setting], row->help, .kind = ITEM_CHOICE};
    if (choice_words[setting][0]) {
        text_copy(item.value, sizeof item.value, tr(choice_words[setting][value]));
        if (row->type == PROPERTY_BOOL && !value) {
            item.help = TR_NOOP("It works for as long as you hold it.");
        }
    } else if (setting == SETTING_WINDOW_SCALE) {
        snprintf(item.value, sizeof item.value, value > 0 ? "%d×%d" : tr("Largest"),
                 value * VIEW_WIDTH, value * VIEW_HEIGHT);
        item.is_disabled = display_is_fullscreen(app->display) || host_is_page();
    } else {
        item.kind = row->type == PROPERTY_BOOL ? ITEM_TOGGLE : ITEM_SLIDER;
        item.fraction = (float)(value - row->minimum) / (float)(row->maximum - row->minimum);
        snprintf(item.value, sizeof item.value, "%d%%", value);
    }
    return item;
}

static int fill_progress_rows(const App *app, Options *options)
{
    if (options->asks_to_erase) {
        options->items[0] =
            (MenuItem){TR_NOOP("No, keep my progress"), .help = TR_NOOP("Nothing changes.")};
        options->items[ERASE_ROW] =
            (MenuItem){TR_NOOP("Yes, erase it"),
                       .help = TR_NOOP("Your options, your own levels and your replays stay.")};
        return ERASE_ROW + 1;
    }
    bool is_playing = app_session(app) != NULL;
    options->items[0] = (MenuItem){
        TR_NOOP("Erase progress…"), .is_disabled = is_playing,
        .help = is_playing
                    ? TR_NOOP("Leave the level first.")
                    : TR_NOOP("Locks the islands again, and forgets every medal, time and score.")};
    return 1;
}

static void fill_rows(const App *app, Options *options)
{
    int count = 0;
    if (is_bindings_page(options->page)) {
        options->bindings.device = options->page == PAGE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
        count = bindings_page_fill(app, &options->bindings, options->items);
    } else if (options->page == PAGE_PROGRESS) {
        count = fill_progress_rows(app, options);
    } else if (options->page == PAGE_LANGUAGE) {
        count = language_page_fill(app, &options->languages, options->items);
    } else {
        for (Setting setting = first_settings[options->page];
             setting < first_settings[options->page + 1]; setting++) {
            options->items[count++] = setting_item(app, setting);
        }
    }
    options->rows.count = count;
    options->rows.pitch = is_bindings_page(options->page) ? BINDINGS_PITCH : MENU_PITCH;
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    (void)error;
    Options *options = state;
    options->tabs = (Menu){.items = tabs, .count = TAB_COUNT};
    options->rows = (Menu){.items = options->items, .is_idle = true};
    fill_rows(app, options);
    return true;
}

// 0 unless its values are gone round, one after another.
static int count_choices(const App *app, Setting setting)
{
    int count = 0;
    while (choice_words[setting][count]) {
        count++;
    }
    return setting == SETTING_WINDOW_SCALE ? display_largest_window_scale(app->display) + 1 : count;
}

static void adjust(App *app, Setting setting, MenuChoice choice)
{
    const Property *row = &settings_table().rows[setting];
    int value = value_of(app, setting);
    int count = count_choices(app, setting);
    if (row->type == PROPERTY_BOOL) {
        value = !value;
    } else if (count > 0) {
        value = (int_min(value, count - 1) + choice.step + count) % count;
    } else if (choice.step != 0) {
        value = int_clamp(value + choice.step * PERCENT_STEP, row->minimum, row->maximum);
    } else {
        float steps = choice.fraction * (float)(row->maximum - row->minimum) / PERCENT_STEP;
        value = row->minimum + (int)lroundf(steps) * PERCENT_STEP;
    }
    preferences_set(app, setting, value);
}

static void focus_rows(Options *options, bool on_rows)
{
    options->rows.is_idle = !on_rows;
    options->tabs.is_idle = on_rows;
    if (on_rows) {
        options->tabs.cursor = options->page;
    } else if (options->asks_to_erase) {
        options->asks_to_erase = false;
        options->rows.cursor = 0;
    }
}

static void handle_rows(App *app, Options *options, const ScreenEvent *event)
{
    MenuChoice choice = menu_handle(&app->menus, &options->rows, event);
    bool has_no_value = options->page >= PAGE_KEYBOARD;
    if (choice.goes_back || (has_no_value && event->gesture.menu == MENU_LEFT)) {
        focus_rows(options, false);
    } else if (choice.item == NO_ITEM) {
        return;
    } else if (!has_no_value) {
        adjust(app, first_settings[options->page] + (Setting)choice.item, choice);
    } else if (options->page == PAGE_PROGRESS) {
        if (choice.item == ERASE_ROW) {
            profile_erase(&app->profile);
        }
        options->asks_to_erase = !options->asks_to_erase;
        options->rows.cursor = 0;
    } else if (options->page == PAGE_LANGUAGE) {
        language_page_choose(app, &options->languages, choice.item);
    } else {
        bindings_page_choose(app, &options->bindings, choice.item);
    }
}

static void handle_tabs(App *app, Options *options, const ScreenEvent *event)
{
    MenuChoice choice = menu_handle(&app->menus, &options->tabs, event);
    int tab = options->tabs.cursor;

    // The mouse may cross other tabs on its way to a row, so it turns the page only by a click.
    if (tab < TAB_CREDITS && tab != options->page && !event_moves_pointer(event)) {
        options->page = tab;
        options->rows.cursor = 0;
    }
    if (choice.goes_back || choice.item == TAB_BACK) {
        app_pop(app);
    } else if (choice.item == TAB_CREDITS) {
        app_push(app, SCREEN_CREDITS, (ScreenArguments){0});
    } else if (choice.item != NO_ITEM || (event->gesture.menu == MENU_RIGHT && tab < TAB_CREDITS)) {
        focus_rows(options, true);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Options *options = state;
    if (options->bindings.is_listening) {
        bindings_page_listen(app, &options->bindings, event->gesture);
        return;
    }
    if (menu_is_pointed_at(&app->menus, &options->rows, event)) {
        focus_rows(options, true);
    } else if (menu_is_pointed_at(&app->menus, &options->tabs, event) &&
               !options->rows.is_dragging) {
        focus_rows(options, false);
    }
    if (options->rows.is_idle) {
        handle_tabs(app, options, event);
    } else {
        handle_rows(app, options, event);
    }
    fill_rows(app, options);
}

static void tick(App *app, void *state)
{
    Options *options = state;
    bindings_page_tick(&options->bindings, app->now);
    if (options->bindings.is_listening || !app_session(app)) {
        app_wake(app);
    }
}

// In the room that a short page leaves, one of the cast acts it out.
static void draw_mascot(const App *app, const Options *options, Canvas *canvas, Rect well)
{
    static const char *const clips[] = {"hound/suspicious", "guard/idle", "player/idle",
                                        "player/win", [PAGE_PROGRESS] = "admiral/laugh"};
    if (!is_bindings_page(options->page) && options->page != PAGE_LANGUAGE) {
        int ticks = app_session(app) ? 0 : app_ticks(app);
        Point feet = point_at(well.x + well.w / 2, well.y + well.h - 2 * MENU_PITCH);
        clip_draw(canvas, sprites_find(app->art.sprites, clips[options->page]), ticks, feet,
                  (SpriteStyle){.scale_x = 2, .scale_y = 2});
        font_draw(
            canvas, app->art.text, tr(tabs[options->page].help), (int)feet.x,
            (int)feet.y + COLUMN_GAP,
            (TextStyle){.color = COLOR_MIST, .align = ALIGN_CENTRE, .wrap = well.w - COLUMN_GAP});
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Options *options = state;
    app_draw_menu_backdrop(app, canvas);
    Rect board = menu_draw_board(&app->menus, canvas, tr("Options"),
                                 TABS_WIDTH + COLUMN_GAP + ROWS_WIDTH, BOARD_HEIGHT);
    options->tabs.area = (Rect){board.x, board.y, TABS_WIDTH, board.h};
    options->rows.area = (Rect){board.x + board.w - ROWS_WIDTH, board.y, ROWS_WIDTH, board.h};
    fill_rows(app, options);
    Rect well = rect_grown(options->rows.area, COLUMN_GAP / 3);
    widget_panel(canvas, &app->art, PANEL_SLATE, (Rect){well.x, well.y, well.w, well.h - 2});
    draw_mascot(app, options, canvas, well);
    menu_draw(&app->menus, &options->tabs, canvas);
    menu_draw(&app->menus, &options->rows, canvas);
    widget_label(canvas, &app->art, "→", board.x + TABS_WIDTH - COLUMN_GAP,
                 board.y + options->page * MENU_PITCH + COLUMN_GAP / 3, COLOR_FLAME);

    const Menu *focused = options->rows.is_idle ? &options->tabs : &options->rows;
    menu_draw_footer(&app->menus, canvas, menu_help(focused),
                     options->bindings.is_listening ? tr("{pause} Cancel") : MENU_PROMPTS);
}

const Screen options_screen = {
    .name = "options",
    .state_size = sizeof(Options),
    .is_still = true,
    .enter = enter,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
