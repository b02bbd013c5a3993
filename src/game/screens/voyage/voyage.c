// The Voyage's chart: where one is begun, its next island is chosen, and its score is told.
// Arguments: `number` may be VOYAGE_SHOWS_ENDING, or VOYAGE_OFFERS plus the number of a voyage.
#include "squall/app/app.h"
#include "squall/game/voyage_files.h"

#include "notices.h"
#include "offers.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"
#include "squall/platform/host.h"
#include "voyage_chart.h"

typedef enum {
    SET_SAIL,
    TODAY,
    RANDOM,
    TRADER,
    GIVE_UP,
    ANOTHER,
    LINK,
    OLD_ISLANDS,
    BACK,
    BUTTON_TOTAL,
} VoyageButton;

// What is under the chart.
typedef enum {
    PAGE_PORT,
    PAGE_CHOICE,
    PAGE_ENDING,
} VoyagePage;

// In px of the chart.
enum {
    SHEET_LEFT = 18,
    SHEET_TOP = 199,
    SHEET_HEIGHT = 113,
    BUTTONS_TOP = 317,
    BUTTON_WIDTH = 104,
};

typedef struct {
    VoyageChart chart;
    VoyagePage page;
    Dials dials;
    Offers offers;
    VoyageButton commands[BUTTON_TOTAL]; // what each of the buttons is
    MenuItem button_items[BUTTON_TOTAL];
    Menu buttons;           // idle while the cards or the dials have the focus
    VoyageCourse bound_for; // he has chosen it, and lands as soon as the ship and the island allow
    bool wants_to_give_up;
    bool has_old_islands;
    int charts_shown; // the leg's, when the mist last lifted
} VoyageScreen;

static const MenuItem items[BUTTON_TOTAL] = {
    [SET_SAIL] = {TR_NOOP("Set sail"),
                  .help = TR_NOOP("You can leave at any time, and go on from the same spot.")},
    [TODAY] = {TR_NOOP("Today"), .help = TR_NOOP("The voyage that everyone has on today's date.")},
    [RANDOM] = {TR_NOOP("Random"), .help = TR_NOOP("Spin the dials.")},
    [TRADER] = {TR_NOOP("Trader"),
                .help = TR_NOOP("Madam Markup has come alongside, with things to sell.")},
    [GIVE_UP] = {TR_NOOP("Give up"),
                 .help = TR_NOOP("End this voyage, with the points for the islands won.")},
    [ANOTHER] = {TR_NOOP("Another voyage"),
                 .help = TR_NOOP("Back to the harbour, for this number or a new one.")},
    [LINK] = {TR_NOOP("Copy link"), .help = TR_NOOP("Whoever opens it gets the same islands.")},
    [OLD_ISLANDS] = {TR_NOOP("Old islands"),
                     .help = TR_NOOP("The islands that you sailed to in release 1.0.")},
    [BACK] = {.label = TR_NOOP("Back")},
};

static void add_button(VoyageScreen *screen, VoyageButton command, bool is_enabled)
{
    int index = screen->buttons.count++;
    screen->commands[index] = command;
    screen->button_items[index] = items[command];
    screen->button_items[index].is_disabled = !is_enabled;
}

static void describe_buttons(VoyageScreen *screen, const VoyageLog *log)
{
    screen->buttons.count = 0;
    if (screen->page == PAGE_PORT) {
        add_button(screen, SET_SAIL, true);
        add_button(screen, TODAY, true);
        add_button(screen, RANDOM, true);
    } else if (screen->page == PAGE_CHOICE) {
        add_button(screen, TRADER, log->stage == VOYAGE_AT_SEA);
        add_button(screen, GIVE_UP, true);
    } else {
        add_button(screen, ANOTHER, true);
    }
    if (screen->wants_to_give_up) {
        screen->button_items[screen->buttons.count - 1] =
            (MenuItem){TR_NOOP("Really give up"),
                       .help = TR_NOOP("Your doubloons will go down with the ship.")};
    }
    if (host_is_page()) {
        add_button(screen, LINK, true);
    }
    if (screen->has_old_islands) {
        add_button(screen, OLD_ISLANDS, true);
    }
    add_button(screen, BACK, true);
}

static void turn_to(VoyageScreen *screen, VoyagePage page, const VoyageLog *log)
{
    VoyageCourse taken = page == PAGE_CHOICE ? log->legs[log->won].course : COURSE_NONE;
    screen->page = page;
    screen->wants_to_give_up = false;
    screen->buttons = (Menu){screen->button_items, .is_row = true, .is_idle = page == PAGE_CHOICE};
    screen->chart.mist_ticks = 0;
    offers_clear(&screen->offers);
    offers_consider(&screen->offers, taken);
    describe_buttons(screen, log);
}

