// Maps the pad last used, by asking for each of its controls on a picture of one. Arguments: none.
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/platform/pad_mapper.h"
#include "squall/platform/pad_mapping.h"
#include "squall/platform/prompts.h"

// In px.
enum {
    BOARD_WIDTH = 340,
    BOARD_HEIGHT = 206,
    PICTURE_MIDDLE = 86, // from the top of the board
    LINE_PITCH = 15,
    BAR_HEIGHT = 6,
    SPOT_RADIUS = 5,
    STICK_RADIUS = 17,
};

// Where each control is from the middle of the picture, by its place among SDL's buttons.
static const Point button_spots[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = {66, 4},
    [SDL_CONTROLLER_BUTTON_B] = {78, -8},
    [SDL_CONTROLLER_BUTTON_X] = {54, -8},
    [SDL_CONTROLLER_BUTTON_Y] = {66, -20},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {-66, 4},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {-54, -8},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {-78, -8},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {-66, -20},
    [SDL_CONTROLLER_BUTTON_BACK] = {-14, -16},
    [SDL_CONTROLLER_BUTTON_START] = {14, -16},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {-66, -43},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {66, -43},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {-28, 17},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {28, 17},
};

typedef struct {
    PadMapper mapper;
    PadStyle style;
    Phrase name;
    bool was_refused; // the last press
} MapPad;

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    MapPad *screen = state;
    SDL_Joystick *joystick = pads_current(&app->controls.pads);
    if (!joystick) {
        return error_set(error, "there is no pad to map");
    }
    const char *name = SDL_JoystickName(joystick);
    screen->name = phrase_format("%s", name ? name : "Joystick");
    screen->style = pads_style(&app->controls.pads);
    pad_mapper_begin(&screen->mapper, joystick);
    return true;
}

// What the pad's old mapping makes of its buttons is ignored, since that may be the trouble.
static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    MapPad *screen = state;
    if (event_presses(event, SDL_SCANCODE_ESCAPE) || event_clicks(event, SDL_BUTTON_RIGHT)) {
        sounds_play_cue(&app->sounds, CUE_MENU_BACK);
        app_pop(app);
    } else if (event_presses(event, SDL_SCANCODE_BACKSPACE)) {
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
        pad_mapper_go_back(&screen->mapper);
    } else if (event->gesture.pressed.type == BINDING_KEY && event->gesture.menu == MENU_ACCEPT) {
        sounds_play_cue(&app->sounds,
                        pad_mapper_skip(&screen->mapper) ? CUE_MENU_MOVE : CUE_MENU_DENY);
    } else {
        return;
    }
    screen->was_refused = false;
}

static void keep_mapping(App *app, const MapPad *screen)
{
    Error error;
    if (pad_mappings_add(app->paths.user, pad_mapper_mapping(&screen->mapper), &error)) {
        messages_notify(&app->messages, "%s is mapped", screen->name.text);
    } else {
        error_locate(&error, "The mapping cannot be kept");
        messages_report(&app->messages, &error);
    }
    controls_reopen_pads(&app->controls);
}

static void tick(App *app, void *state)
{
    MapPad *screen = state;
    MapperNews news = pad_mapper_poll(&screen->mapper);
    if (news == MAPPER_ADVANCED || news == MAPPER_REFUSED) {
        screen->was_refused = news == MAPPER_REFUSED;
        sounds_play_cue(&app->sounds, screen->was_refused ? CUE_MENU_DENY : CUE_MENU_MOVE);
    } else if (news == MAPPER_FINISHED) {
        sounds_play_cue(&app->sounds, CUE_MENU_ACCEPT);
        keep_mapping(app, screen);
        app_pop(app);
    } else if (news == MAPPER_CANCELLED) {
        sounds_play_cue(&app->sounds, CUE_MENU_BACK);
        app_pop(app);
    }
}

static Point spot_of(Binding control, PadStyle style)
{
    const float lean = 11;
    const float trigger_rise = 13;
    int code = control.code;
    if (control.type == BINDING_PAD_BUTTON) {
        // Nintendo's letters are the other way round: A with B, and X with Y.
        return button_spots[style == PAD_NINTENDO && code <= SDL_CONTROLLER_BUTTON_Y ? code ^ 1
                                                                                     : code];
    }
    if (code == SDL_CONTROLLER_AXIS_TRIGGERLEFT || code == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        Point shoulder = button_spots[code == SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                          ? SDL_CONTROLLER_BUTTON_LEFTSHOULDER
                                          : SDL_CONTROLLER_BUTTON_RIGHTSHOULDER];
        return (Point){shoulder.x, shoulder.y - trigger_rise};
    }
    bool is_left = code == SDL_CONTROLLER_AXIS_LEFTX || code == SDL_CONTROLLER_AXIS_LEFTY;
    bool is_across = code == SDL_CONTROLLER_AXIS_LEFTX || code == SDL_CONTROLLER_AXIS_RIGHTX;
    Point stick =
        button_spots[is_left ? SDL_CONTROLLER_BUTTON_LEFTSTICK : SDL_CONTROLLER_BUTTON_RIGHTSTICK];
    float push = control.type == BINDING_PAD_PLUS ? lean : -lean;
    return is_across ? (Point){stick.x + push, stick.y} : (Point){stick.x, stick.y + push};
}

