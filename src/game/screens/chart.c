// A pack's chart, where its levels are chosen. Arguments: `path` is the pack, the level just left,
// or "" for the game's own; `number` is 1 to travel on from there to the next level.
#include "chart_sheet.h"
#include "level_card.h"
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/game/journey.h"
#include "squall/game/library.h"

enum {
    TIMES,
    RACE,
    BACK,
    KEEP,
    BUTTON_TOTAL,
};

// In px.
enum {
    CARD_WIDTH = 380,
    CARD_HEIGHT = 44,
    CARD_RISE = 67, // from the bottom of the view
    PADDING = 10,
    ICON_PITCH = 14,
    BUTTON_WIDTH = 46,
    TALLY_PITCH = 16,
};

typedef struct {
    Campaign campaign;
    ChartSheet sheet;
    Previews *previews;
    CampaignTally tally;
    MenuItem items[BUTTON_TOTAL];
    Menu buttons;    // idle while the cursor is on the chart
    bool uses_mouse; // it was the last thing to be moved
} SeaChart;

static void leave(App *app, void *state)
{
    (void)app;
    SeaChart *chart = state;
    previews_destroy(chart->previews);
    chart_sheet_close(&chart->sheet);
    campaign_close(&chart->campaign);
}

static void resume(App *app, void *state)
{
    SeaChart *chart = state;
    bool can_keep = library_can_keep(&app->paths, chart->campaign.pack->folder);
    chart->items[TIMES] =
        (MenuItem){TR_NOOP("Times"), .help = TR_NOOP("Watch or race the best runs of this level.")};
    chart->items[RACE] = (MenuItem){
        TR_NOOP("Race"), .help = TR_NOOP("Run an island, or all of them, against the clock.")};
    chart->items[BACK] = (MenuItem){.label = TR_NOOP("Back")};
    chart->items[KEEP] =
        (MenuItem){TR_NOOP("Keep"), .help = TR_NOOP("Put this pack in My levels.")};
    chart->buttons =
        (Menu){chart->items, can_keep ? BUTTON_TOTAL : KEEP, .is_row = true, .is_idle = true};
    sounds_enter_menus(&app->sounds);
}

// Coming from no level, with `moves_on`, he comes from the hub.
static void place_hero(SeaChart *chart, int left, bool moves_on)
{
    ChartSheet *sheet = &chart->sheet;
    const Campaign *campaign = &chart->campaign;
    int current = int_max(chart_sheet_stop_of(sheet, campaign_current(campaign)), 0);
    int start = left != PACK_NONE || moves_on ? chart_sheet_stop_of(sheet, left) : NO_STOP;
    chart_sheet_place(sheet, start == NO_STOP ? current : start);
    if (moves_on) {
        int next = left == PACK_NONE ? current : chart_sheet_step(sheet, 1);
        sheet->cursor = next == NO_STOP ? sheet->cursor : next;
    }
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    SeaChart *chart = state;
    Campaign *campaign = &chart->campaign;
    if (!campaign_open(campaign, &app->paths, &app->profile.save, arguments.path, error)) {
        return false;
    }
    Warnings warnings = {0};
    chart_sheet_open(&chart->sheet, campaign, &warnings);
    if (chart->sheet.count == 0) {
        error_set(error, "%s: there are no levels to chart", campaign->pack->folder);
        leave(app, chart);
        return false;
    }
    messages_warn(&app->messages, &warnings);
    place_hero(chart, pack_level_at(campaign->pack, arguments.path), arguments.number);
    chart->previews = previews_create(&app->paths, PREVIEW_FACTS);
    chart->tally = campaign_tally(campaign, PACK_NONE);
    resume(app, chart);
    return true;
}

static const ChartStop *chosen(const SeaChart *chart)
{
    return &chart->sheet.stops[chart->sheet.cursor];
}

static const FilePreview *preview_of(const SeaChart *chart, int stop)
{
    char path[FILE_PATH_SIZE];
    return previews_find(
        chart->previews,
        campaign_level_path(&chart->campaign, chart->sheet.stops[stop].level, path));
}

// Those nearest the cursor are read first, so that a card is there before the hero is.
static void update(App *app, void *state)
{
    (void)app;
    SeaChart *chart = state;
    for (int i = 0; i < PREVIEWS_KEPT / 2; i++) {
        preview_of(chart, int_min(chart->sheet.cursor + i, chart->sheet.count - 1));
        preview_of(chart, int_max(chart->sheet.cursor - i, 0));
    }
    previews_update(chart->previews);
    chart->items[TIMES].is_disabled = !chosen(chart)->is_open || chosen(chart)->level == PACK_NONE;
}