// The port shows no voyage, though the last one stays in the log until the next begins.
static const VoyageLog *log_shown(const App *app, VoyagePage page)
{
    static const VoyageLog none;
    return page == PAGE_PORT ? &none : &app->profile.voyage;
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    VoyageScreen *screen = state;
    const VoyageLog *log = &app->profile.voyage;
    bool has_ended = arguments.number == VOYAGE_SHOWS_ENDING && log->stage != VOYAGE_NONE;
    VoyagePage page = has_ended ? PAGE_ENDING : PAGE_PORT;
    page = voyage_is_under_way(log) ? PAGE_CHOICE : page;
    if (!voyage_chart_open(&screen->chart, &app->art, log_shown(app, page), error)) {
        return false;
    }
    screen->dials.number = page == PAGE_PORT ? voyage_today() : log->number;
    if (arguments.number >= VOYAGE_OFFERS) {
        screen->dials.number = arguments.number - VOYAGE_OFFERS;
    }
    if (page == PAGE_CHOICE && screen->dials.number != log->number) {
        messages_notify(&app->messages, "Voyage %d must wait until this one is over.",
                        screen->dials.number);
    }
    Listing old_islands = voyage_files_list_released(&app->paths);
    screen->has_old_islands = old_islands.count > 0;
    listing_free(&old_islands);
    turn_to(screen, page, log);
    sounds_enter_menus(&app->sounds);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    VoyageScreen *screen = state;
    offers_clear(&screen->offers);
    voyage_chart_close(&screen->chart);
}

static void update(App *app, void *state)
{
    VoyageScreen *screen = state;
    const VoyageLog *log = &app->profile.voyage;
    if (screen->page != PAGE_CHOICE) {
        return;
    }
    offers_update(&screen->offers, log, &app->paths, &app->messages);
    if (!offers_allow(&screen->offers, screen->bound_for)) {
        screen->bound_for = COURSE_NONE;
    }
    if (screen->charts_shown != log->legs[log->won].charts) {
        screen->charts_shown = log->legs[log->won].charts;
        screen->chart.mist_ticks = 0;
    }
}

static void land(App *app, VoyageScreen *screen, IslandSurvey *survey)
{
    VoyageLog *log = &app->profile.voyage;
    char path[FILE_PATH_SIZE];
    Error error;
    VoyageCourse course = screen->bound_for;
    WorkerStatus status = survey_write(survey, log, path, &error);
    if (status == WORKER_BUSY) {
        return;
    }
    screen->bound_for = COURSE_NONE;
    if (status == WORKER_FAILED) {
        messages_report(&app->messages, &error);
        return;
    }
    voyage_files_prune(&app->paths, path, ISLANDS_KEPT);
    if (log->stage == VOYAGE_AT_SEA) {
        voyage_land(log, course);
        voyage_keep(&app->profile);
    }
    app_travel(app, SCREEN_PLAY, (ScreenArguments){path, SCREEN_VOYAGE});
}

static void tick(App *app, void *state)
{
    VoyageScreen *screen = state;
    const VoyageLog *log = log_shown(app, screen->page);
    VoyageCourse course =
        log->stage == VOYAGE_ASHORE ? log->legs[log->won].course : screen->bound_for;
    bool is_there = voyage_chart_tick(&screen->chart, log, course);
    IslandSurvey *survey = offers_survey(&screen->offers, course);
    if (screen->bound_for != COURSE_NONE && is_there && survey_island(survey)) {
        land(app, screen, survey);
    }
}

static void obey(App *app, VoyageScreen *screen, VoyageButton command)
{
    VoyageLog *log = &app->profile.voyage;
    switch (command) {
    case SET_SAIL:
        *log = voyage_begin(screen->dials.number);
        voyage_keep(&app->profile);
        turn_to(screen, PAGE_CHOICE, log);
        break;
    case TODAY:
        screen->dials.number = voyage_today();
        break;
    case RANDOM:
        screen->dials.number =
            (int)(hash_add((uint64_t)system_calendar_time(), app->now) % VOYAGE_NUMBERS);
        break;
    case TRADER:
        app_push(app, SCREEN_TRADER, (ScreenArguments){0});
        break;
    case GIVE_UP:
        screen->wants_to_give_up = !screen->wants_to_give_up;
        if (!screen->wants_to_give_up) {
            voyage_lose(log);
            voyage_keep(&app->profile);
            turn_to(screen, PAGE_ENDING, log);
        }
        break;
    case ANOTHER:
        turn_to(screen, PAGE_PORT, log);
        voyage_chart_return(&screen->chart);
        break;
    case LINK:
        host_copy_voyage_link(screen->page == PAGE_PORT ? screen->dials.number : log->number);
        break;
    case OLD_ISLANDS:
        app_travel(app, SCREEN_OLD_ISLANDS, (ScreenArguments){0});
        break;
    default:
        app_go(app, app->home);
        break;
    }
}

