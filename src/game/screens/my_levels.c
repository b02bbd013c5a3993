// The player's own levels and packs. Arguments: `path` is the one to start on, if any.
#include <stdlib.h>
#include <string.h>

#include "gallery.h"
#include "name_box.h"
#include "squall/base/language.h"
#include "squall/formats/pack.h"
#include "squall/game/library.h"
#include "squall/platform/host.h"

enum {
    PLAY,
    EDIT,
    RENAME,
    DELETE,
    UNDO,
    NEW,
    PICK, // only on a page; a desktop has Back here
    BACK,
    BUTTON_TOTAL,
};

typedef struct {
    Gallery gallery;
    char folder[FILE_PATH_SIZE];
    FolderList list;
    MenuItem buttons[BUTTON_TOTAL];
    NameBox name_box;
    Trashed *deletions; // that can be undone, oldest first
    int deletion_count, deletion_capacity;
} MyLevels;

// NULL if the folder is empty.
static const FolderEntry *chosen(const MyLevels *screen)
{
    return screen->list.count > 0 ? &screen->list.items[screen->gallery.list.cursor] : NULL;
}

static void describe_level(const App *app, const FolderEntry *entry, GalleryRow *row)
{
    const FilePreview *preview = row->preview;
    RecordKeys keys = records_loose_keys(entry->path, preview->level_hash);
    row->record = records_best(&app->profile.save, &keys);
    row->page = preview->title.text[0] ? preview->title : row->title;
    row->remark = preview->title;
    if (preview->author.text[0]) {
        row->remark = phrase_format(tr("By %s"), preview->author.text);
        text_append(row->page.text, PHRASE_SIZE, "\n%s", row->remark.text);
    }
    gallery_add_facts(row);
}

static void describe_pack(GalleryRow *row)
{
    const FilePreview *preview = row->preview;
    row->icon = preview->picture ? NULL : "ui/ship";
    Phrase size =
        phrase_format(tr_plural("A pack of %d level", "A pack of %d levels", preview->level_count),
                      preview->level_count);
    row->remark = preview->author.text[0] ? phrase_format(tr("By %s"), preview->author.text) : size;
    row->page = phrase_format("%s\n%s", preview->title.text, size.text);
    if (preview->author.text[0]) {
        text_append(row->page.text, PHRASE_SIZE, "\n%s", row->remark.text);
    }
    text_append(row->page.text, PHRASE_SIZE, "\n\n%s", preview->description.text);
}

static void describe(const App *app, void *context, int index, GalleryRow *row)
{
    MyLevels *screen = context;
    const FolderEntry *entry = &screen->list.items[index];
    row->title = row->page = phrase_format("%s", entry->name);
    if (entry->type == ENTRY_FOLDER) {
        row->icon = "ui/folder";
        row->remark = phrase_format(tr("A folder"));
        return;
    }
    row->preview = previews_find(screen->gallery.previews, entry->path);
    if (row->preview && row->preview->is_broken) {
        gallery_add_facts(row);
    } else if (row->preview && entry->type == ENTRY_LEVEL) {
        describe_level(app, entry, row);
    } else if (row->preview) {
        describe_pack(row);
    }
}

static bool is_at_top(const App *app, const MyLevels *screen)
{
    return strcmp(screen->folder, app->paths.user_levels) == 0;
}

// Any folder that is not among the player's levels stands for their top. Puts the cursor on `path`
// if that is there, or else on `row`. Both may point into what is shown.
static void show_folder(App *app, MyLevels *screen, const char *folder, const char *path, int row)
{
    const char *top = app->paths.user_levels;
    char shown[FILE_PATH_SIZE];
    text_copy(shown, sizeof shown, folder[0] && path_is_inside(folder, top) ? folder : top);
    FolderList list = library_list(&app->paths, shown);
    for (int i = 0; i < list.count; i++) {
        row = strcmp(list.items[i].path, path) == 0 ? i : row;
    }
    folder_list_free(&screen->list);
    screen->list = list;
    text_copy(screen->folder, sizeof screen->folder, shown);
    gallery_set_rows(&screen->gallery, list.count, row);
    screen->gallery.buttons.cursor = screen->deletion_count > 0 ? UNDO : NEW;
}

