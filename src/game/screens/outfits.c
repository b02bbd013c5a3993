// Chooses what the hero wears. He tries on whichever the cursor is on. Arguments: none.
#include "squall/view/outfits.h"

#include "squall/app/app.h"
#include "squall/app/preferences.h"
#include "squall/base/language.h"

// In px.
enum {
    LIST_WIDTH = 190,
    MIRROR_WIDTH = 130,
    GAP = 8,
    FLOOR_HEIGHT = 20,
    FIGURE_SCALE = 3,
};

enum {
    POSE_TIME = 120 // ticks
};

typedef struct {
    MenuItem items[OUTFIT_COUNT + 1]; // then Back
    Menu menu;
    int age; // ticks
} Fitting;

static int worn(const App *app)
{
    return app->profile.settings.values[SETTING_OUTFIT];
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    (void)error;
    Fitting *fitting = state;
    for (int i = 0; i < OUTFIT_COUNT; i++) {
        fitting->items[i] = (MenuItem){outfit_title(i), .help = outfit_remark(i)};
        // A blank value lines its label up with that of the one that is ticked.
        text_copy(fitting->items[i].value, MENU_VALUE_SIZE, i == worn(app) ? "✓" : " ");
    }
    fitting->items[OUTFIT_COUNT] = (MenuItem){.label = TR_NOOP("Back")};
    fitting->menu = (Menu){fitting->items, OUTFIT_COUNT + 1, .cursor = worn(app)};
    return true;
}

static void leave(App *app, void *state)
{
    (void)state;
    outfit_wear(app->art.sprites, worn(app));
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Fitting *fitting = state;
    int before = fitting->menu.cursor;
    MenuChoice choice = menu_handle(&app->menus, &fitting->menu, event);
    int cursor = fitting->menu.cursor;
    if (cursor != before) {
        outfit_wear(app->art.sprites, cursor < OUTFIT_COUNT ? cursor : worn(app));
    }
    if (choice.item != NO_ITEM && choice.item < OUTFIT_COUNT) {
        preferences_set(app, SETTING_OUTFIT, choice.item);
    }
    if (choice.goes_back || choice.item != NO_ITEM) {
        app_pop(app);
    }
}

static void tick(App *app, void *state)
{
    (void)app;
    Fitting *fitting = state;
    fitting->age++;
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Fitting *fitting = state;
    Menu *menu = &fitting->menu;
    menu_draw_shade(canvas);
    Rect board = menu_draw_board(&app->menus, canvas, tr("Outfits"),
                                 LIST_WIDTH + GAP + MIRROR_WIDTH, menu->count * MENU_PITCH);
    menu->area = (Rect){board.x, board.y, LIST_WIDTH, board.h};
    menu_draw(&app->menus, menu, canvas);

    Rect mirror = {board.x + LIST_WIDTH + GAP, board.y, MIRROR_WIDTH, board.h - 2};
    widget_panel(canvas, &app->art, PANEL_PARCHMENT, mirror);
    const char *pose = fitting->age / POSE_TIME % 2 ? "player/run" : "player/idle";
    clip_draw(canvas, sprites_find(app->art.sprites, pose), fitting->age,
              point_at(mirror.x + mirror.w / 2, mirror.y + mirror.h - 2 * FLOOR_HEIGHT),
              (SpriteStyle){.scale_x = FIGURE_SCALE, .scale_y = FIGURE_SCALE});
    menu_draw_footer(&app->menus, canvas, menu_help(menu), tr("{accept} Wear   {back} Back"));
}

const Screen outfits_screen = {
    .name = "outfits",
    .state_size = sizeof(Fitting),
    .is_overlay = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