// `spot` is from the middle of the picture.
static void draw_spot(Canvas *canvas, Point middle, Point spot, float radius, Color color)
{
    draw_disc(canvas, point_moved(middle, spot.x, spot.y), radius, color);
}

static void draw_shell(Canvas *canvas, Point middle, float margin, Color color)
{
    for (int side = -1; side <= 1; side += 2) {
        draw_spot(canvas, middle, (Point){(float)side * 66, -6}, 30 + margin, color);
        draw_spot(canvas, middle, (Point){(float)side * 78, 24}, 22 + margin, color);
    }
    draw_quad(canvas, (Quad){middle.x - 66, middle.y - 36 - margin, 132, 76 + 2 * margin}, color);
}

static void draw_pad(Canvas *canvas, const MapPad *screen, Point middle)
{
    draw_shell(canvas, middle, 1, COLOR_INK);
    draw_shell(canvas, middle, 0, COLOR_MIST);
    for (int side = -1; side <= 1; side += 2) { // the shoulders, and the triggers behind them
        draw_quad(canvas, (Quad){middle.x + (float)side * 66 - 16, middle.y - 49, 32, 13},
                  COLOR_MIST);
        draw_quad(canvas, (Quad){middle.x + (float)side * 66 - 10, middle.y - 63, 20, 14},
                  COLOR_STEEL);
    }
    for (int stick = SDL_CONTROLLER_BUTTON_LEFTSTICK; stick <= SDL_CONTROLLER_BUTTON_RIGHTSTICK;
         stick++) {
        draw_spot(canvas, middle, button_spots[stick], STICK_RADIUS, COLOR_STEEL);
    }
    for (int step = 0; step < MAPPER_STEPS; step++) {
        Point spot = spot_of(pad_mapper_control(step), screen->style);
        Color color = pad_mapper_has(&screen->mapper, step) ? COLOR_WHITE : COLOR_ABYSS;
        if (step == screen->mapper.step) {
            draw_spot(canvas, middle, spot, SPOT_RADIUS + 3, COLOR_RED);
            color = COLOR_FLAME;
        }
        draw_spot(canvas, middle, spot, SPOT_RADIUS, color);
    }
}

static Phrase request(const MapPad *screen)
{
    if (screen->mapper.step == MAPPER_STEPS) {
        return phrase_format(tr("That is all of them."));
    }
    Binding control = pad_mapper_control(screen->mapper.step);
    bool is_click =
        control.type == BINDING_PAD_BUTTON && (control.code == SDL_CONTROLLER_BUTTON_LEFTSTICK ||
                                               control.code == SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    Phrase press =
        phrase_format(is_click ? tr("Press {=%s}, by pushing the stick in") : tr("Press {=%s}"),
                      prompt_picture(control, screen->style));
    return screen->was_refused ? phrase_format(tr("That one is taken. %s"), press.text) : press;
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    const MapPad *screen = state;
    const Art *art = &app->art;
    app_draw_menu_backdrop(app, canvas);
    Rect board =
        menu_draw_board(&app->menus, canvas, tr("Map this pad"), BOARD_WIDTH, BOARD_HEIGHT);
    widget_panel(canvas, art, PANEL_SLATE, board);

    int middle = board.x + board.w / 2;
    int bottom = board.y + board.h;
    TextStyle style = {.color = COLOR_MIST, .align = ALIGN_CENTRE, .limit = board.w - LINE_PITCH};
    font_draw(canvas, art->text, screen->name.text, middle, board.y + LINE_PITCH / 2, style);
    draw_pad(canvas, screen, point_at(middle, board.y + PICTURE_MIDDLE));
    if (screen->mapper.step > 1) {
        widget_prompt(canvas, art,
                      tr("If it has no such thing, press {pad_a}. To give up, {pad_b}."),
                      app->menus.buttons, middle, bottom - 2 * LINE_PITCH - BAR_HEIGHT, style);
    }
    style.color = COLOR_FLAME;
    widget_prompt(canvas, art, request(screen).text, app->menus.buttons, middle,
                  bottom - 4 * LINE_PITCH, style);
    widget_progress(
        canvas,
        (Rect){board.x + LINE_PITCH, bottom - LINE_PITCH, board.w - 2 * LINE_PITCH, BAR_HEIGHT},
        (float)screen->mapper.step / MAPPER_STEPS, COLOR_GOLD);
    menu_draw_footer(&app->menus, canvas, tr("Nothing changes until the end."),
                     tr("{=Enter} Skip   {=Backspace} Step back   {=Esc} Cancel"));
}

const Screen map_pad_screen = {
    .name = "map_pad",
    .state_size = sizeof(MapPad),
    .enter = enter,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
