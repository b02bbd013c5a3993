// Where the levels of a pack that has no chart are chosen. Arguments: `path` is the pack, or the
// level just left, and `number` is 1 to move on from that to the next.
#include "gallery.h"
#include "level_card.h"
#include "squall/base/language.h"
#include "squall/game/journey.h"
#include "squall/game/library.h"

enum {
    PLAY,
    TIMES,
    RACE,
    EDIT_OR_KEEP,
    BACK,
    BUTTON_TOTAL,
};

enum {
    HUB_ROW = PACK_NONE // in place of a level
};

typedef struct {
    Gallery gallery;
    Campaign campaign;
    int levels[PACK_LEVEL_LIMIT + 1]; // of the rows
    bool is_open[PACK_LEVEL_LIMIT];
    bool can_keep;
    MenuItem buttons[BUTTON_TOTAL];
} LevelListScreen;

static void describe_level(LevelListScreen *screen, int level, GalleryRow *row)
{
    const Campaign *campaign = &screen->campaign;
    int island = campaign->pack->levels[level].island;
    row->title = level_card_title(campaign, level, row->preview);
    row->page = row->title;
    if (island != PACK_NONE) {
        text_append(row->page.text, PHRASE_SIZE, "\n%s",
                    wording_show(&campaign->wording, campaign->pack->islands[island].title));
    }
    if (!screen->is_open[level]) {
        row->icon = "ui/lock";
        row->remark = phrase_format(tr("Locked"));
        text_append(row->page.text, PHRASE_SIZE, "\n%s", level_card_lock(campaign, level).text);
        return;
    }
    char time[TIME_TEXT_SIZE];
    row->record = level_card_record(campaign, level, row->preview);
    row->remark = row->record.ticks > 0
                      ? phrase_format(tr("Won in %s"), text_from_ticks(time, row->record.ticks))
                      : phrase_format("%s", row->record.is_done ? tr("Won") : tr("Not yet won"));
    gallery_add_facts(row);
    text_append(row->page.text, PHRASE_SIZE, "\n%s",
                level_card_earlier_time(campaign, level, row->preview).text);
}

static void describe(const App *app, void *context, int index, GalleryRow *row)
{
    (void)app;
    LevelListScreen *screen = context;
    char path[FILE_PATH_SIZE];
    int level = screen->levels[index];
    row->preview = previews_find(screen->gallery.previews,
                                 campaign_level_path(&screen->campaign, level, path));
    if (level != HUB_ROW) {
        describe_level(screen, level, row);
    } else if (row->preview) {
        row->title = row->preview->title.text[0] ? row->preview->title : phrase_format(tr("Home"));
        row->remark = phrase_format(tr("A place to walk about in"));
        row->page = row->title;
    }
}

static void list_levels(LevelListScreen *screen, int chosen)
{
    const Campaign *campaign = &screen->campaign;
    int count = 0;
    int cursor = 0;
    if (campaign_hub_is_open(campaign)) {
        screen->levels[count++] = HUB_ROW;
    }
    for (int i = 0; i < campaign->pack->level_count; i++) {
        if (!campaign_is_hub(campaign, i)) {
            cursor = i == chosen ? count : cursor;
            screen->levels[count++] = i;
        }
    }
    campaign_find_open(campaign, screen->is_open);
    gallery_set_rows(&screen->gallery, count, cursor);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    LevelListScreen *screen = state;
    Campaign *campaign = &screen->campaign;
    if (!campaign_open(campaign, &app->paths, &app->profile.save, arguments.path, error)) {
        return false;
    }
    screen->gallery = (Gallery){.buttons = {.items = screen->buttons, .count = BUTTON_TOTAL},
                                .describe = describe,
                                .context = screen};
    gallery_open(&screen->gallery, &app->paths);
    int left = pack_level_at(campaign->pack, arguments.path);
    int next = arguments.number && left != PACK_NONE ? campaign_next(campaign, left) : left;
    list_levels(screen, next == PACK_NONE ? campaign_current(campaign) : next);
    screen->can_keep = library_can_keep(&app->paths, campaign->pack->folder);
    sounds_enter_menus(&app->sounds);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    LevelListScreen *screen = state;
    gallery_free(&screen->gallery);
    campaign_close(&screen->campaign);
}

static void resume(App *app, void *state)
{
    LevelListScreen *screen = state;
    screen->can_keep = library_can_keep(&app->paths, screen->campaign.pack->folder);
    previews_forget(screen->gallery.previews);
    sounds_enter_menus(&app->sounds);
}

static void update(App *app, void *state)
{
    (void)app;
    LevelListScreen *screen = state;
    bool has_rows = screen->gallery.list.count > 0;
    int level = screen->levels[screen->gallery.list.cursor];
    bool is_open = has_rows && (level == HUB_ROW || screen->is_open[level]);
    screen->buttons[PLAY] = (MenuItem){TR_NOOP("Play"), .is_disabled = !is_open};
    screen->buttons[TIMES] =
        (MenuItem){TR_NOOP("Times"), .is_disabled = !is_open || level == HUB_ROW};
    screen->buttons[RACE] = (MenuItem){TR_NOOP("Race"), .is_disabled = !has_rows};
    screen->buttons[EDIT_OR_KEEP] = screen->can_keep
                                        ? (MenuItem){.label = TR_NOOP("Keep this pack")}
                                        : (MenuItem){TR_NOOP("Edit"), .is_disabled = !has_rows};
    screen->buttons[BACK] = (MenuItem){.label = TR_NOOP("Back")};
    previews_update(screen->gallery.previews);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    LevelListScreen *screen = state;
    const Campaign *campaign = &screen->campaign;
    int pressed = gallery_handle(&screen->gallery, &app->menus, event);
    int level = screen->levels[screen->gallery.list.cursor];
    char path[FILE_PATH_SIZE];
    if (pressed == BACK || pressed == GALLERY_BACK) {
        app_go(app, journey_leave(campaign));
    } else if (pressed == EDIT_OR_KEEP && screen->can_keep) {
        app_push(app, SCREEN_KEEP, (ScreenArguments){.path = campaign->pack->folder});
    } else if (pressed == GALLERY_NOTHING || screen->gallery.list.count == 0) {
        return;
    } else if (pressed == RACE) {
        app_travel(app, SCREEN_RACE, (ScreenArguments){.path = campaign->pack->folder});
    } else if (pressed == EDIT_OR_KEEP || pressed == TIMES) {
        app_push(app, pressed == TIMES ? SCREEN_TIMES : SCREEN_EDITOR,
                 (ScreenArguments){.path = campaign_level_path(campaign, level, path)});
    } else if (level == HUB_ROW) {
        app_go(app, journey_to_hub(campaign));
    } else if (screen->is_open[level]) {
        app_go(app, journey_to_level(campaign, level));
    } else {
        sounds_play_cue(&app->sounds, CUE_MENU_DENY);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    LevelListScreen *screen = state;
    const Pack *pack = screen->campaign.pack;
    gallery_draw(&screen->gallery, app, canvas,
                 wording_show(&screen->campaign.wording, pack->title),
                 tr("This pack has no levels yet."));
    Phrase author = pack->author[0] ? phrase_format(tr("By %s"), pack->author) : (Phrase){0};
    menu_draw_footer(&app->menus, canvas, profile_warning(&app->profile, author.text),
                     tr("{→} Buttons   {accept} Choose   {back} Back"));
}

const Screen level_list_screen = {
    .name = "level_list",
    .state_size = sizeof(LevelListScreen),
    .enter = enter,
    .leave = leave,
    .resume = resume,
    .event = handle_event,
    .update = update,
    .draw = draw,
};
