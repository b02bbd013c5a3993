// Holds the level below it still. Arguments: `number` is the ScreenId that leaving goes to, and
// `path` what that is given, if not the level.
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/game/library.h"

enum {
    RESUME,
    CHECKPOINT,
    START_OVER,
    OPTIONS,
    CREW,
    DROP_OUT,
    KEEP,
    LEAVE,
    CHOICE_COUNT,
};

// In px.
enum {
    BOARD_WIDTH = 150,
    NOTE_PADDING = 7,
    NOTE_RISE = 40, // over the menu
};

typedef struct {
    Destination home;
    MenuItem shown[CHOICE_COUNT];
    int choices[CHOICE_COUNT]; // what each of those is
    Menu menu;
} Pause;

static const MenuItem items[CHOICE_COUNT] = {
    [RESUME] = {TR_NOOP("Resume"), .help = TR_NOOP("Carry on.")},
    [CHECKPOINT] = {TR_NOOP("Last checkpoint"),
                    .help = TR_NOOP("Go back to the last checkpoint, keeping your treasure.")},
    [START_OVER] = {TR_NOOP("Start over"), .help = TR_NOOP("Begin the level afresh.")},
    [OPTIONS] = {TR_NOOP("Options"),
                 .help = TR_NOOP("Sound, display, comfort, assists and controls.")},
    [CREW] = {TR_NOOP("Crew"),
              .help = TR_NOOP("Up to four can play at once. See who is aboard, or join in.")},
    [DROP_OUT] = {TR_NOOP("Drop out"),
                  .help = TR_NOOP("Whoever chooses this leaves the crew, and the rest play on.")},
    [KEEP] = {TR_NOOP("Keep"), .help = TR_NOOP("Put this pack in My levels.")},
    [LEAVE] = {TR_NOOP("Leave"), .help = TR_NOOP("Give up this run. Your records are kept.")},
};

// A round of Rain Dance has no checkpoints, and going back would refill the hearts. A hub is no
// run.
static bool is_offered(const App *app, const Pause *pause, int choice)
{
    bool is_in_hub = app_screen_state(app, SCREEN_HUB) != NULL;
    switch (choice) {
    case CHECKPOINT:
        return !is_in_hub && !level_is_dance(app_session(app)->level);
    case START_OVER:
        return !is_in_hub && !app_session(app)->is_only_attempt;
    case DROP_OUT:
        return seats_count(&app->controls.seats) > 1;
    case KEEP:
        return library_can_keep(&app->paths, pause->home.path);
    default:
        return true;
    }
}

static void resume(App *app, void *state)
{
    Pause *pause = state;
    pause->menu.count = 0;
    for (int choice = 0; choice < CHOICE_COUNT; choice++) {
        if (is_offered(app, pause, choice)) {
            pause->choices[pause->menu.count] = choice;
            pause->shown[pause->menu.count++] = items[choice];
        }
    }
    pause->menu.cursor = int_min(pause->menu.cursor, pause->menu.count - 1);
    if (app_screen_state(app, SCREEN_HUB)) {
        pause->shown[pause->menu.count - 1].help = TR_NOOP("Go and choose a level.");
    } else if (app_session(app)->is_only_attempt) {
        pause->shown[CHECKPOINT].help =
            TR_NOOP("Go back to the last checkpoint. From the air, it costs a heart.");
        pause->shown[pause->menu.count - 1].help = TR_NOOP("Your place on this island is kept.");
    }
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Pause *pause = state;
    const Session *session = app_session(app);
    if (!session) {
        return error_set(error, "there is no level to pause");
    }
    const char *path = arguments.path[0] ? arguments.path : session->map->path;
    pause->home = destination_at((ScreenId)arguments.number, (ScreenArguments){.path = path});
    pause->menu.items = pause->shown;
    resume(app, pause);
    return true;
}

// A device that is nobody's is asked whom it means.
static void drop_out(App *app, SDL_JoystickID pad)
{
    int seat = seats_owner(&app->controls.seats, pad);
    if (seat == NO_SEAT) {
        app_push(app, SCREEN_CREW, (ScreenArguments){0});
        return;
    }
    app_drop_out(app, seat);
    app_pop(app);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Pause *pause = state;
    Session *session = app_session(app);
    if (event->gesture.menu == MENU_START) {
        pause->menu.cursor = RESUME;
    }
    MenuChoice choice = menu_handle(&app->menus, &pause->menu, event);
    int chosen = choice.item == NO_ITEM ? NO_ITEM : pause->choices[choice.item];
    switch (choice.goes_back ? RESUME : chosen) {
    case RESUME:
        app_pop(app);
        break;
    case CHECKPOINT:
        session_restart(session);
        app_pop(app);
        break;
    case START_OVER:
        session_start_over(session);
        app_pop(app);
        break;
    case OPTIONS:
        app_push(app, SCREEN_OPTIONS, (ScreenArguments){0});
        break;
    case CREW:
        app_push(app, SCREEN_CREW, (ScreenArguments){0});
        break;
    case DROP_OUT:
        drop_out(app, event->gesture.pad);
        break;
    case KEEP:
        pause->menu.cursor = RESUME;
        app_push(app, SCREEN_KEEP, (ScreenArguments){.path = pause->home.path});
        break;
    case LEAVE:
        app_return(app, pause->home.screen, (ScreenArguments){.path = pause->home.path});
        break;
    default:
        break;
    }
}

static void draw_lost_pad(const App *app, Canvas *canvas, int bottom)
{
    const Seats *seats = &app->controls.seats;
    int seat = seats_find(seats, SEAT_LOST_PAD);
    if (seat == NO_SEAT || seats_count(seats) == 1) {
        return;
    }
    Phrase text =
        phrase_format(tr("Player %d's pad is unplugged.\n"
                         "Plug one in, or press a button on a spare. Resume goes on without them."),
                      seat + 1);
    Rect words = font_measure(app->art.text, text.text, 0);
    words.x = (canvas_bounds(canvas).w - words.w) / 2;
    words.y = bottom - words.h - NOTE_PADDING;
    widget_panel(canvas, &app->art, PANEL_PARCHMENT, rect_grown(words, NOTE_PADDING));
    font_draw(canvas, app->art.text, text.text, words.x + words.w / 2, words.y,
              (TextStyle){.color = COLOR_TAR, .align = ALIGN_CENTRE});
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Pause *pause = state;
    menu_draw_shade(canvas);
    pause->menu.area = menu_draw_board(&app->menus, canvas, tr("Paused"), BOARD_WIDTH,
                                       pause->menu.count * MENU_PITCH);
    menu_draw(&app->menus, &pause->menu, canvas);
    draw_lost_pad(app, canvas, pause->menu.area.y - NOTE_RISE);
    menu_draw_footer(&app->menus, canvas, menu_help(&pause->menu),
                     tr("{accept} Choose   {back} Resume"));
}

const Screen pause_screen = {
    .name = "pause",
    .state_size = sizeof(Pause),
    .is_overlay = true,
    .is_still = true,
    .enter = enter,
    .resume = resume,
    .event = handle_event,
    .draw = draw,
};