static void move_cursor(App *app, SeaChart *chart, int stop)
{
    bool can = stop != NO_STOP && chart->sheet.stops[stop].is_in_reach;
    sounds_play_cue(&app->sounds, can ? CUE_MENU_MOVE : CUE_MENU_DENY);
    chart->sheet.cursor = can ? stop : chart->sheet.cursor;
}

static void play(App *app, const SeaChart *chart)
{
    const ChartStop *stop = chosen(chart);
    sounds_play_cue(&app->sounds, stop->is_open ? CUE_MENU_ACCEPT : CUE_MENU_DENY);
    if (stop->is_open) {
        app_go(app, stop->level == PACK_NONE ? journey_to_hub(&chart->campaign)
                                             : journey_to_level(&chart->campaign, stop->level));
    }
}

static void handle_buttons(App *app, SeaChart *chart, const ScreenEvent *event)
{
    char path[FILE_PATH_SIZE];
    MenuChoice choice = menu_handle(&app->menus, &chart->buttons, event);
    if (choice.goes_back || choice.item == BACK) {
        app_go(app, journey_leave(&chart->campaign));
    } else if (choice.item == TIMES) {
        campaign_level_path(&chart->campaign, chosen(chart)->level, path);
        app_push(app, SCREEN_TIMES, (ScreenArguments){.path = path});
    } else if (choice.item == RACE) {
        app_travel(app, SCREEN_RACE, (ScreenArguments){.path = chart->campaign.pack->folder});
    } else if (choice.item == KEEP) {
        app_push(app, SCREEN_KEEP, (ScreenArguments){.path = chart->campaign.pack->folder});
    }
}

static void handle_mouse(App *app, SeaChart *chart, const ScreenEvent *event)
{
    ChartSheet *sheet = &chart->sheet;
    bool clicks = event_clicks(event, SDL_BUTTON_LEFT);
    chart->uses_mouse = true;
    chart->buttons.is_idle = !menu_is_pointed_at(&app->menus, &chart->buttons, event);
    int stop = chart->buttons.is_idle ? chart_sheet_stop_under(sheet, event->pointer) : NO_STOP;
    if (stop != NO_STOP && stop != sheet->cursor && (clicks || sheet->stops[stop].is_in_reach)) {
        move_cursor(app, chart, stop);
    }
    if (clicks && stop == sheet->cursor) {
        play(app, chart);
    }
}

