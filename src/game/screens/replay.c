// The replay viewer. Arguments: `path` is the replay's file.
#include <stdio.h>

#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/game/rain_dance.h"

enum {
    SKIP_TICKS = 2 * TICKS_PER_SECOND
};

// In pixels.
enum {
    BAR_HEIGHT = 42,
    MARGIN = 6,
    ROW_HEIGHT = 16,
    WIDE_BUTTON = 48,
    SPEED_WIDTH = 38,
    CLOCK_WIDTH = 92,
};

static const Nanoseconds bar_time = SECONDS(3); // for which it stays after the last event

// The parts of the bar, from the left.
typedef enum {
    PART_PLAY,
    PART_TRACK,
    PART_CLOCK,
    PART_SLOWER,
    PART_SPEED,
    PART_FASTER,
    PART_RACE,
    PART_CLOSE,
    PART_COUNT,
} BarPart;

typedef struct {
    Session *session;
    char path[FILE_PATH_SIZE];
    bool is_dragging;
    Nanoseconds last_touched;
} Viewer;

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Viewer *viewer = state;
    viewer->session = session_load_replay(app_session_host(app), arguments.path, error);
    text_copy(viewer->path, sizeof viewer->path, arguments.path);
    viewer->last_touched = app->now;
    return viewer->session != NULL;
}

static void leave(App *app, void *state)
{
    (void)app;
    Viewer *viewer = state;
    session_destroy(viewer->session);
}

static bool has_ended(const Session *session)
{
    return session->world->tick >= session->run.replay.inputs.ticks || session->world->won;
}

static void toggle_play(Session *session)
{
    if (has_ended(session)) {
        session_seek(session, 0);
        session->time.is_paused = false;
    } else {
        session->time.is_paused = !session->time.is_paused;
    }
}

static int width_for(const App *app, const char *label)
{
    return int_max(WIDE_BUTTON, font_width(app->art.text, label) + 2 * MARGIN);
}

static Rect part_area(const App *app, BarPart part)
{
    Rect bounds = canvas_bounds(display_canvas(app->display));
    int play = int_max(width_for(app, tr_context("a replay", "Play")),
                       int_max(width_for(app, tr("Pause")), width_for(app, tr("Again"))));
    int race = width_for(app, tr("Race"));
    int end = width_for(app, tr("Close"));
    int widths[PART_COUNT] = {play, 0, CLOCK_WIDTH, ROW_HEIGHT, SPEED_WIDTH, ROW_HEIGHT, race, end};
    int spare = bounds.w - MARGIN;
    for (int i = 0; i < PART_COUNT; i++) {
        spare -= widths[i] + MARGIN;
    }
    widths[PART_TRACK] = spare;

    Rect area = {MARGIN, bounds.h - BAR_HEIGHT + MARGIN, widths[part], ROW_HEIGHT};
    for (int i = 0; i < (int)part; i++) {
        area.x += widths[i] + MARGIN;
    }
    return area;
}

static bool points_at(const App *app, BarPart part)
{
    return point_is_in(app_pointer(app), rect_grown(part_area(app, part), MARGIN / 2));
}

static void close_viewer(App *app)
{
    sounds_play_cue(&app->sounds, CUE_MENU_BACK);
    app_pop(app);
}

static void race(App *app, const Viewer *viewer)
{
    sounds_play_cue(&app->sounds, CUE_MENU_ACCEPT);
    app_travel(app, SCREEN_PLAY, (ScreenArguments){.path = viewer->path});
}

static void click(App *app, Viewer *viewer)
{
    if (points_at(app, PART_TRACK)) {
        viewer->is_dragging = true;
    } else if (points_at(app, PART_SLOWER) || points_at(app, PART_FASTER)) {
        time_tools_shift_speed(&viewer->session->time, points_at(app, PART_FASTER) ? 1 : -1);
    } else if (points_at(app, PART_RACE)) {
        race(app, viewer);
    } else if (points_at(app, PART_CLOSE)) {
        close_viewer(app);
    } else if (points_at(app, PART_PLAY) ||
               app_pointer(app).y < (float)part_area(app, PART_PLAY).y) {
        toggle_play(viewer->session);
    }
}

