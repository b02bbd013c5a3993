// Offers to keep a pack that is being played from its file. Over another screen it goes back there;
// alone, it is the way out of the pack. Arguments: `path` is the pack's folder, or a file in it.
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/catalog/packs.h"
#include "squall/game/campaign.h"

enum {
    KEEP,
    DECLINE,
    CHOICE_COUNT,
};

// In px.
enum {
    BOARD_WIDTH = 300,
    PADDING = 10,
    MOST_TEXT_HEIGHT = 180,
};

typedef struct {
    Campaign campaign;
    Phrase question;
    Menu menu;
} Offer;

static const MenuItem items[CHOICE_COUNT] = {
    [KEEP] = {TR_NOOP("Keep it"),
              .help = TR_NOOP("It takes the place of any older copy of the same pack.")},
    [DECLINE] = {TR_NOOP("Not now"),
                 .help = TR_NOOP("Your progress is saved, for when you open its file again.")},
};

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Offer *offer = state;
    if (!campaign_open(&offer->campaign, &app->paths, &app->profile.save, arguments.path, error)) {
        return false;
    }
    const Pack *pack = offer->campaign.pack;
    const char *title = wording_show(&offer->campaign.wording, pack->title);
    offer->question = pack->author[0] ? phrase_format(tr("Keep “%.200s”, by %.200s, in My levels?"),
                                                      title, pack->author)
                                      : phrase_format(tr("Keep “%.200s” in My levels?"), title);
    offer->menu = (Menu){items, CHOICE_COUNT, .is_row = true};
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Offer *offer = state;
    campaign_close(&offer->campaign);
}

static void keep(App *app, const Pack *pack)
{
    AddedPack added;
    Error error;
    if (!packs_add(&app->paths, pack->folder, &added, NULL, &error)) {
        messages_report(&app->messages, &error);
        return;
    }
    if (added.edits[0]) {
        messages_notify(&app->messages, "The copy that you edited has moved to %s", added.edits);
    }
    messages_notify(&app->messages, "%.200s is in My levels", pack->title);
    if (app->stack.count > 1) {
        app_pop(app);
    } else {
        app_travel(app, SCREEN_MY_LEVELS, (ScreenArguments){.path = added.folder});
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Offer *offer = state;
    MenuChoice choice = menu_handle(&app->menus, &offer->menu, event);
    if (choice.goes_back || choice.item == DECLINE) {
        app_pop(app);
    } else if (choice.item == KEEP) {
        keep(app, offer->campaign.pack);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Offer *offer = state;
    const Font *font = app->art.text;
    TextStyle style = {COLOR_TAR, ALIGN_CENTRE, .wrap = BOARD_WIDTH - 2 * PADDING};
    int height = font_measure(font, offer->question.text, style.wrap).h + 2 * PADDING;
    height = int_min(height, MOST_TEXT_HEIGHT);
    app_draw_menu_backdrop(app, canvas);
    Rect board = menu_draw_board(&app->menus, canvas, tr("Keep this pack?"), BOARD_WIDTH,
                                 height + PADDING + MENU_PITCH);
    widget_panel(canvas, &app->art, PANEL_PARCHMENT, (Rect){board.x, board.y, board.w, height});
    font_draw(canvas, font, offer->question.text, board.x + board.w / 2, board.y + PADDING, style);
    offer->menu.area = (Rect){board.x, board.y + board.h - MENU_PITCH - 2, board.w, MENU_PITCH};
    menu_draw(&app->menus, &offer->menu, canvas);
    menu_draw_footer(&app->menus, canvas, menu_help(&offer->menu), MENU_PROMPTS);
}

const Screen keep_screen = {
    .name = "keep",
    .state_size = sizeof(Offer),
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .draw = draw,
};
