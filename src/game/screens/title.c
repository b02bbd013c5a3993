// The first screen. Arguments: none.
#include <math.h>

#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/game/hub.h"
#include "squall/game/journey.h"
#include "squall/game/voyage_files.h"
#include "squall/platform/host.h"

enum {
    PLAY,
    TRAINING,
    VOYAGE,
    DANCE,
    CREW,
    MY_LEVELS,
    EDITOR,
    REPLAYS,
    OPTIONS,
    QUIT,
    CHOICE_COUNT,
};

// In px.
enum {
    LOGO_TOP = 10,
    LOGO_BOB = 2,
    BAR_WIDTH = 634,
    BAR_HEIGHT = 24,
    BAR_RISE = 47, // from the bottom of the canvas
};

enum {
    ARRIVAL_TICKS = 36,
    GLINT_TICKS = 50,
};

// The buildings in the campaign's hub that open these.
static const char *const buildings[CHOICE_COUNT] = {
    [TRAINING] = "training", [VOYAGE] = "voyage", [DANCE] = "rain-dance"};

typedef struct {
    Texture *logo;
    MenuItem items[CHOICE_COUNT];
    Menu menu;
    int age; // ticks
} Title;

static const MenuItem items[CHOICE_COUNT] = {
    [PLAY] = {TR_NOOP("Play"),
              .help = TR_NOOP("Steal back the islands' water from Admiral Drought.")},
    [TRAINING] = {TR_NOOP("Training"),
                  .help = TR_NOOP("Learn the slide, the grapnel and the bottle in the yard.")},
    [VOYAGE] = {TR_NOOP("Voyage"),
                .help = TR_NOOP("Five new islands every day, and one set of hearts for them all.")},
    [DANCE] = {TR_NOOP("Rain Dance"),
               .help = TR_NOOP("Keep the barrels under a shifting storm, for a high score.")},
    [CREW] = {TR_NOOP("Crew"),
              .help = TR_NOOP("Play together: two to four of you, on pads or one keyboard.")},
    [MY_LEVELS] = {TR_NOOP("My levels"),
                   .help =
                       TR_NOOP("Play or edit your own levels, and the packs that you have kept.")},
    [EDITOR] = {TR_NOOP("Editor"), .help = TR_NOOP("Make a level of your own.")},
    [REPLAYS] = {TR_NOOP("Replays"), .help = TR_NOOP("Watch your latest runs.")},
    [OPTIONS] = {TR_NOOP("Options"),
                 .help = TR_NOOP("Sound, display, comfort, assists and controls.")},
    [QUIT] = {TR_NOOP("Quit"), .help = TR_NOOP("Your progress is saved as you go.")},
};

// Whoever has been on a voyage keeps the way to it, even with no save to show for that.
static bool has_sailed(const App *app)
{
    char folder[FILE_PATH_SIZE];
    return file_is_folder(voyage_files_folder(&app->paths, folder));
}

// Progress may have been erased in the options. A campaign that cannot be read locks nothing, and
// says why when it is played.
static void resume(App *app, void *state)
{
    Title *title = state;
    Campaign campaign;
    Error ignored;
    bool is_read = campaign_open(&campaign, &app->paths, &app->profile.save, "", &ignored);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        title->items[i] = items[i];
        if (is_read && campaign.pack->hub[0] && buildings[i] &&
            !hub_is_built(&campaign, buildings[i]) && !(i == VOYAGE && has_sailed(app))) {
            title->items[i].is_disabled = true;
            title->items[i].help =
                TR_NOOP("To open this, rebuild its house in the harbour with doubloons.");
        }
    }
    if (is_read && journey_has_begun(&campaign)) {
        title->items[PLAY].label = TR_NOOP("Continue");
    }
    campaign_close(&campaign);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    Title *title = state;
    app->home = (Destination){0};
    resume(app, title);
    title->menu = (Menu){title->items, host_is_page() ? QUIT : CHOICE_COUNT, .is_row = true};
    title->logo = art_load_texture(&app->art, "pictures/logo.png", error);
    sounds_enter_menus(&app->sounds);
    return title->logo != NULL;
}

