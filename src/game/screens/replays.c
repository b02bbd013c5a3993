// The runs kept in the user folder, newest first. Arguments: none.
#include <stdio.h>

#include "gallery.h"
#include "squall/base/language.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/saved_runs.h"

enum {
    WATCH,
    RACE,
    BACK,
    BUTTON_TOTAL,
};

typedef struct {
    Gallery gallery;
    LevelList files; // by name, which begins with the date
    MenuItem buttons[BUTTON_TOTAL];
} Replays;

static const LevelEntry *file_of(const Replays *replays, int index)
{
    return &replays->files.items[replays->files.count - 1 - index];
}

// The game's own names begin with the day and the time. Any other is shown as it is.
static Phrase origin_of(const LevelEntry *file)
{
    char day[sizeof "2000-01-31"];
    char clock[sizeof "235959"];
    int end = 0;
    sscanf(file->name, "%10[0-9-]-%6[0-9]-%n", day, clock, &end);
    return end == sizeof day + sizeof clock
               ? phrase_format(tr("Played on %s at %.2s:%.2s"), day, clock, clock + 2)
               : phrase_format("%s", file->name);
}

static Phrase outcome_of(const FilePreview *run)
{
    char time[TIME_TEXT_SIZE];
    if (run->is_scored) {
        return phrase_format(tr("Score %d"), run->score);
    }
    return phrase_format(run->is_won ? tr("Won in %s") : tr("Left after %s"),
                         text_from_ticks(time, run->ticks));
}

static void describe(const App *app, void *context, int index, GalleryRow *row)
{
    (void)app;
    Replays *replays = context;
    const LevelEntry *file = file_of(replays, index);
    const FilePreview *run = previews_find(replays->gallery.previews, file->path);
    row->preview = run;
    row->title = phrase_format("%s", file->name);
    if (!run || run->is_broken) {
        gallery_add_facts(row);
        return;
    }
    row->title = run->title;
    row->remark = outcome_of(run);
    row->page = phrase_format(tr("%s\n%s\nMishaps: %d\n%s"), run->title.text, row->remark.text,
                              run->deaths, origin_of(file).text);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    (void)error;
    Replays *replays = state;
    replays->files = saved_runs_list(&app->paths);

    bool is_empty = replays->files.count == 0;
    replays->buttons[WATCH] = (MenuItem){TR_NOOP("Watch"), .is_disabled = is_empty};
    replays->buttons[RACE] = (MenuItem){TR_NOOP("Race its ghost"), .is_disabled = is_empty};
    replays->buttons[BACK] = (MenuItem){.label = TR_NOOP("Back")};
    replays->gallery = (Gallery){
        .buttons = {replays->buttons, BUTTON_TOTAL, .cursor = is_empty ? BACK : WATCH},
        .describe = describe,
        .context = replays,
    };
    gallery_open(&replays->gallery, &app->paths);
    gallery_set_rows(&replays->gallery, replays->files.count, 0);
    sounds_enter_menus(&app->sounds);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Replays *replays = state;
    gallery_free(&replays->gallery);
    level_list_free(&replays->files);
}

static void resume(App *app, void *state)
{
    (void)state;
    sounds_enter_menus(&app->sounds);
}

static void update(App *app, void *state)
{
    (void)app;
    Replays *replays = state;
    previews_update(replays->gallery.previews);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Replays *replays = state;
    int pressed = gallery_handle(&replays->gallery, &app->menus, event);
    if (pressed == BACK || pressed == GALLERY_BACK) {
        app_pop(app);
    } else if (pressed != GALLERY_NOTHING && replays->files.count > 0) {
        const char *path = file_of(replays, replays->gallery.list.cursor)->path;
        if (pressed == RACE) {
            app_travel(app, SCREEN_PLAY, (ScreenArguments){path, SCREEN_REPLAYS});
        } else {
            app_push(app, SCREEN_REPLAY, (ScreenArguments){.path = path});
        }
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Replays *replays = state;
    gallery_draw(&replays->gallery, app, canvas, tr("Replays"),
                 tr("Every run that you play is kept here, to watch, to race or to share."));
    menu_draw_footer(&app->menus, canvas, NULL, tr("{→} Buttons   {accept} Choose   {back} Back"));
}

const Screen replays_screen = {
    .name = "replays",
    .state_size = sizeof(Replays),
    .enter = enter,
    .leave = leave,
    .resume = resume,
    .event = handle_event,
    .update = update,
    .draw = draw,
};
