// Voyage: five generated islands, by a number or the day's date.
// Arguments: `path` is the island that has just been played, if any.
#include "squall/game/voyage.h"

#include <math.h>
#include <stdio.h>

#include "squall/app/app.h"
#include "squall/base/hash.h"
#include "squall/base/text.h"

enum {
    SAIL,
    TODAY,
    RANDOM,
    BACK,
    CHOICE_COUNT,
};

// From the top.
typedef enum {
    FOCUS_NUMBER,
    FOCUS_CHART,
    FOCUS_BUTTONS,
    FOCUS_COUNT,
} Focus;

// In px.
enum {
    BOARD_WIDTH = 420,
    PADDING = 8,
    DIAL_WIDTH = 20,
    DIAL_HEIGHT = 26,
    ARROW_HEIGHT = 8,
    DIALS_HEIGHT = DIAL_HEIGHT + 2 * ARROW_HEIGHT,
    CHART_HEIGHT = 96,
    NOTE_HEIGHT = 46,
    BOARD_HEIGHT = DIALS_HEIGHT + CHART_HEIGHT + NOTE_HEIGHT + MENU_PITCH + 2 * PADDING,
    ISLAND_SIDE = 44,
    MEDAL_PITCH = 18,
    SKULL_PITCH = 13,
};

enum {
    NO_DIAL = -1,
    LINE_SIZE = 96,
};

typedef struct {
    Voyage voyage;
    int number; // on the dials; the voyage follows when they are left
    int dial;   // being turned, from the left; or NO_DIAL
    int chosen; // an island, or VOYAGE_ISLANDS for the farthest there is
    bool is_charting;
    bool wants_to_play; // as soon as the island is charted
    Focus focus;
    Menu menu;
    Rect dials, chart;
    float ship; // its place along the chain, in islands
    int age;    // ticks
} VoyageScreen;

static const MenuItem items[CHOICE_COUNT] = {
    [SAIL] = {.label = "Set sail",
              .help = "Five islands that nobody has mapped, each harder than the last."},
    [TODAY] = {.label = "Today", .help = "The voyage that everyone has on today's date."},
    [RANDOM] = {.label = "Random", .help = "Spin the dials."},
    [BACK] = {.label = "Back"},
};

static void set_number(VoyageScreen *screen, int number)
{
    if (number != screen->voyage.number) {
        screen->chosen = VOYAGE_ISLANDS;
    }
    screen->number = number;
    screen->dial = NO_DIAL;
    voyage_choose(&screen->voyage, number);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)error;
    VoyageScreen *screen = state;
    set_number(screen, voyage_number_of(arguments.path, voyage_today()));
    screen->chosen = VOYAGE_ISLANDS;
    screen->focus = FOCUS_BUTTONS;
    screen->menu = (Menu){items, CHOICE_COUNT, .is_row = true};
    sounds_enter_menus(&app->sounds);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    VoyageScreen *screen = state;
    voyage_close(&screen->voyage);
}

// The island that the ship is making for, which may be the one being charted.
static int bound_for(const VoyageScreen *screen)
{
    int farthest = screen->voyage.charted - !screen->is_charting;
    return int_clamp(farthest, 0, screen->chosen);
}

static void update(App *app, void *state)
{
    VoyageScreen *screen = state;
    screen->is_charting =
        voyage_update(&screen->voyage, &app->paths, &app->profile.save, &app->messages);
    int island = bound_for(screen);
    if (screen->wants_to_play && island < screen->voyage.charted) {
        Error error;
        const char *path = screen->voyage.islands[island].path;
        if (voyage_write_island(&screen->voyage, island, &error)) {
            app_travel(app, SCREEN_PLAY, (ScreenArguments){.path = path, .number = SCREEN_VOYAGE});
        } else {
            messages_report(&app->messages, &error);
        }
    }
    screen->wants_to_play &= island >= screen->voyage.charted && screen->is_charting;
}

static void tick(App *app, void *state)
{
    (void)app;
    VoyageScreen *screen = state;
    screen->age++;
    screen->ship += ((float)bound_for(screen) - screen->ship) / 12;
}

static int place_value(int dial)
{
    int value = 1;
    for (int i = dial + 1; i < VOYAGE_DIGITS; i++) {
        value *= 10;
    }
    return value;
}

static void turn_dial(App *app, VoyageScreen *screen, int dial, int step)
{
    int digit = screen->number / place_value(dial) % 10;
    screen->number += ((digit + step + 10) % 10 - digit) * place_value(dial);
    sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
}

// The digit that the event types, or -1.
static int typed_digit(const ScreenEvent *event)
{
    for (int i = 0; i < 10; i++) {
        if (event_presses(event, (SDL_Scancode)(SDL_SCANCODE_1 + i)) ||
            event_presses(event, (SDL_Scancode)(SDL_SCANCODE_KP_1 + i))) {
            return (i + 1) % 10;
        }
    }
    return -1;
}

