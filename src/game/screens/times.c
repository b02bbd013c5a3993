// The best time on each version of a pack's level, the way to watch the run that set it, and
// the Captain's run. Arguments: `path` is the level.
#include "level_card.h"
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/catalog/level_proof.h"
#include "squall/formats/map_level.h"

enum {
    BOARD_WIDTH = 280, // px
    MOST_TIMES = 40,
    MOST_SHOWN = 8,
};

// The rows that follow the times, if there is a Captain's run.
enum {
    RACE_CAPTAIN,
    WATCH_CAPTAIN,
    CAPTAIN_ROWS,
};

typedef struct {
    Campaign campaign;
    int level;
    Phrase title;
    Phrase keys[MOST_TIMES + MAX_MATES]; // of the times
    int time_count;
    char captain_path[FILE_PATH_SIZE];
    MenuItem items[MOST_TIMES + MAX_MATES + CAPTAIN_ROWS + 1]; // then Back
    Menu menu;
} Times;

static const char *ghost_of(const Times *screen, int index, char path[FILE_PATH_SIZE])
{
    return records_ghost_path(screen->campaign.paths, screen->keys[index].text, path);
}

static void add_time(Times *screen, Phrase key, const char *label, const char *help)
{
    char path[FILE_PATH_SIZE];
    int index = screen->time_count++;
    screen->keys[index] = key;
    bool is_missing = !file_exists(ghost_of(screen, index, path));
    screen->items[index] =
        (MenuItem){label, is_missing ? TR_NOOP("The replay of this run is missing.") : help,
                   .is_disabled = is_missing};
    text_from_ticks(screen->items[index].value, save_find(screen->campaign.save, key.text).ticks);
}

static void list_times(Times *screen, uint64_t level_hash)
{
    static const char *const crews[MAX_MATES] = {
        TR_NOOP("A crew of two"), TR_NOOP("A crew of three"), TR_NOOP("A crew of four")};
    const Campaign *campaign = &screen->campaign;
    VersionTime times[MOST_TIMES];
    int count = save_list_times(campaign->save, campaign->owner,
                                campaign->pack->levels[screen->level].key, times, MOST_TIMES);
    for (int i = 0; i < count; i++) {
        bool is_current = times[i].level_hash == level_hash;
        add_time(screen, campaign_keys(campaign, screen->level, times[i].level_hash).time,
                 is_current ? TR_NOOP("This version") : TR_NOOP("An earlier version"),
                 is_current
                     ? TR_NOOP("Watch your best run.")
                     : TR_NOOP("Watch it. The level has changed since, so it is kept apart."));
    }
    for (int i = 0; i < MAX_MATES; i++) {
        Phrase key =
            records_crew_key(campaign_keys(campaign, screen->level, level_hash).time, i + 2);
        if (save_find(campaign->save, key.text).ticks > 0) {
            add_time(screen, key, crews[i], TR_NOOP("Watch the best run of a crew of this size."));
        }
    }
    screen->menu = (Menu){.items = screen->items, .count = screen->time_count};
}

// His run gives the level away, so it waits until that has been won.
static void list_captain(Times *screen, const Level *level, const char *path)
{
    Replay run = {0};
    if (level && level_proof_find_captain(level, path, &run)) {
        bool is_locked = !campaign_record(&screen->campaign, screen->level).is_done;
        const char *lock = TR_NOOP("Win the level, and the Captain will show you how he does it.");
        MenuItem *rows = &screen->items[screen->menu.count];
        rows[RACE_CAPTAIN] =
            (MenuItem){TR_NOOP("Race the Captain"),
                       is_locked ? lock : TR_NOOP("Come within the medal's time to win it."),
                       .is_disabled = is_locked};
        rows[WATCH_CAPTAIN] =
            (MenuItem){TR_NOOP("Watch the Captain"),
                       is_locked ? lock : TR_NOOP("See how it is done."), .is_disabled = is_locked};
        text_from_ticks(rows[RACE_CAPTAIN].value, run.inputs.ticks);
        level_proof_captain_path(path, screen->captain_path);
        screen->menu.count += CAPTAIN_ROWS;
    }
    replay_free(&run);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Times *screen = state;
    screen->level = campaign_open_at_level(&screen->campaign, &app->paths, &app->profile.save,
                                           arguments.path, NULL);
    if (screen->level == PACK_NONE) {
        return error_set(error, "%s: no pack lists it", arguments.path);
    }
    // The times on a level that cannot be read are all of earlier versions.
    Error ignored;
    Level *level = map_load_level(arguments.path, NULL, &ignored);
    const char *title =
        level ? wording_show(&screen->campaign.wording, level->settings[LEVEL_TITLE].text) : "";
    screen->title = phrase_format("%s", title[0] ? title : tr("Times"));
    list_times(screen, level ? level->hash : 0);
    list_captain(screen, level, arguments.path);
    screen->items[screen->menu.count++] =
        (MenuItem){TR_NOOP("Back"),
                   .help = screen->time_count > 0 ? NULL : TR_NOOP("Win the level to set a time.")};
    level_destroy(level);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Times *screen = state;
    campaign_close(&screen->campaign);
}

static void resume(App *app, void *state)
{
    (void)state;
    sounds_enter_menus(&app->sounds);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Times *screen = state;
    MenuChoice choice = menu_handle(&app->menus, &screen->menu, event);
    char path[FILE_PATH_SIZE];
    if (choice.goes_back || choice.item == screen->menu.count - 1) {
        app_pop(app);
    } else if (choice.item == screen->time_count + RACE_CAPTAIN) {
        app_travel(app, SCREEN_PLAY, (ScreenArguments){.path = screen->captain_path});
    } else if (choice.item == screen->time_count + WATCH_CAPTAIN) {
        app_push(app, SCREEN_REPLAY, (ScreenArguments){.path = screen->captain_path});
    } else if (choice.item != NO_ITEM) {
        app_push(app, SCREEN_REPLAY,
                 (ScreenArguments){.path = ghost_of(screen, choice.item, path)});
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Times *screen = state;
    Menu *menu = &screen->menu;
    menu_draw_shade(canvas);
    menu->area = menu_draw_board(&app->menus, canvas, screen->title.text, BOARD_WIDTH,
                                 int_min(menu->count, MOST_SHOWN) * MENU_PITCH);
    menu_draw(&app->menus, menu, canvas);
    menu_draw_footer(&app->menus, canvas, menu_help(menu), MENU_PROMPTS);
}

const Screen times_screen = {
    .name = "times",
    .state_size = sizeof(Times),
    .is_overlay = true,
    .is_still = true,
    .enter = enter,
    .leave = leave,
    .resume = resume,
    .event = handle_event,
    .draw = draw,
};
