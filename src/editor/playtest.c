#include "playtest.h"

#include "editor_state.h"
#include "squall/base/language.h"
#include "squall/catalog/level_proof.h"
#include "squall/formats/map_level.h"
#include "squall/session/session.h"

enum {
    VICTORY_TICKS = 80,
};

typedef struct {
    Workspace *work;
    Session *session;
    Map *own_map; // NULL unless the variable `rules` asks for other rules than the document's
    Level *level;
    bool is_from_start;
    const char *verdict; // on the win, once there is one
} PlaytestScreen;

void playtest_start(Workspace *work, bool from_pointer)
{
    Level *level = workspace_build_level(work);
    if (level) {
        app_push(work->app, SCREEN_PLAYTEST, (ScreenArguments){.number = from_pointer});
    }
    level_destroy(level);
}

static void free_level(PlaytestScreen *test)
{
    level_destroy(test->level);
    map_destroy(test->own_map);
}

// Arguments: `number` is 1 to start from the pointer.
static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    PlaytestScreen *test = state;
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    if (!editor) {
        return error_set(error, "there is no level to test");
    }
    const Map *map = document_map(editor->work.document);
    test->work = &editor->work;
    int rules = app->play_options.variables.values[VARIABLE_RULES];
    if (rules != RULES_OF_LEVEL && rules != map->rules->number) {
        test->own_map = map_from_json_under(document_tree(editor->work.document), map->path, rules,
                                            NULL, error);
        if (test->own_map) {
            test->own_map->home = map->home;
        }
        map = test->own_map;
    }
    test->level = map ? map_build_level(map, NULL, NULL, error) : NULL;
    if (!test->level) {
        free_level(test);
        return false;
    }
    test->is_from_start = !arguments.number;
    if (arguments.number) {
        Box hero = box_on_feet(workspace_pointer(test->work), HERO_WIDTH, HERO_HEIGHT);
        if (!space_find_room(&(Space){&test->level->grid, NULL, 0}, &hero)) {
            free_level(test);
            return error_set(error, "There is no room for the hero there");
        }
        test->level->start = box_feet(hero);
    }
    test->session = session_create(app_session_host(app), map, test->level);
    test->session->is_play_test = true;
    return true;
}

static void leave(App *app, void *state)
{
    PlaytestScreen *test = state;
    trail_set(&test->work->trail, &test->session->run.replay);
    session_destroy(test->session);
    free_level(test);
    test->work->last_event = app->now;
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    PlaytestScreen *test = state;
    if (event_presses(event, SDL_SCANCODE_F5)) {
        session_begin(test->session, FROM_START);
    } else if (!session_handle_event(test->session, event) &&
               (event->gesture.pauses || event_presses(event, SDL_SCANCODE_F4))) {
        app_pop(app);
    }
}

// Keeps a win as the level's proof, or says why it is none.
static const char *judge(const PlaytestScreen *test)
{
    const Replay *run = &test->session->run.replay;
    Error error;
    if (!test->is_from_start) {
        return tr("Only a win from the start is a proof.");
    }
    if (run->deaths > 0) {
        return tr("A win with no death would be a proof.");
    }
    if (!session_is_fair(test->session) || !level_proof_accepts(test->level, run, &error) ||
        test->own_map) {
        return tr("A win with no assist and no help from the console would be a proof.");
    }
    return workspace_check(test->work, workspace_keep_win(test->work, run, &error), &error)
               ? tr("That proves the level.")
               : "";
}

static void tick(App *app, void *state)
{
    PlaytestScreen *test = state;
    session_tick(test->session);
    if (!test->session->run.replay.won) {
        test->verdict = NULL;
    } else if (!test->verdict) {
        test->verdict = judge(test);
    }
    if (test->session->run.victory_age == VICTORY_TICKS) {
        messages_notify(&app->messages, "Won in %.1f s. %s",
                        (double)test->session->run.replay.inputs.ticks / TICKS_PER_SECOND,
                        test->verdict ? test->verdict : "");
        app_pop(app);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    const PlaytestScreen *test = state;
    Rect bounds = canvas_bounds(canvas);
    session_draw(test->session, canvas, blend);
    const char *keys = tr("{F4} Edit   {F5} Again");
    ButtonNames buttons = app->view_options.buttons;
    Rect area = widget_prompt(NULL, &app->art, keys, buttons, bounds.w - UI_PADDING,
                              bounds.h - UI_ROW - 2, (TextStyle){.align = ALIGN_RIGHT});
    draw_rect(canvas, rect_grown(area, UI_PADDING), color_faded(COLOR_INK, 0.85F));
    widget_prompt(canvas, &app->art, keys, buttons, area.x, area.y, (TextStyle){0});
}

static Session *session_of(void *state)
{
    const PlaytestScreen *test = state;
    return test->session;
}

const Screen playtest_screen = {
    .name = "play",
    .state_size = sizeof(PlaytestScreen),
    .hides_pointer = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
    .session = session_of,
};