// Digits come in from the right, as on a calculator.
static void type_digit(App *app, VoyageScreen *screen, int digit)
{
    int kept = screen->dial == NO_DIAL ? 0 : screen->number % place_value(0);
    screen->number = kept * 10 + digit;
    screen->dial = VOYAGE_DIGITS - 1;
    screen->focus = FOCUS_NUMBER;
    sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
}

static void handle_dialling(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    MenuAction action = event->gesture.menu;
    if (event_presses(event, SDL_SCANCODE_BACKSPACE)) {
        screen->number /= 10;
    } else if (action == MENU_LEFT || action == MENU_RIGHT) {
        int step = action == MENU_RIGHT ? 1 : -1;
        screen->dial = (screen->dial + step + VOYAGE_DIGITS) % VOYAGE_DIGITS;
    } else if (action == MENU_UP || action == MENU_DOWN) {
        turn_dial(app, screen, screen->dial, action == MENU_UP ? 1 : -1);
    } else if (action != MENU_NONE || event_clicks(event, SDL_BUTTON_LEFT)) {
        bool gives_up = action == MENU_BACK;
        set_number(screen, gives_up ? screen->voyage.number : screen->number);
        screen->focus = FOCUS_BUTTONS;
        screen->menu.cursor = SAIL;
        sounds_play_cue(&app->sounds, gives_up ? CUE_MENU_BACK : CUE_MENU_ACCEPT);
    }
}

static Rect dial_area(const VoyageScreen *screen, int dial)
{
    return (Rect){screen->dials.x + dial * DIAL_WIDTH, screen->dials.y, DIAL_WIDTH, DIALS_HEIGHT};
}

// Where an island lies, or the ship between two.
static Point chart_point(const VoyageScreen *screen, float along)
{
    Rect chart = screen->chart;
    return (Point){(float)chart.x + (float)chart.w * (along + 0.5F) / VOYAGE_ISLANDS,
                   (float)chart.y + (float)chart.h * (0.48F + 0.12F * cosf(along * 2.6F))};
}

static Rect island_area(const VoyageScreen *screen, int island)
{
    Point at = chart_point(screen, (float)island);
    return rect_grown((Rect){(int)at.x, (int)at.y, 0, 0}, ISLAND_SIDE / 2);
}

static void choose_island(App *app, VoyageScreen *screen, int island)
{
    bool is_open = island >= 0 && island < screen->voyage.charted;
    screen->chosen = is_open ? island : screen->chosen;
    sounds_play_cue(&app->sounds, is_open ? CUE_MENU_MOVE : CUE_MENU_DENY);
}

// A click on a dial's upper half turns it up, and on its lower half down. Returns whether the
// event was used.
static bool handle_mouse(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    bool clicks = event_clicks(event, SDL_BUTTON_LEFT);
    int x = (int)event->pointer.x;
    int y = (int)event->pointer.y;
    int wheel = event->sdl->type == SDL_MOUSEWHEEL ? int_clamp(event->sdl->wheel.y, -1, 1) : 0;
    for (int dial = 0; (clicks || wheel) && dial < VOYAGE_DIGITS; dial++) {
        Rect area = dial_area(screen, dial);
        if (rect_contains(area, x, y)) {
            int half = y < area.y + area.h / 2 ? 1 : -1;
            turn_dial(app, screen, dial, clicks ? half : wheel);
            set_number(screen, screen->number);
            return true;
        }
    }
    for (int island = 0; clicks && island < VOYAGE_ISLANDS; island++) {
        if (rect_contains(island_area(screen, island), x, y)) {
            choose_island(app, screen, island);
            return true;
        }
    }
    return false;
}

