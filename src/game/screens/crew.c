// Who is aboard: where players join and leave, and choose their buttons. From the title it also
// leads to the levels that need two. Arguments: none.

#include "bindings_page.h"
#include "squall/base/language.h"
#include "squall/view/crew_look.h"

#define CREW_PACK "packs/two-hands"

enum {
    KEYBOARD,
    PLAYER,
    BUTTONS,
    DROP_OUT,
    PLAY_PACK,
    BACK,
    CHOICE_COUNT,
};

// In px.
enum {
    CARD_WIDTH = 116,
    CARD_HEIGHT = 112,
    GAP = 6,
    BOARD_WIDTH = MAX_SEATS * (CARD_WIDTH + GAP) - GAP,
    MENU_WIDTH = 240,
    BINDINGS_WIDTH = 280,
    FEET_DEPTH = 78, // in a card
    MARK_DEPTH = 19,
    HERO_SCALE = 2,
};

typedef struct {
    int seat; // that the menu is about
    unsigned taken;
    MenuItem items[CHOICE_COUNT];
    Menu menu;

    bool is_rebinding;
    BindingsPage page;
    MenuItem rows[BINDINGS_PAGE_ROWS];
    Menu bindings;
} CrewScreen;

static bool is_taken(const App *app, int seat)
{
    return (seats_taken(&app->controls.seats) & 1U << seat) != 0;
}

static int next_seat(const App *app, int seat, int step)
{
    do {
        seat = (seat + step + MAX_SEATS) % MAX_SEATS;
    } while (!is_taken(app, seat));
    return seat;
}

static void describe_choices(const App *app, CrewScreen *screen)
{
    const Seats *seats = &app->controls.seats;
    bool is_alone = seats_count(seats) == 1;
    bool is_playing = app_session(app) != NULL;
    MenuItem *items = screen->items;
    items[KEYBOARD] =
        (MenuItem){TR_NOOP("Add a keyboard player"),
                   TR_NOOP("Two can share it, on WASD and the arrows. F1 does this during play."),
                   .is_disabled = !seats_has_room(seats, NO_PAD)};
    items[PLAYER] = (MenuItem){TR_NOOP("Player"), TR_NOOP("Choose whom the next two are about."),
                               ITEM_CHOICE, .is_disabled = is_alone};
    text_copy(items[PLAYER].value, MENU_VALUE_SIZE, phrase_format("%d", screen->seat + 1).text);
    items[BUTTONS] =
        (MenuItem){TR_NOOP("Change buttons…"), .help = TR_NOOP("Each player has their own.")};
    items[DROP_OUT] = (MenuItem){TR_NOOP("Drop out"),
                                 TR_NOOP("This player leaves, and may come back at any time."),
                                 .is_disabled = is_alone};
    items[PLAY_PACK] = (MenuItem){
        TR_NOOP("Play Two Hands"),
        is_playing ? TR_NOOP("Leave the level first.")
                   : TR_NOOP("Four levels that need two. A crew can play all the rest too."),
        .is_disabled = is_playing};
    items[BACK] = (MenuItem){TR_NOOP("Back"),
                             .help = TR_NOOP("The crew stays together until the game is closed.")};
}

// The menu turns to whoever has just joined.
static void update(App *app, void *state)
{
    CrewScreen *screen = state;
    unsigned taken = seats_taken(&app->controls.seats);
    for (int seat = 0; seat < MAX_SEATS && screen->taken != 0 && !screen->is_rebinding; seat++) {
        if (taken & ~screen->taken & 1U << seat) {
            screen->seat = seat;
            sounds_play_cue(&app->sounds, CUE_MEDAL);
        }
    }
    screen->taken = taken;
    if (!is_taken(app, screen->seat)) {
        screen->seat = next_seat(app, screen->seat, -1);
    }
    describe_choices(app, screen);
    bindings_page_tick(&screen->page, app->now);
    screen->bindings.count = bindings_page_fill(app, &screen->page, screen->rows);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    (void)error;
    CrewScreen *screen = state;
    screen->menu = (Menu){.items = screen->items, .count = CHOICE_COUNT};
    screen->bindings = (Menu){.items = screen->rows, .pitch = BINDINGS_PITCH};
    update(app, screen);
    return true;
}

static void open_bindings(const App *app, CrewScreen *screen)
{
    const Seats *seats = &app->controls.seats;
    SeatKind kind = seats->at[screen->seat].kind;
    Device device = kind == SEAT_PAD || kind == SEAT_LOST_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    screen->page =
        (BindingsPage){.layout = seats_layout(seats, screen->seat, device), .device = device};
    screen->bindings.cursor = 0;
    screen->is_rebinding = true;
}

static void handle_bindings(App *app, CrewScreen *screen, const ScreenEvent *event)
{
    if (screen->page.is_listening) {
        bindings_page_listen(app, &screen->page, event->gesture);
        return;
    }
    MenuChoice choice = menu_handle(&app->menus, &screen->bindings, event);
    screen->is_rebinding = !choice.goes_back;
    if (choice.item != NO_ITEM) {
        bindings_page_choose(app, &screen->page, choice.item);
    }
}