static void leave(App *app, void *state)
{
    (void)app;
    Title *title = state;
    texture_destroy(title->logo);
}

static void train(App *app)
{
    char path[FILE_PATH_SIZE];
    path_join(path, app->paths.assets, "scenes/training-yard.tmj");
    app_travel(app, SCREEN_PLAY, (ScreenArguments){.path = path, .number = SCREEN_TITLE});
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Title *title = state;
    MenuChoice choice = menu_handle(&app->menus, &title->menu, event);
    if (choice.goes_back && !host_is_page()) {
        title->menu.cursor = QUIT;
    }
    switch (choice.item) {
    case PLAY:
        app_travel(app, SCREEN_OPEN_PACK, (ScreenArguments){.path = app->paths.levels});
        break;
    case TRAINING:
        train(app);
        break;
    case VOYAGE:
        app_travel(app, SCREEN_VOYAGE, (ScreenArguments){0});
        break;
    case DANCE:
        app_travel(app, SCREEN_RAIN_DANCE, (ScreenArguments){0});
        break;
    case CREW:
        app_push(app, SCREEN_CREW, (ScreenArguments){0});
        break;
    case MY_LEVELS:
        app_push(app, SCREEN_MY_LEVELS, (ScreenArguments){0});
        break;
    case EDITOR:
        app_travel(app, SCREEN_EDITOR, (ScreenArguments){0});
        break;
    case REPLAYS:
        app_push(app, SCREEN_REPLAYS, (ScreenArguments){0});
        break;
    case OPTIONS:
        app_push(app, SCREEN_OPTIONS, (ScreenArguments){0});
        break;
    case QUIT:
        app_quit(app);
        break;
    default:
        break;
    }
}

static void tick(App *app, void *state)
{
    (void)app;
    Title *title = state;
    title->age++;
}

// It settles from a little above, rides the swell, and catches the sun here and there.
static void draw_logo(const App *app, const Title *title, Canvas *canvas, float ticks)
{
    static const Point glints[] = {{34, 36}, {262, 100}, {132, 38}, {226, 4}, {150, 108}, {84, 36}};
    Rect bounds = canvas_bounds(canvas);
    Rect source = texture_bounds(title->logo);
    float to_come = fmaxf(1 - ticks / ARRIVAL_TICKS, 0);
    Quad place = quad_from_rect(
        rect_moved(source, (bounds.w - source.w) / 2, LOGO_TOP + (bounds.h - VIEW_HEIGHT) / 2));
    place.y += canvas_snap(canvas, LOGO_BOB * sinf(ticks / 45) - LOGO_TOP * to_come * to_come);
    canvas_copy(canvas, title->logo, source, place, (Paint){0});

    const Clip *sparkle = sprites_find(app->art.sprites, "effect/sparkle");
    if (sparkle && title->age % GLINT_TICKS < clip_duration(sparkle)) {
        Point glint = glints[title->age / GLINT_TICKS % COUNT_OF(glints)];
        clip_draw(canvas, sparkle, title->age % GLINT_TICKS, point_moved(glint, place.x, place.y),
                  (SpriteStyle){0});
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    Title *title = state;
    Rect bounds = canvas_bounds(canvas);
    app_draw_menu_scene(app, canvas);
    draw_logo(app, title, canvas, (float)title->age + blend);
    title->menu.area =
        (Rect){(bounds.w - BAR_WIDTH) / 2, bounds.h - BAR_RISE, BAR_WIDTH, BAR_HEIGHT};
    menu_draw(&app->menus, &title->menu, canvas);
    menu_draw_footer(&app->menus, canvas, menu_help(&title->menu), tr("{accept} Choose"));
}

const Screen title_screen = {
    .name = "title",
    .state_size = sizeof(Title),
    .enter = enter,
    .leave = leave,
    .resume = resume,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