static void handle_buttons(App *app, VoyageScreen *screen, const ScreenEvent *event)
{
    MenuChoice choice = menu_handle(&app->menus, &screen->menu, event);
    if (choice.goes_back || choice.item == BACK) {
        app_go(app, app->home);
    } else if (choice.item == SAIL) {
        screen->wants_to_play = true;
    } else if (choice.item == TODAY) {
        set_number(screen, voyage_today());
    } else if (choice.item == RANDOM) {
        set_number(screen,
                   (int)(hash_add((uint64_t)system_calendar_time(), app->now) % VOYAGE_NUMBERS));
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    VoyageScreen *screen = state;
    MenuAction action = event->gesture.menu;
    int across = (action == MENU_RIGHT) - (action == MENU_LEFT);
    int down = (action == MENU_DOWN) - (action == MENU_UP);
    bool accepts = action == MENU_ACCEPT || action == MENU_START;
    if (handle_mouse(app, screen, event)) {
        return;
    }

    if (typed_digit(event) >= 0) {
        type_digit(app, screen, typed_digit(event));
    } else if (screen->dial != NO_DIAL) {
        handle_dialling(app, screen, event);
    } else if (down != 0) {
        screen->focus = (Focus)(((int)screen->focus + down + FOCUS_COUNT) % FOCUS_COUNT);
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
    } else if (screen->focus == FOCUS_NUMBER && (accepts || across != 0)) {
        screen->dial = across > 0 ? 0 : VOYAGE_DIGITS - 1;
    } else if (screen->focus == FOCUS_CHART && across != 0) {
        choose_island(app, screen, bound_for(screen) + across);
    } else if (screen->focus == FOCUS_CHART && accepts) {
        screen->wants_to_play = true;
    } else {
        screen->focus = menu_is_pointed_at(&screen->menu, event) ? FOCUS_BUTTONS : screen->focus;
        handle_buttons(app, screen, event);
    }
}

static void draw_dials(const Art *art, const VoyageScreen *screen, Canvas *canvas)
{
    Rect dials = screen->dials;
    int y = dials.y + (DIALS_HEIGHT - font_line_height(art->text)) / 2;
    font_draw(canvas, art->text, "Voyage number", dials.x - PADDING, y,
              (TextStyle){COLOR_WHITE, ALIGN_RIGHT, .shadow = true});
    if (screen->number == voyage_today()) {
        widget_label(canvas, art, "Today's date", dials.x + dials.w + PADDING, y, COLOR_FLAME);
    }

    for (int dial = 0; dial < VOYAGE_DIGITS; dial++) {
        Rect area = dial_area(screen, dial);
        Rect face = {area.x + 1, area.y + ARROW_HEIGHT, area.w - 2, DIAL_HEIGHT};
        bool is_hot =
            screen->dial == NO_DIAL ? screen->focus == FOCUS_NUMBER : screen->dial == dial;
        const char digit[] = {(char)('0' + screen->number / place_value(dial) % 10), '\0'};
        int middle = area.x + area.w / 2;
        widget_panel(canvas, art, is_hot ? PANEL_BUTTON_HOT : PANEL_SLATE, face);
        font_draw(canvas, art->title, digit, middle,
                  face.y + (face.h - font_line_height(art->title)) / 2,
                  (TextStyle){.align = ALIGN_CENTRE});

        Color color = screen->dial == dial ? COLOR_FLAME : COLOR_PINE;
        for (int half = 1; half <= ARROW_HEIGHT / 2; half++) {
            draw_rect(canvas, (Rect){middle - half, area.y + 1 + half, 2 * half, 1}, color);
            draw_rect(canvas, (Rect){middle - half, area.y + area.h - 2 - half, 2 * half, 1},
                      color);
        }
    }
}

// A few heaps of land, ringed with sand and shallows, in the colour of the island's theme.
static void draw_island(const VoyageScreen *screen, Canvas *canvas, int island)
{
    Recipe recipe = voyage_recipe(screen->voyage.number, island);
    const Color lands[] = {COLOR_LEAF, COLOR_SLATE,
                           COLOR_SHADE}; // in the turn that the themes take
    const Color rings[] = {COLOR_SHALLOWS, COLOR_SAND,
                           lands[(screen->voyage.number + island) % COUNT_OF(lands)]};
    for (int ring = 0; ring < COUNT_OF(rings); ring++) {
        Batch batch;
        batch_begin(&batch, canvas, rings[ring], BLEND_OVER);
        for (int heap = -2; heap <= 2; heap++) {
            uint64_t luck = hash_add(recipe.seed, heap);
            Point at = point_moved(chart_point(screen, (float)island), (float)(heap * 7),
                                   (float)(luck % 9) - 4);
            batch_disc(&batch, at,
                       (float)(16 - 2 * int_abs(heap) - 3 * ring + (int)(luck / 9 % 3)));
        }
        batch_end(&batch);
    }
}

static void draw_chart(const Art *art, const VoyageScreen *screen, Canvas *canvas)
{
    const int dots = 7; // from one island to the next
    widget_panel(canvas, art, PANEL_PARCHMENT, screen->chart);
    draw_rect(canvas, rect_grown(screen->chart, -PADDING / 2), COLOR_LAGOON);
    if (screen->focus == FOCUS_CHART) {
        draw_frame(canvas, quad_from_rect(rect_grown(screen->chart, 1)), COLOR_FLAME);
    }
    for (int i = 0; i < (VOYAGE_ISLANDS - 1) * dots; i++) {
        Point at = chart_point(screen, (float)i / (float)dots);
        bool is_sailed = i / dots + 1 < screen->voyage.charted;
        draw_rect(canvas, (Rect){(int)at.x - 1, (int)at.y - 1, 2, 2},
                  is_sailed ? COLOR_WHITE : COLOR_SEA);
    }

    for (int i = 0; i < VOYAGE_ISLANDS; i++) {
        const char *clip = "ui/spot_locked";
        if (i < screen->voyage.charted) {
            clip = screen->voyage.islands[i].best.is_done ? "ui/spot_done" : "ui/spot";
        }
        Rect area = island_area(screen, i);
        draw_island(screen, canvas, i);
        widget_icon_in(canvas, art, clip, area, (Paint){0});
        for (int skull = 0; skull <= i; skull++) {
            Rect place = rect_moved(area, (2 * skull - i) * SKULL_PITCH / 2, ISLAND_SIDE / 2 + 2);
            widget_icon_in(canvas, art, "ui/skull", place, (Paint){0});
        }
    }

    const Clip *ship = sprites_find(art->sprites, "ui/ship");
    clip_draw(canvas, ship, screen->age, point_moved(chart_point(screen, screen->ship), -11, -29),
              (SpriteStyle){0});
}

static void draw_note(const Art *art, const VoyageScreen *screen, Canvas *canvas, Rect note)
{
    int index = bound_for(screen);
    int x = note.x + PADDING;
    int y = note.y + PADDING;
    if (index >= screen->voyage.charted) {
        char line[LINE_SIZE];
        snprintf(line, sizeof line, "Charting island %d%.*s", index + 1, screen->age / 12 % 4,
                 "...");
        widget_label(canvas, art, screen->is_charting ? line : "No island could be made.", x, y,
                     COLOR_PEARL);
        return;
    }

    const Island *island = &screen->voyage.islands[index];
    Prizes prizes = records_prizes(island->level, "");
    char par[TIME_TEXT_SIZE];
    char best[TIME_TEXT_SIZE];
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "Island %d of %d     Par: %s     Best: %s", index + 1,
             VOYAGE_ISLANDS, text_from_ticks(par, prizes.par),
             island->best.ticks > 0 ? text_from_ticks(best, island->best.ticks) : "none yet");
    y += font_draw(canvas, art->title, island->level->settings[LEVEL_TITLE].text, x, y - 2,
                   (TextStyle){0});
    widget_label(canvas, art, line, x, y, COLOR_PEARL);

    x = note.x + note.w - PADDING;
    for (int medal = MEDAL_COUNT - 1; medal >= 0; medal--) {
        if (prizes.medals[medal]) {
            x -= MEDAL_PITCH;
            records_draw_medal(canvas, art, (Medal)medal, island->best.medals[medal], x,
                               note.y + 2 * PADDING, 1);
        }
    }
}

