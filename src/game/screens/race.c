// Where a race is chosen, and its splits are shown. It stays open beneath the race's levels.
// Arguments: `path` is the pack, or one of its levels.
#include "race.h"

#include "gap_tag.h"
#include "level_card.h"
#include "squall/base/language.h"
#include "squall/game/journey.h"

enum {
    COURSE,
    START,
    BACK,
    CHOICE_COUNT,
};

// In px.
enum {
    BOARD_WIDTH = 580,
    MENU_WIDTH = 220,
    PADDING = 8,
    LINE_PITCH = 11,
    TIME_WIDTH = 62,
};

enum {
    LINES_SHOWN = 10 // in each of two columns
};

typedef struct {
    Campaign campaign;
    Previews *previews;
    int island; // or PACK_NONE for them all
    Race race;
    Phrase titles[PACK_LEVEL_LIMIT];
    uint64_t hashes[PACK_LEVEL_LIMIT];
    int known; // how many of those have been read
    bool is_running;
    MenuItem items[CHOICE_COUNT];
    Menu menu;
} RaceScreen;

static void choose(RaceScreen *screen, int island)
{
    screen->island = island;
    screen->known = 0;
    race_plan(&screen->race, &screen->campaign, island);
}

static void describe_choices(RaceScreen *screen)
{
    const Pack *pack = screen->campaign.pack;
    bool is_open = race_is_open(&screen->race, &screen->campaign);
    MenuItem *items = screen->items;
    items[COURSE] =
        (MenuItem){TR_NOOP("Course"), TR_NOOP("Race over one island, or over them all."),
                   ITEM_CHOICE, .is_disabled = pack->island_count < 2};
    text_copy(items[COURSE].value, MENU_VALUE_SIZE,
              screen->island == PACK_NONE
                  ? tr("Every level")
                  : wording_show(&screen->campaign.wording, pack->islands[screen->island].title));
    items[START] = (MenuItem){TR_NOOP("Start"),
                              is_open ? TR_NOOP("One level after another, against one clock.")
                                      : TR_NOOP("Reach the last level of this course to race it."),
                              .is_disabled = !is_open || screen->known < screen->race.count};
    items[BACK] = (MenuItem){.label = TR_NOOP("Back")};
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    RaceScreen *screen = state;
    Campaign *campaign = &screen->campaign;
    if (!campaign_open(campaign, &app->paths, &app->profile.save, arguments.path, error)) {
        return false;
    }
    screen->previews = previews_create(&app->paths, PREVIEW_FACTS);
    screen->menu = (Menu){screen->items, CHOICE_COUNT, .cursor = START};
    choose(screen, PACK_NONE);
    if (!race_is_open(&screen->race, campaign) && campaign->pack->island_count > 0) {
        choose(screen, 0);
    }
    describe_choices(screen);
    sounds_enter_menus(&app->sounds);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    RaceScreen *screen = state;
    previews_destroy(screen->previews);
    campaign_close(&screen->campaign);
}

static void open_level(App *app, const RaceScreen *screen)
{
    char path[FILE_PATH_SIZE];
    campaign_level_path(&screen->campaign, screen->race.levels[screen->race.won], path);
    app_push(app, SCREEN_PLAY, (ScreenArguments){path, SCREEN_RACE});
}

Race *race_screen_race(const App *app)
{
    RaceScreen *screen = app_screen_state(app, SCREEN_RACE);
    return &screen->race;
}

void race_screen_go_on(App *app)
{
    RaceScreen *screen = app_screen_state(app, SCREEN_RACE);
    app_pop(app);
    if (!race_is_over(&screen->race)) {
        open_level(app, screen);
    }
}

static void begin(const App *app, RaceScreen *screen)
{
    race_begin(&screen->race, &screen->campaign, screen->hashes);
    race_note_crew(&screen->race, &app->profile.save, seats_count(&app->controls.seats));
}

// A level that cannot be read says why when the race comes to it.
static void read_levels(const App *app, RaceScreen *screen)
{
    Race *race = &screen->race;
    while (screen->known < race->count) {
        char path[FILE_PATH_SIZE];
        int level = race->levels[screen->known];
        const FilePreview *preview =
            previews_find(screen->previews, campaign_level_path(&screen->campaign, level, path));
        if (!preview) {
            break;
        }
        screen->titles[screen->known] = level_card_title(&screen->campaign, level, preview);
        screen->hashes[screen->known++] = preview->level_hash;
        if (screen->known == race->count) {
            begin(app, screen);
        }
    }
    previews_update(screen->previews);
}