// From the top: the bonus levels, the way, and the buttons.
static void change_line(App *app, SeaChart *chart, bool goes_up)
{
    bool is_on_bonus = chosen(chart)->line == CHART_BONUS;
    int stop = chart_sheet_nearest(&chart->sheet, is_on_bonus ? CHART_WAY : CHART_BONUS);
    if (chart->buttons.is_idle && goes_up) {
        move_cursor(app, chart, stop);
    } else {
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
        chart->buttons.is_idle = goes_up;
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    SeaChart *chart = state;
    MenuAction action = event->gesture.menu;
    chart->uses_mouse &= action == MENU_NONE;
    if (event_moves_pointer(event) || event_clicks(event, SDL_BUTTON_LEFT)) {
        handle_mouse(app, chart, event);
    }
    if (action == MENU_UP || action == MENU_DOWN) {
        change_line(app, chart, action == MENU_UP);
    } else if (!chart->buttons.is_idle || action == MENU_NONE || action == MENU_BACK) {
        handle_buttons(app, chart, event);
    } else if (action == MENU_LEFT || action == MENU_RIGHT) {
        move_cursor(app, chart, chart_sheet_step(&chart->sheet, action == MENU_LEFT ? -1 : 1));
    } else {
        play(app, chart);
    }
}

static void tick(App *app, void *state)
{
    SeaChart *chart = state;
    Point pointer = app_pointer(app);
    chart_sheet_tick(&chart->sheet, chart->uses_mouse ? &pointer : NULL,
                     canvas_bounds(display_canvas(app->display)));
}

static void draw_card(const Art *art, const SeaChart *chart, Canvas *canvas, Rect area)
{
    const Campaign *campaign = &chart->campaign;
    const ChartStop *stop = chosen(chart);
    const FilePreview *preview = preview_of(chart, chart->sheet.cursor);
    widget_panel(canvas, art, PANEL_WOOD, area);
    if (!preview) {
        return;
    }
    Rect inside = rect_padded(area, -PADDING, 0);
    Phrase title = preview->title;
    Phrase line = phrase_format(tr("Walk about, and spend your doubloons."));
    Phrase earlier = {""};
    if (stop->level != PACK_NONE) {
        Record record = level_card_record(campaign, stop->level, preview);
        title = level_card_title(campaign, stop->level, preview);
        line = level_card_lock(campaign, stop->level);
        if (stop->is_open) {
            inside.w -= level_card_draw_prizes(canvas, art, record, preview->prizes, inside);
            line = level_card_times(record, preview->prizes);
            earlier = level_card_earlier_time(campaign, stop->level, preview);
        }
    }
    int top = area.y + PADDING - 2;
    font_draw(canvas, art->text, earlier.text, inside.x + inside.w - PADDING, top,
              (TextStyle){COLOR_PEARL, ALIGN_RIGHT, .shadow = true});
    int title_room = inside.w - font_width(art->text, earlier.text) - 2 * PADDING;
    font_draw(canvas, art->text, title.text, inside.x, top,
              (TextStyle){COLOR_FLAME, .shadow = true, .limit = title_room});
    TextStyle style = {COLOR_WHITE, .shadow = true, .limit = inside.w};
    font_draw(canvas, art->text, preview->is_broken ? tr("It cannot be opened.") : line.text,
              inside.x, area.y + area.h / 2 + 2, style);
}

// To the left of the card.
static void draw_tally(const Art *art, const SeaChart *chart, Canvas *canvas, Rect card)
{
    const char *const icons[] = {"ui/gem", "ui/medal_time"};
    const int totals[] = {chart->tally.gems, chart->tally.medals};
    Rect area = {card.x - BUTTON_WIDTH - PADDING - 4, card.y, BUTTON_WIDTH + PADDING, card.h};
    widget_panel(canvas, art, PANEL_WOOD, area);
    for (int i = 0; i < COUNT_OF(totals); i++) {
        Rect icon = {area.x + PADDING, area.y + area.h / 2 + (i - 1) * TALLY_PITCH, ICON_PITCH,
                     TALLY_PITCH};
        widget_icon_in(canvas, art, icons[i], icon, (Paint){0});
        widget_label(canvas, art, phrase_format("×%d", totals[i]).text, icon.x + ICON_PITCH + 3,
                     icon.y + (icon.h - font_line_height(art->text)) / 2, COLOR_WHITE);
    }
}

static const char *prompts_of(const SeaChart *chart)
{
    if (!chart->buttons.is_idle) {
        return tr("{↑} Chart   {accept} Choose   {back} Back");
    }
    if (chosen(chart)->line == CHART_BONUS) {
        return tr("{←}{→} Travel   {↑} Main levels   {↓} Buttons   {accept} Play   {back} Back");
    }
    return chart_sheet_nearest(&chart->sheet, CHART_BONUS) == NO_STOP
               ? tr("{←}{→} Travel   {↓} Buttons   {accept} Play   {back} Back")
               : tr("{←}{→} Travel   {↑} Bonus levels   {↓} Buttons   {accept} Play   {back} Back");
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    SeaChart *chart = state;
    Rect bounds = canvas_bounds(canvas);
    int buttons_width = chart->buttons.count * BUTTON_WIDTH;
    Rect card = {(bounds.w - CARD_WIDTH - buttons_width + BUTTON_WIDTH + PADDING) / 2,
                 (bounds.h + VIEW_HEIGHT) / 2 - CARD_RISE, CARD_WIDTH, CARD_HEIGHT};
    chart->buttons.area =
        (Rect){card.x + card.w + 4, card.y + (card.h - MENU_PITCH) / 2, buttons_width, MENU_PITCH};
    chart_sheet_draw(&chart->sheet, canvas, &app->art);
    draw_card(&app->art, chart, canvas, card);
    draw_tally(&app->art, chart, canvas, card);
    menu_draw(&app->menus, &chart->buttons, canvas);
    const char *help = menu_help(&chart->buttons);
    menu_draw_footer(&app->menus, canvas, profile_warning(&app->profile, help), prompts_of(chart));
}

const Screen chart_screen = {
    .name = "chart",
    .state_size = sizeof(SeaChart),
    .enter = enter,
    .leave = leave,
    .resume = resume,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
};