static const char *advice(const VoyageScreen *screen, char line[LINE_SIZE])
{
    const Voyage *voyage = &screen->voyage;
    if (screen->focus == FOCUS_NUMBER) {
        return "Type a number, or turn the dials. The same number gives the same islands.";
    }
    if (screen->focus == FOCUS_CHART) {
        return "Left and right choose an island that you have reached.";
    }
    if (screen->menu.cursor != SAIL || voyage->charted < VOYAGE_ISLANDS ||
        !voyage->islands[VOYAGE_ISLANDS - 1].best.is_done) {
        return items[screen->menu.cursor].help;
    }

    int ticks = 0;
    for (int i = 0; i < VOYAGE_ISLANDS; i++) {
        ticks += voyage->islands[i].best.ticks;
    }
    char total[TIME_TEXT_SIZE];
    snprintf(line, LINE_SIZE, "Voyage complete! Your best times come to %s.",
             text_from_ticks(total, ticks));
    return line;
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    VoyageScreen *screen = state;
    app_draw_menu_scene(app, canvas);
    Rect board = menu_draw_board(&app->menus, canvas, "Voyage", BOARD_WIDTH, BOARD_HEIGHT);
    int dials_width = VOYAGE_DIGITS * DIAL_WIDTH;
    screen->dials =
        (Rect){board.x + (board.w - dials_width) / 2, board.y, dials_width, DIALS_HEIGHT};
    screen->chart = (Rect){board.x, board.y + DIALS_HEIGHT + PADDING / 2, board.w, CHART_HEIGHT};
    screen->menu.area = (Rect){board.x, board.y + board.h - MENU_PITCH - 2, board.w, MENU_PITCH};
    screen->menu.is_idle = screen->focus != FOCUS_BUTTONS;

    char line[LINE_SIZE];
    draw_dials(&app->art, screen, canvas);
    draw_chart(&app->art, screen, canvas);
    draw_note(&app->art, screen, canvas,
              (Rect){board.x, screen->chart.y + CHART_HEIGHT, board.w, NOTE_HEIGHT});
    menu_draw(&app->menus, &screen->menu, canvas);
    menu_draw_footer(&app->menus, canvas, advice(screen, line), MENU_PROMPTS);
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