static void handle_menu(App *app, CrewScreen *screen, const ScreenEvent *event)
{
    MenuChoice choice = menu_handle(&app->menus, &screen->menu, event);
    char path[FILE_PATH_SIZE];
    switch (choice.goes_back ? BACK : choice.item) {
    case KEYBOARD:
        app_join(app, NO_PAD);
        break;
    case PLAYER:
        screen->seat = next_seat(app, screen->seat, choice.step);
        break;
    case BUTTONS:
        open_bindings(app, screen);
        break;
    case DROP_OUT:
        app_drop_out(app, screen->seat);
        break;
    case PLAY_PACK:
        path_join(path, app->paths.assets, CREW_PACK);
        app_travel(app, SCREEN_OPEN_PACK, (ScreenArguments){.path = path});
        break;
    case BACK:
        app_pop(app);
        break;
    default:
        break;
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    CrewScreen *screen = state;
    (screen->is_rebinding ? handle_bindings : handle_menu)(app, screen, event);
    update(app, screen);
}

static const char *caption_of(const App *app, int seat)
{
    switch (app->controls.seats.at[seat].kind) {
    case SEAT_KEYBOARD:
        return tr("Keyboard\n{jump} Jump");
    case SEAT_LEFT_KEYS:
    case SEAT_RIGHT_KEYS:
        return tr("{left}{right} Run\n{jump} Jump");
    case SEAT_PAD:
        return tr("Pad\n{jump} Jump");
    case SEAT_LOST_PAD:
        return tr("Unplugged");
    default:
        return is_taken(app, seat) ? tr("You")
               : seats_has_room(&app->controls.seats, NO_PAD)
                   ? tr("{Start} on a pad\nor {F1} to join")
                   : tr("{Start} on a pad\nto join");
    }
}

// A hero cheers while his player holds Jump, to show who is who.
static void draw_card(App *app, const CrewScreen *screen, Canvas *canvas, int seat, Rect card)
{
    const Art *art = &app->art;
    int middle = card.x + card.w / 2;
    int ticks = app_ticks(app) + 13 * seat;
    bool cheers = (controls_held_buttons(&app->controls, seat) & BUTTON_JUMP) != 0;
    SpriteStyle style = {.scale_x = HERO_SCALE, .scale_y = HERO_SCALE};
    widget_panel(canvas, art, PANEL_SLATE, card);
    if (is_taken(app, seat)) {
        crew_draw_mark(canvas, art, seat, point_at(middle, card.y + MARK_DEPTH));
    } else {
        style.look = SPRITE_SILHOUETTE;
        style.paint.tint = COLOR_NIGHT;
        ticks = 0;
    }
    if (seat == screen->seat && seats_count(&app->controls.seats) > 1) {
        draw_frame(canvas, quad_from_rect(card), crew_color(seat));
        widget_label(canvas, art, "→", middle - 3 * GAP, card.y + GAP + 2, COLOR_FLAME);
    }
    clip_draw(canvas, sprites_find(art->crew[seat], cheers ? "player/win" : "player/idle"), ticks,
              point_at(middle, card.y + FEET_DEPTH), style);
    widget_prompt(
        canvas, art, caption_of(app, seat), app->view_options.crew_buttons[seat], middle,
        card.y + FEET_DEPTH + GAP / 2,
        (TextStyle){is_taken(app, seat) ? COLOR_WHITE : COLOR_MIST, .align = ALIGN_CENTRE});
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    CrewScreen *screen = state;
    Menu *menu = screen->is_rebinding ? &screen->bindings : &screen->menu;
    app_draw_menu_backdrop(app, canvas);
    if (screen->is_rebinding) {
        menu->area = menu_draw_board(&app->menus, canvas,
                                     phrase_format(tr("Player %d"), screen->seat + 1).text,
                                     BINDINGS_WIDTH, menu->count * BINDINGS_PITCH);
    } else {
        Rect board = menu_draw_board(&app->menus, canvas, tr("Crew"), BOARD_WIDTH,
                                     CARD_HEIGHT + GAP + CHOICE_COUNT * MENU_PITCH);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            draw_card(
                app, screen, canvas, seat,
                (Rect){board.x + seat * (CARD_WIDTH + GAP), board.y, CARD_WIDTH, CARD_HEIGHT});
        }
        menu->area = (Rect){board.x + (board.w - MENU_WIDTH) / 2, board.y + CARD_HEIGHT + GAP,
                            MENU_WIDTH, CHOICE_COUNT * MENU_PITCH};
    }
    menu_draw(&app->menus, menu, canvas);
    menu_draw_footer(&app->menus, canvas, menu_help(menu),
                     screen->page.is_listening ? tr("{pause} Cancel") : MENU_PROMPTS);
}

const Screen crew_screen = {
    .name = "crew",
    .state_size = sizeof(CrewScreen),
    .takes_crew = true,
    .enter = enter,
    .event = handle_event,
    .update = update,
    .draw = draw,
};
