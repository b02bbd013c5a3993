// The band plays whichever tune is asked for, until the hub is left. Arguments: `path` is the list,
// a line for each tune: its name, a colon, and its title.
#include <string.h>

#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/formats/assets.h"

enum {
    BOARD_WIDTH = 280, // px
    MOST_TUNES = 64,
    MOST_SHOWN = 10,
};

typedef struct {
    char list[FILE_PATH_SIZE];
    const char *names[MOST_TUNES];
    MenuItem items[MOST_TUNES + 1]; // then Back
    Menu menu;
} Tunes;

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)error;
    Tunes *tunes = state;
    const Session *hub = app_session(app);
    text_copy(tunes->list, sizeof tunes->list, arguments.path);
    char *rest = tunes->list;
    int count = 0;
    for (char *line; count < MOST_TUNES && (line = text_cut(&rest, "\r\n")); count++) {
        char *colon = strchr(line, ':');
        tunes->names[count] = line;
        const char *title = colon ? colon + 1 + strspn(colon + 1, " ") : line;
        tunes->items[count] =
            (MenuItem){hub ? wording_show(level_view_wording(hub->presenter.view), title) : title,
                       .is_verbatim = true};
        if (colon) {
            *colon = '\0';
        }
    }
    tunes->items[count].label = TR_NOOP("Back");
    tunes->menu = (Menu){.items = tunes->items, .count = count + 1};
    return true;
}

// A tune is looked for as the hub's own music is, so it may be the pack's.
static void play(App *app, Tunes *tunes, int index)
{
    AssetSearch search = asset_search(app_session(app)->map->path, app->paths.assets);
    char path[FILE_PATH_SIZE];
    Error error;
    if (!asset_find(&search, ASSET_MUSIC, tunes->names[index], path, &error)) {
        messages_report(&app->messages, &error);
        return;
    }
    sounds_play_tune_file(&app->sounds, path);
    for (int i = 0; i < tunes->menu.count; i++) {
        text_copy(tunes->items[i].value, MENU_VALUE_SIZE, i == index ? tr("Playing") : "");
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Tunes *tunes = state;
    MenuChoice choice = menu_handle(&app->menus, &tunes->menu, event);
    if (choice.goes_back || choice.item == tunes->menu.count - 1) {
        app_pop(app);
    } else if (choice.item != NO_ITEM) {
        play(app, tunes, choice.item);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Tunes *tunes = state;
    menu_draw_shade(canvas);
    tunes->menu.area = menu_draw_board(&app->menus, canvas, tr("Tunes"), BOARD_WIDTH,
                                       int_min(tunes->menu.count, MOST_SHOWN) * MENU_PITCH);
    menu_draw(&app->menus, &tunes->menu, canvas);
    menu_draw_footer(&app->menus, canvas, tr("The band plays on while you walk about."),
                     tr("{accept} Play   {back} Back"));
}

const Screen tunes_screen = {
    .name = "tunes",
    .state_size = sizeof(Tunes),
    .is_overlay = true,
    .is_still = true,
    .enter = enter,
    .event = handle_event,
    .draw = draw,
};
