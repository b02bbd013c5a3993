// The islands that release 1.0 left in the user folder. Today's generator cannot make them again,
// so each is played from its file, with its own medals, time and ghost.
// Arguments: `path` is the one that has just been played, if any.
#include "../gallery.h"
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/game/voyage.h"
#include "squall/game/voyage_files.h"

enum {
    PLAY,
    BACK,
    BUTTON_TOTAL,
};

typedef struct {
    Gallery gallery;
    char folder[FILE_PATH_SIZE];
    Listing files;
} OldIslands;

static const MenuItem buttons[BUTTON_TOTAL] = {
    [PLAY] = {.label = TR_NOOP("Play")}, [BACK] = {.label = TR_NOOP("Back")}};

static void describe(const App *app, void *context, int index, GalleryRow *row)
{
    OldIslands *screen = context;
    const char *name = screen->files.names[index];
    const char *digits = text_after(name, VOYAGE_ISLAND_PREFIX);
    char path[FILE_PATH_SIZE];
    path_join(path, screen->folder, name);
    row->title = row->page = phrase_format(tr("Voyage %.*s, island %c"), VOYAGE_DIGITS, digits,
                                           digits[VOYAGE_DIGITS + 1]);
    row->preview = previews_find(screen->gallery.previews, path);
    if (row->preview && !row->preview->is_broken) {
        RecordKeys keys = records_loose_keys(path, row->preview->level_hash);
        row->record = records_best(&app->profile.save, &keys);
        row->remark = row->page = row->preview->title;
    }
    gallery_add_facts(row);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)error;
    OldIslands *screen = state;
    voyage_files_folder(&app->paths, screen->folder);
    screen->files = voyage_files_list_released(&app->paths);
    screen->gallery = (Gallery){
        .buttons = {.items = buttons, .count = BUTTON_TOTAL},
        .describe = describe,
        .context = screen,
    };
    gallery_open(&screen->gallery, &app->paths);
    gallery_set_rows(&screen->gallery, screen->files.count,
                     int_max(listing_find(&screen->files, path_name(arguments.path)), 0));
    sounds_enter_menus(&app->sounds);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    OldIslands *screen = state;
    gallery_free(&screen->gallery);
    listing_free(&screen->files);
}

static void update(App *app, void *state)
{
    (void)app;
    OldIslands *screen = state;
    previews_update(screen->gallery.previews);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    OldIslands *screen = state;
    int pressed = gallery_handle(&screen->gallery, &app->menus, event);
    if (pressed == BACK || pressed == GALLERY_BACK) {
        app_travel(app, SCREEN_VOYAGE, (ScreenArguments){0});
    } else if (pressed != GALLERY_NOTHING && screen->files.count > 0) {
        char path[FILE_PATH_SIZE];
        path_join(path, screen->folder, screen->files.names[screen->gallery.list.cursor]);
        app_travel(app, SCREEN_PLAY, (ScreenArguments){path, SCREEN_OLD_ISLANDS});
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    OldIslands *screen = state;
    gallery_draw(&screen->gallery, app, canvas, tr("Old islands"),
                 tr("No island from release 1.0 is in your folder."));
    menu_draw_footer(&app->menus, canvas, NULL, tr("{→} Buttons   {accept} Choose   {back} Back"));
}

const Screen old_islands_screen = {
    .name = "old_islands",
    .state_size = sizeof(OldIslands),
    .enter = enter,
    .leave = leave,
    .update = update,
    .event = handle_event,
    .draw = draw,
};
