// Rain Dance: a score attack on one of three decks, under the fixed storm or the day's.
// Arguments: none.
#include <stdio.h>

#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/game/rain_dance.h"
#include "squall/game/records.h"
#include "squall/game/voyage.h"

enum {
    DECK,
    STORM,
    START,
    BACK,
    CHOICE_COUNT,
};

// In ticks.
enum {
    POPUP_TIME = 36,
    INPUT_DELAY = 40, // so that a last press of Jump does not start another round
};

// In px.
enum {
    BOARD_WIDTH = 330,
    SHEET_HEIGHT = 108,
    PADDING = 10,
    POPUP_RISE = 22,
};

enum {
    MAX_POPUPS = 24,
    TEXT_SIZE = 160,
};

static const char *const rules =
    TR_NOOP("Push the barrels under the clouds. Hold {down} to pull.\n"
            "Each drop scores 1 for every barrel that is catching rain.\n"
            "A full barrel catches nothing: tip it with {use} for a bonus.\n"
            "Rain from your bottle counts: hold {throw} to lob it.\n"
            "You have 90 seconds, and the cannons will not wait that long.");

static const struct {
    int score;
    const char *name;
} ranks[] = {{0, TR_NOOP("Landlubber")},   {300, TR_NOOP("Puddle Jumper")},
             {700, TR_NOOP("Deckhand")},   {1100, TR_NOOP("Cloud Chaser")},
             {1500, TR_NOOP("Rainmaker")}, {DANCE_TOP_RANK, TR_NOOP("Lord of the Squall")}};

typedef struct {
    Vec place;
    int points; // 0 for none
    int born;   // a tick
} Popup;

typedef struct {
    Session *session;
    bool is_dancing; // else the board is up
    bool is_record;
    int input_delay; // ticks left
    Popup popups[MAX_POPUPS];
    int popup_count; // ever
    int deck;
    MenuItem items[CHOICE_COUNT];
    Menu menu;
} RainDance;

static void leave(App *app, void *state)
{
    (void)app;
    RainDance *screen = state;
    session_destroy(screen->session);
}

static int storm_of(const RainDance *screen)
{
    return screen->session->world->variables.values[VARIABLE_STORM];
}

static void describe_choices(RainDance *screen)
{
    const DanceDeck *deck = rain_dance_deck(screen->deck);
    bool is_daily = screen->session->storm != 0;
    MenuItem *items = screen->items;
    items[DECK] = (MenuItem){TR_NOOP("Deck"), deck->hint, .kind = ITEM_CHOICE};
    items[STORM] =
        (MenuItem){TR_NOOP("Storm"),
                   is_daily ? TR_NOOP("Everybody has this storm today, and another tomorrow.")
                            : TR_NOOP("This storm is the same every time. Learn it!"),
                   .kind = ITEM_CHOICE};
    items[START] = (MenuItem){TR_NOOP("Dance"), .help = deck->hint};
    items[BACK] = (MenuItem){.label = TR_NOOP("Back")};
    text_copy(items[DECK].value, MENU_VALUE_SIZE, tr(deck->name));
    text_copy(items[STORM].value, MENU_VALUE_SIZE, is_daily ? tr("Today's") : tr("Fixed"));
}

// On failure nothing changes.
static bool set_stage(App *app, RainDance *screen, int deck, int storm, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, app->paths.assets, rain_dance_deck(deck)->level);
    Session *session = session_load(app_session_host(app), path, error);
    if (!session) {
        return false;
    }
    session->ignores_restart_key = true;
    session->presenter.is_afloat = true;
    session->storm = storm;
    session_begin(session, FROM_START);
    session_destroy(screen->session);
    screen->session = session;
    screen->deck = deck;
    screen->is_record = false;
    describe_choices(screen);
    return true;
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    RainDance *screen = state;
    screen->menu = (Menu){screen->items, CHOICE_COUNT, .cursor = START};
    return set_stage(app, screen, 0, 0, error);
}

// Of the round that is over, or else of the one to come.
static int crew_of(const App *app, const RainDance *screen)
{
    const World *world = screen->session->world;
    return dance_is_over(world) ? world->progress.crew : seats_count(&app->controls.seats);
}

static Phrase key_of(const App *app, const RainDance *screen)
{
    return records_crew_key(rain_dance_key(screen->deck, storm_of(screen)), crew_of(app, screen));
}