// It is on top again when a race has ended, however it did.
static void update(App *app, void *state)
{
    RaceScreen *screen = state;
    if (screen->is_running && app_is_on_top(app, screen) && app->stack.change_count == 0) {
        screen->is_running = false;
        sounds_enter_menus(&app->sounds);
    }
    read_levels(app, screen);
    describe_choices(screen);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    RaceScreen *screen = state;
    MenuChoice choice = menu_handle(&app->menus, &screen->menu, event);
    if (choice.goes_back || choice.item == BACK) {
        app_go(app, journey_to_chart(&screen->campaign, PACK_NONE));
    } else if (choice.item == COURSE) {
        int courses = screen->campaign.pack->island_count + 1;
        choose(screen, (screen->island + 1 + choice.step + courses) % courses - 1);
    } else if (choice.item == START && !screen->is_running) {
        begin(app, screen);
        screen->is_running = true;
        open_level(app, screen);
    }
}

static void draw_time(Canvas *canvas, const Art *art, const char *text, int right, int y,
                      Color color)
{
    font_draw(canvas, art->text, text, right, y, (TextStyle){color, .align = ALIGN_RIGHT});
}

// A level that this race has won shows its split and gap; any other, the best split.
static void draw_split(const RaceScreen *screen, Canvas *canvas, const Art *art, int index,
                       Rect line)
{
    const Race *race = &screen->race;
    char time[TIME_TEXT_SIZE] = "–";
    bool is_won = index < race->won;
    int ticks = is_won ? race->splits[index] : race->best[index];
    font_draw(canvas, art->text, screen->titles[index].text, line.x, line.y,
              (TextStyle){COLOR_WHITE, .limit = line.w - 2 * TIME_WIDTH});
    draw_time(canvas, art, ticks > 0 ? text_from_ticks(time, ticks) : time, line.x + line.w, line.y,
              is_won ? COLOR_WHITE : COLOR_MIST);
    int gap = 0;
    if (race_gap(race, index, &gap)) {
        draw_time(canvas, art, gap_text(gap).text, line.x + line.w - TIME_WIDTH, line.y,
                  gap_color(gap));
    }
}

// A course too long for the sheet shows its end.
static void draw_splits(const RaceScreen *screen, Canvas *canvas, const Art *art, Rect sheet)
{
    widget_panel(canvas, art, PANEL_SLATE, sheet);
    int count = screen->race.count;
    int first = int_max(count - 2 * LINES_SHOWN, 0);
    int columns = count > LINES_SHOWN ? 2 : 1;
    int width = sheet.w / 2 - 2 * PADDING;
    for (int i = first; i < screen->known; i++) {
        int column = (i - first) / LINES_SHOWN;
        int middle = sheet.x + sheet.w * (2 * column + 1) / (2 * columns);
        draw_split(screen, canvas, art, i,
                   (Rect){middle - width / 2,
                          sheet.y + PADDING + (i - first) % LINES_SHOWN * LINE_PITCH, width, 0});
    }
}

static Phrase verdict_of(const Race *race)
{
    char time[TIME_TEXT_SIZE];
    int best = race->count > 0 ? race->best[race->count - 1] : 0;
    if (race->count == 0 || !race_is_over(race)) {
        return best > 0 ? phrase_format(tr("Your best is %s."), text_from_ticks(time, best))
                        : phrase_format(tr("You have set no time on this course."));
    }
    text_from_ticks(time, race_clock(race));
    if (!race->is_fair) {
        return phrase_format(tr("%s, with the console or the time tools, so it is no record."),
                             time);
    }
    return best == 0 || race_clock(race) < best ? phrase_format(tr("%s: a new best!"), time)
                                                : phrase_format(tr("You finished in %s."), time);
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    RaceScreen *screen = state;
    int sheet_height = LINES_SHOWN * LINE_PITCH + 2 * PADDING;
    app_draw_menu_scene(app, canvas);
    Phrase heading = screen->race.crew > 1
                         ? phrase_format(tr("Race for a crew of %d"), screen->race.crew)
                         : phrase_format(tr("Race"));
    Rect board = menu_draw_board(&app->menus, canvas, heading.text, BOARD_WIDTH,
                                 sheet_height + (CHOICE_COUNT + 1) * MENU_PITCH);
    draw_splits(screen, canvas, &app->art, (Rect){board.x, board.y, board.w, sheet_height});
    if (screen->known == screen->race.count) {
        font_draw(canvas, app->art.text, verdict_of(&screen->race).text, board.x + board.w / 2,
                  board.y + sheet_height + PADDING / 2,
                  (TextStyle){COLOR_FLAME, ALIGN_CENTRE, .shadow = true});
    }
    screen->menu.area =
        (Rect){board.x + (board.w - MENU_WIDTH) / 2, board.y + sheet_height + MENU_PITCH,
               MENU_WIDTH, CHOICE_COUNT * MENU_PITCH};
    menu_draw(&app->menus, &screen->menu, canvas);
    menu_draw_footer(&app->menus, canvas, menu_help(&screen->menu), MENU_PROMPTS);
}

const Screen race_screen = {
    .name = "race",
    .state_size = sizeof(RaceScreen),
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .update = update,
    .draw = draw,
};