// An island on the chart is as good as its card. Returns whether the event was used.
static bool point_at_island(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    VoyageCourse course =
        voyage_chart_course_at(&screen->chart, &app->profile.voyage, event->pointer);
    bool clicks = event_clicks(event, SDL_BUTTON_LEFT);
    if (course == COURSE_NONE || !(clicks || event_moves_pointer(event)) ||
        !offers_allow(&screen->offers, course)) {
        return false;
    }
    if (clicks || course != offers_considered(&screen->offers)) {
        sounds_play_cue(&app->sounds, clicks ? CUE_MENU_ACCEPT : CUE_MENU_MOVE);
    }
    screen->buttons.is_idle = true;
    offers_consider(&screen->offers, course);
    screen->bound_for = clicks ? course : COURSE_NONE;
    return true;
}

// Up and down go between the buttons and what is above them. Returns whether the event was used.
static bool move_focus(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    MenuAction action = event->gesture.menu;
    if (screen->page != PAGE_ENDING && (action == MENU_UP || action == MENU_DOWN)) {
        screen->buttons.is_idle = !screen->buttons.is_idle;
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
        return true;
    }
    if (menu_is_pointed_at(&app->menus, &screen->buttons, event)) {
        screen->buttons.is_idle = false;
    } else if (screen->page == PAGE_CHOICE &&
               menu_is_pointed_at(&app->menus, &screen->offers.menu, event)) {
        screen->buttons.is_idle = true;
    }
    return screen->page == PAGE_CHOICE && point_at_island(app, screen, event);
}

static bool turn_dials(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    if (screen->page != PAGE_PORT ||
        !dials_handle(&screen->dials, &app->sounds, event, screen->buttons.is_idle)) {
        return false;
    }
    screen->buttons.is_idle = screen->dials.is_turning;
    screen->buttons.cursor = 0;
    return true;
}

static void choose(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    bool is_on_cards = screen->page == PAGE_CHOICE && screen->buttons.is_idle;
    MenuChoice choice =
        menu_handle(&app->menus, is_on_cards ? &screen->offers.menu : &screen->buttons, event);
    if (choice.goes_back) {
        obey(app, screen, BACK);
    } else if (choice.item != NO_ITEM && is_on_cards) {
        screen->bound_for = offers_considered(&screen->offers);
    } else if (choice.item != NO_ITEM) {
        obey(app, screen, screen->commands[choice.item]);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    VoyageScreen *screen = state;
    if (screen->bound_for != COURSE_NONE) {
        if (event->gesture.menu == MENU_BACK || event_clicks(event, SDL_BUTTON_RIGHT)) {
            screen->bound_for = COURSE_NONE;
            sounds_play_cue(&app->sounds, CUE_MENU_BACK);
        }
        return;
    }
    if (!turn_dials(app, screen, event) && !move_focus(app, screen, event)) {
        choose(app, screen, event);
    }
    screen->wants_to_give_up &=
        !screen->buttons.is_idle && screen->commands[screen->buttons.cursor] == GIVE_UP;
    describe_buttons(screen, &app->profile.voyage);
}

static const char *advice(const App *app, const VoyageScreen *screen)
{
    if (!screen->buttons.is_idle) {
        return menu_help(&screen->buttons);
    }
    if (screen->page == PAGE_PORT) {
        return tr("Type a number, or turn the dials. The same number gives the same islands.");
    }
    return offers_advice(&screen->offers, &app->profile.voyage);
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    VoyageScreen *screen = state;
    bool considers = screen->page == PAGE_CHOICE && screen->buttons.is_idle;
    voyage_chart_draw(&screen->chart, canvas, &app->art, log_shown(app, screen->page),
                      considers ? offers_considered(&screen->offers) : COURSE_NONE);

    Rect chart = screen->chart.area;
    Rect sheet = {chart.x + SHEET_LEFT, chart.y + SHEET_TOP, chart.w - 2 * SHEET_LEFT,
                  SHEET_HEIGHT};
    if (screen->page == PAGE_PORT) {
        notice_draw_port(canvas, &app->art, &app->profile.save, seats_count(&app->controls.seats),
                         &screen->dials, screen->buttons.is_idle, sheet);
    } else if (screen->page == PAGE_CHOICE) {
        pieces_draw_standing(canvas, &app->art, screen->chart.pieces, &app->profile.voyage, chart);
        offers_draw(&screen->offers, &app->menus, canvas, screen->chart.pieces, sheet, considers,
                    screen->chart.age);
    } else {
        notice_draw_ending(canvas, &app->art, screen->chart.pieces, &app->profile, sheet);
    }
    int width = screen->buttons.count * BUTTON_WIDTH;
    screen->buttons.area =
        (Rect){chart.x + (chart.w - width) / 2, chart.y + BUTTONS_TOP, width, MENU_PITCH - 2};
    menu_draw(&app->menus, &screen->buttons, canvas);
    if (app_is_on_top(app, screen)) {
        menu_draw_footer(&app->menus, canvas, profile_warning(&app->profile, advice(app, screen)),
                         MENU_PROMPTS);
    }
}

const Screen voyage_screen = {
    .name = "voyage",
    .state_size = sizeof(VoyageScreen),
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
};