static void show_path(App *app, MyLevels *screen, const char *path)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, path);
    show_folder(app, screen, folder, path, 0);
}

static void update(App *app, void *state)
{
    (void)app;
    MyLevels *screen = state;
    const FolderEntry *entry = chosen(screen);
    bool is_folder = entry && entry->type == ENTRY_FOLDER;
    MenuItem *buttons = screen->buttons;
    buttons[PLAY] =
        (MenuItem){is_folder ? TR_NOOP("Open") : TR_NOOP("Play"), .is_disabled = !entry};
    buttons[EDIT] = (MenuItem){TR_NOOP("Edit"),
                               .is_disabled = !entry || is_folder || entry->type == ENTRY_ARCHIVE};
    buttons[RENAME] = (MenuItem){TR_NOOP("Rename"), .is_disabled = !entry};
    buttons[DELETE] =
        (MenuItem){TR_NOOP("Delete"), TR_NOOP("Undo brings it back."), .is_disabled = !entry};
    buttons[UNDO] = (MenuItem){TR_NOOP("Undo"), TR_NOOP("Bring back what was deleted last."),
                               .is_disabled = screen->deletion_count == 0};
    buttons[NEW] = (MenuItem){TR_NOOP("New"), .help = TR_NOOP("Make a level in the editor.")};
    buttons[PICK] =
        (MenuItem){TR_NOOP("Add"), .help = TR_NOOP("Open a pack or a level from this device.")};
    buttons[screen->gallery.buttons.count - 1] = (MenuItem){.label = TR_NOOP("Back")};
    previews_update(screen->gallery.previews);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)error;
    MyLevels *screen = state;
    screen->gallery = (Gallery){
        .buttons = {.items = screen->buttons, .count = host_is_page() ? BUTTON_TOTAL : BACK},
        .describe = describe,
        .context = screen};
    gallery_open(&screen->gallery, &app->paths);
    show_path(app, screen, arguments.path);
    update(app, screen);
    sounds_enter_menus(&app->sounds);
    return true;
}

// The editor may have changed anything.
static void resume(App *app, void *state)
{
    MyLevels *screen = state;
    previews_forget(screen->gallery.previews);
    show_folder(app, screen, screen->folder, chosen(screen) ? chosen(screen)->path : "",
                screen->gallery.list.cursor);
    sounds_enter_menus(&app->sounds);
}

static void leave(App *app, void *state)
{
    (void)app;
    MyLevels *screen = state;
    gallery_free(&screen->gallery);
    folder_list_free(&screen->list);
    free(screen->deletions);
}

static void open_chosen(App *app, MyLevels *screen, const FolderEntry *entry)
{
    if (entry->type == ENTRY_FOLDER) {
        show_folder(app, screen, entry->path, "", 0);
    } else if (entry->type == ENTRY_LEVEL) {
        app_travel(app, SCREEN_PLAY, (ScreenArguments){entry->path, SCREEN_MY_LEVELS});
    } else {
        app_travel(app, SCREEN_OPEN_PACK, (ScreenArguments){.path = entry->path});
    }
}

// A pack opens at its first level.
static void edit_chosen(App *app, const FolderEntry *entry)
{
    char path[FILE_PATH_SIZE];
    Error error;
    text_copy(path, sizeof path, entry->path);
    if (entry->type == ENTRY_PACK) {
        Pack *pack = pack_read(entry->path, NULL, &error);
        if (!pack) {
            messages_report(&app->messages, &error);
            return;
        }
        pack_path(pack, pack->level_count > 0 ? pack->levels[0].file : "level.tmj", path);
        pack_destroy(pack);
    }
    app_push(app, SCREEN_EDITOR, (ScreenArguments){.path = path});
}

static void delete_chosen(App *app, MyLevels *screen, const FolderEntry *entry)
{
    Error error;
    screen->deletions = memory_grow(screen->deletions, &screen->deletion_capacity,
                                    screen->deletion_count + 1, sizeof(Trashed));
    if (!trash_put(&app->paths, entry->path, &screen->deletions[screen->deletion_count], &error)) {
        messages_report(&app->messages, &error);
        return;
    }
    screen->deletion_count++;
    messages_notify(&app->messages, "Deleted %s. Undo brings it back.", entry->name);
    show_folder(app, screen, screen->folder, "", screen->gallery.list.cursor);
    gallery_focus_buttons(&screen->gallery, UNDO); // so that a second press deletes nothing more
}