static int best_score(const App *app, const RainDance *screen)
{
    return save_find(&app->profile.save, key_of(app, screen).text).score;
}

static void adjust(App *app, RainDance *screen, MenuChoice choice)
{
    int deck = screen->deck;
    int storm = screen->session->storm;
    if (choice.item == DECK) {
        deck = (deck + choice.step + DANCE_DECKS) % DANCE_DECKS;
    } else {
        storm = storm == 0 ? voyage_today() : 0;
    }
    Error error;
    if (!set_stage(app, screen, deck, storm, &error)) {
        messages_report(&app->messages, &error);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    RainDance *screen = state;
    if (screen->is_dancing) {
        if (event->gesture.pauses) {
            app_push(app, SCREEN_PAUSE, (ScreenArguments){.number = SCREEN_TITLE});
        }
        return;
    }
    if (screen->input_delay > 0) {
        return;
    }
    MenuChoice choice = menu_handle(&app->menus, &screen->menu, event);
    if (choice.goes_back || choice.item == BACK) {
        app_go(app, app->home);
    } else if (choice.item == DECK || choice.item == STORM) {
        adjust(app, screen, choice);
    } else if (choice.item == START) {
        controls_forget_presses(&app->controls);
        session_begin(screen->session, FROM_START);
        screen->is_dancing = true;
    }
}

static void end_round(App *app, RainDance *screen)
{
    screen->is_dancing = false;
    screen->input_delay = INPUT_DELAY;
    screen->is_record = session_is_fair(screen->session) &&
                        dance_score(screen->session->world) > best_score(app, screen);
    if (screen->is_record) {
        profile_record(&app->profile, key_of(app, screen).text,
                       (Record){.score = dance_score(screen->session->world)});
    }
    sounds_play_cue(&app->sounds, screen->is_record ? CUE_MEDAL : CUE_THUNDER);
}

static void add_popup(RainDance *screen, Vec place, int points)
{
    if (points > 0) {
        screen->popups[screen->popup_count++ % MAX_POPUPS] =
            (Popup){place, points, screen->session->world->tick};
    }
}

// One for each barrel and doubloon that has just scored.
static void add_popups(RainDance *screen)
{
    const Run *run = &screen->session->run;
    IndexList barrels = run->level->vessels;
    for (int i = 0; i < int_min(barrels.count, DANCE_BARRELS); i++) {
        Box box = run->world->actors[barrels.items[i]].body.box;
        add_popup(screen, (Vec){box_centre(box).x, box.y},
                  run->world->dance.barrels[i].points - run->previous->dance.barrels[i].points);
    }
    for (int i = 0; i < run->events.count; i++) {
        if (run->events.items[i].type == EVENT_COIN) {
            add_popup(screen, run->events.items[i].position, DANCE_COIN_POINTS);
        }
    }
}

static void tick(App *app, void *state)
{
    RainDance *screen = state;
    Session *session = screen->session;
    if (!screen->is_dancing) {
        screen->input_delay = int_max(screen->input_delay - 1, 0);
        return;
    }
    const World *world = session->world;
    if (world->tick == 0) {
        screen->popup_count = 0;
    }
    int tick_before = world->tick;
    session_tick(session);
    if (world->tick != tick_before + 1) {
        return; // time is held, or has been turned back
    }
    add_popups(screen);
    if (dance_is_over(world)) {
        end_round(app, screen);
    } else if (DANCE_TICKS - world->tick <= DANCE_HURRY_TIME &&
               world->tick % TICKS_PER_SECOND == 0) {
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
    }
}

static void draw_popups(const Art *art, const RainDance *screen, Canvas *canvas)
{
    Lens lens = level_view_lens(screen->session->presenter.view);
    for (int i = 0; i < int_min(screen->popup_count, MAX_POPUPS); i++) {
        const Popup *popup = &screen->popups[i];
        int age = screen->session->world->tick - popup->born;
        if (age < 0 || age >= POPUP_TIME) {
            continue;
        }
        char text[NUMBER_TEXT_SIZE];
        snprintf(text, sizeof text, "+%d", popup->points);
        bool is_large = popup->points > DANCE_COIN_POINTS;
        const Font *font = is_large ? art->title : art->text;
        Color color = popup->points > 1 && !is_large ? COLOR_FLAME : COLOR_WHITE;
        Point at = lens_vec(lens, popup->place);
        font_draw(canvas, font, text, (int)at.x,
                  (int)at.y - font_line_height(font) - age * POPUP_RISE / POPUP_TIME,
                  (TextStyle){color_faded(color, 3 - 3 * (float)age / POPUP_TIME), ALIGN_CENTRE,
                              .shadow = !is_large});
    }
}

static void draw_score(const Art *art, const RainDance *screen, Canvas *canvas, Rect sheet)
{
    int rank = 0;
    while (rank + 1 < COUNT_OF(ranks) &&
           dance_score(screen->session->world) >= ranks[rank + 1].score) {
        rank++;
    }
    char text[TEXT_SIZE];
    int middle = sheet.x + sheet.w / 2;
    int y = sheet.y + PADDING;
    snprintf(text, sizeof text, "%d", dance_score(screen->session->world));
    y += font_draw(canvas, art->title, text, middle, y, (TextStyle){.align = ALIGN_CENTRE}) + 2;
    TextStyle style = {.color = COLOR_TAR, .align = ALIGN_CENTRE};
    snprintf(text, sizeof text, tr("Your rank: %s"), tr(ranks[rank].name));
    y += font_draw(canvas, art->text, text, middle, y, style) + 2;
    if (rank + 1 < COUNT_OF(ranks)) {
        snprintf(text, sizeof text, tr("%d would make you a %s."), ranks[rank + 1].score,
                 tr(ranks[rank + 1].name));
        font_draw(canvas, art->text, text, middle, y, style);
    }
}

static void draw_board(App *app, RainDance *screen, Canvas *canvas)
{
    const Art *art = &app->art;
    menu_draw_shade(canvas);
    Rect words =
        widget_prompt(NULL, art, tr(rules), app->view_options.buttons, 0, 0, (TextStyle){0});
    Rect board = menu_draw_board(&app->menus, canvas,
                                 screen->is_record ? tr("A new best!") : tr("Rain Dance"),
                                 int_max(BOARD_WIDTH, words.w + 2 * PADDING),
                                 SHEET_HEIGHT + PADDING / 2 + CHOICE_COUNT * MENU_PITCH);
    Rect sheet = {board.x, board.y, board.w, SHEET_HEIGHT};
    widget_panel(canvas, art, PANEL_PARCHMENT, sheet);
    if (dance_is_over(screen->session->world)) {
        draw_score(art, screen, canvas, sheet);
    } else {
        widget_prompt(canvas, art, tr(rules), app->view_options.buttons, sheet.x + sheet.w / 2,
                      sheet.y + PADDING + 2,
                      (TextStyle){.color = COLOR_TAR, .align = ALIGN_CENTRE});
    }
    char text[TEXT_SIZE];
    if (crew_of(app, screen) > 1) {
        snprintf(text, sizeof text, tr("Best score for a crew of %d: %d"), crew_of(app, screen),
                 best_score(app, screen));
    } else {
        snprintf(text, sizeof text, tr("Best score: %d"), best_score(app, screen));
    }
    font_draw(canvas, art->text, text, sheet.x + sheet.w / 2, sheet.y + sheet.h - 2 * PADDING - 2,
              (TextStyle){.color = COLOR_CRIMSON, .align = ALIGN_CENTRE});

    screen->menu.area =
        (Rect){board.x, sheet.y + sheet.h + PADDING / 2, board.w, CHOICE_COUNT * MENU_PITCH};
    menu_draw(&app->menus, &screen->menu, canvas);
    menu_draw_footer(&app->menus, canvas, profile_warning(&app->profile, menu_help(&screen->menu)),
                     MENU_PROMPTS);
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    RainDance *screen = state;
    session_draw(screen->session, canvas, screen->is_dancing ? blend : 1);
    if (screen->is_dancing) {
        draw_popups(&app->art, screen, canvas);
        rain_dance_draw_tally(screen->session, canvas);
    } else {
        draw_board(app, screen, canvas);
    }
}

static Session *session_of(void *state)
{
    RainDance *screen = state;
    return screen->session;
}

const Screen rain_dance_screen = {
    .name = "rain_dance",
    .state_size = sizeof(RainDance),
    .uses_all_art = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
    .session = session_of,
};