static void follow_drag(const App *app, const Viewer *viewer)
{
    Session *session = viewer->session;
    Rect track = part_area(app, PART_TRACK);
    float fraction = (app_pointer(app).x - (float)track.x) / (float)track.w;
    int tick = int_clamp((int)(fraction * (float)session->run.replay.inputs.ticks), 0,
                         session->run.replay.inputs.ticks);
    if (viewer->is_dragging && tick != session->world->tick) {
        session_seek(session, tick);
    }
}

// The keys repeat, and so go by the event itself.
static bool presses_either(const ScreenEvent *event, SDL_Scancode key, int pad_button)
{
    return (event->sdl->type == SDL_KEYDOWN && event->sdl->key.keysym.scancode == key) ||
           binding_equal(event->gesture.pressed, (Binding){BINDING_PAD_BUTTON, pad_button});
}

static void steer(Session *session, const ScreenEvent *event)
{
    MenuAction action = event->gesture.menu;
    int tick = session->world->tick;
    if (action == MENU_ACCEPT || action == MENU_START) {
        toggle_play(session);
    } else if (action == MENU_LEFT || action == MENU_RIGHT) {
        session_seek(session, tick + (action == MENU_LEFT ? -SKIP_TICKS : SKIP_TICKS));
    } else if (action == MENU_UP || action == MENU_DOWN) {
        time_tools_shift_speed(&session->time, action == MENU_UP ? 1 : -1);
    } else if (presses_either(event, SDL_SCANCODE_COMMA, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        session->time.is_paused = true;
        session_seek(session, tick - 1);
    } else if (presses_either(event, SDL_SCANCODE_PERIOD, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        session_step(session, 1);
    } else if (presses_either(event, SDL_SCANCODE_HOME, SDL_CONTROLLER_BUTTON_X)) {
        session_seek(session, 0);
    } else if (presses_either(event, SDL_SCANCODE_END, SDL_CONTROLLER_BUTTON_Y)) {
        session_seek(session, session->run.replay.inputs.ticks);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Viewer *viewer = state;
    viewer->last_touched = app->now;
    if (event->gesture.menu == MENU_BACK) {
        close_viewer(app);
    } else if (binding_equal(event->gesture.pressed, (Binding){BINDING_MOUSE, SDL_BUTTON_LEFT})) {
        click(app, viewer);
    } else if (presses_either(event, SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_BACK)) {
        race(app, viewer);
    } else if (event->sdl->type == SDL_MOUSEBUTTONUP) {
        follow_drag(app, viewer);
        viewer->is_dragging = false;
    } else {
        steer(viewer->session, event);
    }
}

// Seeks once a frame, however many times the mouse has moved.
static void update(App *app, void *state)
{
    follow_drag(app, state);
}

static void tick(App *app, void *state)
{
    (void)app;
    Viewer *viewer = state;
    if (!viewer->is_dragging) {
        session_tick(viewer->session);
    }
}

// Deaths are marked, as the places most worth a second look.
static void draw_track(const App *app, const Viewer *viewer, Canvas *canvas)
{
    const Replay *run = &viewer->session->run.replay;
    Rect track = part_area(app, PART_TRACK);
    float length = (float)int_max(run->inputs.ticks, 1);
    bool is_hot = viewer->is_dragging || points_at(app, PART_TRACK);
    for (int i = 1; i < run->paths[0].count; i++) {
        if (run->paths[0].poses[i].animation == ANIMATION_DIE &&
            run->paths[0].poses[i - 1].animation != ANIMATION_DIE) {
            int x = track.x + (int)((float)i / length * (float)track.w);
            draw_rect(canvas, (Rect){x, track.y, 2, track.h}, COLOR_RED);
        }
    }
    widget_slider(canvas, track, (float)viewer->session->world->tick / length,
                  is_hot ? WIDGET_HOT : WIDGET_NORMAL);
}

static void draw_button(const App *app, Canvas *canvas, BarPart part, const char *label)
{
    widget_button(canvas, &app->art, part_area(app, part), label,
                  points_at(app, part) ? WIDGET_HOT : WIDGET_NORMAL);
}

static void draw_figure(const App *app, Canvas *canvas, BarPart part, const char *text)
{
    Rect area = part_area(app, part);
    font_draw(canvas, app->art.text, text, area.x + area.w / 2,
              area.y + (area.h - font_line_height(app->art.text)) / 2,
              (TextStyle){.color = COLOR_WHITE, .align = ALIGN_CENTRE});
}

static void draw_figures(const App *app, const Session *session, Canvas *canvas)
{
    int tenths = session->world->tick * 10 / TICKS_PER_SECOND;
    int total = session->run.replay.inputs.ticks * 10 / TICKS_PER_SECOND;
    char text[64];
    snprintf(text, sizeof text, "%d:%02d.%d / %d:%02d.%d", tenths / 600, tenths / 10 % 60,
             tenths % 10, total / 600, total / 10 % 60, total % 10);
    draw_figure(app, canvas, PART_CLOCK, text);

    char speed[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "×%s",
             text_from_number(speed, (double)session->time.speed / NORMAL_SPEED));
    draw_figure(app, canvas, PART_SPEED, text);
}

static void draw_hints(const App *app, const Session *session, Canvas *canvas, Rect bar)
{
    const char *hints =
        app->controls.device == DEVICE_PAD
            ? tr("{pad_a} Pause   {Left} {Right} Seek   {Up} {Down} Speed   {LB} {RB} "
                 "Step   {race} Race")
            : tr("{=Space} Pause   {Left} {Right} Seek   {Up} {Down} Speed   {,} {.} "
                 "Step   {race} Race");
    int y = bar.y + ROW_HEIGHT + MARGIN + MARGIN / 2;
    Rect taken = widget_prompt(canvas, &app->art, hints, app->view_options.buttons, MARGIN, y,
                               (TextStyle){.color = COLOR_MIST});

    Phrase title = session_title(session);
    Phrase caption =
        phrase_format(session->run.mode == RUN_GHOST_ONLY ? tr("Ghost of %s") : tr("Replay of %s"),
                      title.text[0] ? title.text : session->name);
    font_draw(canvas, app->art.text, caption.text, bar.w - MARGIN, y,
              (TextStyle){.color = COLOR_GOLD,
                          .align = ALIGN_RIGHT,
                          .limit = bar.w - taken.w - 4 * MARGIN});
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    Viewer *viewer = state;
    Session *session = viewer->session;
    bool is_moving = !session->time.is_paused && !has_ended(session) && !viewer->is_dragging;
    bool shows_bar = !is_moving || app->now - viewer->last_touched <= bar_time;
    session->presenter.footer = shows_bar ? BAR_HEIGHT : 0;
    session_draw(session, canvas, is_moving ? blend : 1);
    rain_dance_draw_tally(session, canvas);
    if (!shows_bar) {
        return;
    }
    Rect bounds = canvas_bounds(canvas);
    Rect bar = {0, bounds.h - BAR_HEIGHT, bounds.w, BAR_HEIGHT};
    draw_rect(canvas, bar, color_faded(COLOR_INK, 0.88F));
    draw_rect(canvas, (Rect){0, bar.y, bar.w, 1}, COLOR_BRASS);

    const char *play_label = session->time.is_paused ? tr_context("a replay", "Play") : tr("Pause");
    draw_button(app, canvas, PART_PLAY, has_ended(session) ? tr("Again") : play_label);
    draw_button(app, canvas, PART_SLOWER, "-");
    draw_button(app, canvas, PART_FASTER, "+");
    draw_button(app, canvas, PART_RACE, tr("Race"));
    draw_button(app, canvas, PART_CLOSE, tr("Close"));
    draw_track(app, viewer, canvas);
    draw_figures(app, session, canvas);
    draw_hints(app, session, canvas, bar);
}

static Session *session_of(void *state)
{
    Viewer *viewer = state;
    return viewer->session;
}

const Screen replay_screen = {
    .name = "replay",
    .state_size = sizeof(Viewer),
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
    .session = session_of,
};