static void undo(App *app, MyLevels *screen)
{
    const Trashed *deletion = &screen->deletions[screen->deletion_count - 1];
    Error error;
    if (!trash_restore(deletion, &error)) {
        messages_report(&app->messages, &error);
        return;
    }
    screen->deletion_count--;
    previews_forget(screen->gallery.previews);
    show_path(app, screen, deletion->home);
}

static void rename_chosen(App *app, MyLevels *screen)
{
    NameBox *box = &screen->name_box;
    char path[FILE_PATH_SIZE];
    if (library_rename(&app->paths, &app->profile, chosen(screen), box->field.text, path,
                       &box->complaint)) {
        box->is_open = false;
        previews_forget(screen->gallery.previews);
        show_path(app, screen, path);
    }
}

static void go_back(App *app, MyLevels *screen)
{
    if (is_at_top(app, screen)) {
        app_pop(app);
    } else {
        show_path(app, screen, screen->folder);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    MyLevels *screen = state;
    if (screen->name_box.is_open) {
        if (name_box_handle(&screen->name_box, &app->menus, event)) {
            rename_chosen(app, screen);
        }
        return;
    }
    int pressed = gallery_handle(&screen->gallery, &app->menus, event);
    const FolderEntry *entry = chosen(screen);
    if (pressed == screen->gallery.buttons.count - 1 || pressed == GALLERY_BACK) {
        go_back(app, screen);
    } else if (pressed == NEW) {
        app_push(app, SCREEN_EDITOR, (ScreenArguments){0});
    } else if (pressed == PICK) {
        host_pick_file(PACK_ENDING "|.tmj|.tmx|.replay");
    } else if (pressed == UNDO) {
        undo(app, screen);
    } else if (!entry) {
        return;
    } else if (pressed == GALLERY_OPEN && entry->type != ENTRY_FOLDER && event->gesture.menu) {
        gallery_focus_buttons(&screen->gallery, PLAY);
    } else if (pressed == PLAY || pressed == GALLERY_OPEN) {
        open_chosen(app, screen, entry);
    } else if (pressed == EDIT) {
        edit_chosen(app, entry);
    } else if (pressed == RENAME) {
        name_box_open(&screen->name_box, entry->name);
    } else if (pressed == DELETE) {
        delete_chosen(app, screen, entry);
    }
    update(app, screen); // the next event may come before the next frame
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    MyLevels *screen = state;
    const Menu *buttons = &screen->gallery.buttons;
    Phrase advice = phrase_format(tr("There are no levels here yet.\n\nMake one, drop a pack "
                                     "(.squall) on this window, or put "
                                     "Tiled maps (.tmj) in\n%s"),
                                  screen->folder);
    if (host_is_page()) {
        advice = phrase_format("%s", tr("There are no levels here yet.\n\nMake one, choose Add, or "
                                        "drop a pack (.squall) on this page."));
    }
    gallery_draw(&screen->gallery, app, canvas,
                 is_at_top(app, screen) ? tr("My levels") : path_name(screen->folder), advice.text);
    if (screen->name_box.is_open) {
        name_box_draw(&screen->name_box, &app->menus, canvas, tr("Rename"));
        return;
    }
    const char *help = menu_help(buttons);
    menu_draw_footer(&app->menus, canvas, help ? help : screen->folder,
                     buttons->is_idle ? tr("{→} Buttons   {accept} Choose   {back} Back")
                                      : MENU_PROMPTS);
}

static bool is_typing(const void *state)
{
    const MyLevels *screen = state;
    return screen->name_box.is_open;
}

const Screen my_levels_screen = {
    .name = "my_levels",
    .state_size = sizeof(MyLevels),
    .enter = enter,
    .leave = leave,
    .resume = resume,
    .event = handle_event,
    .update = update,
    .draw = draw,
    .is_typing = is_typing,
};
