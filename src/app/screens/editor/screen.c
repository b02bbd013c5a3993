// The level editor. Arguments: `path` is a level, a file that does not exist yet, or none for a
// new level.
#include <stdlib.h>
#include <string.h>

#include "editor.h"
#include "squall/app/session.h"
#include "squall/edit/layers.h"

enum {
    PAN_SPEED = 8,     // view pixels a tick
    WHEEL_PAN = 48,    // view pixels a notch
    EDGE_PAN_ZONE = 4, // px from the viewport's edge in which a drag scrolls it
};

// The sea and the rain keep moving for this long after the last event.
static const Nanoseconds lively_time = SECONDS(20);

bool editor_check(Editor *editor, bool succeeded, const Error *error)
{
    if (!succeeded) {
        app_report(editor->app, error);
        sounds_play_cue(&editor->app->sounds, CUE_MENU_DENY);
    }
    return succeeded;
}

Rect editor_viewport(const Editor *editor)
{
    Rect all = canvas_bounds(display_canvas(editor->app->display));
    return (Rect){PALETTE_WIDTH, TOOLBAR_HEIGHT, all.w - PALETTE_WIDTH,
                  all.h - TOOLBAR_HEIGHT - STATUS_HEIGHT};
}

Vec editor_pointer(const Editor *editor)
{
    return vec_from_point(lens_to_level(editor->stage.lens, app_pointer(editor->app)));
}

static bool holds_key(const Editor *editor, SDL_Scancode key)
{
    return controls_is_held(&editor->app->controls, (Binding){BINDING_KEY, (int)key});
}

bool editor_holds(const Editor *editor, SDL_Scancode left, SDL_Scancode right)
{
    return holds_key(editor, left) || holds_key(editor, right);
}

static void follow_cell(void *context, int layer, int column, int row)
{
    Editor *editor = context;
    scenery_touch(editor->stage.scenery, layer, (Rect){column, row, 1, 1});
}

// The current layer keeps its place as others come and go.
static void follow_map(void *context, const Map *map, bool looks_alike)
{
    Editor *editor = context;
    const Map *old = document_map(editor->document);
    stage_replace_map(&editor->stage, map, looks_alike);
    if (editor->layer < 0 || old->layer_count == map->layer_count) {
        return;
    }
    const MapLayer *current = &old->layers[editor->layer];
    editor->layer = -1;
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].id == current->id && strcmp(map->layers[i].name, current->name) == 0) {
            editor->layer = i;
        }
    }
}

static void release_document(Editor *editor)
{
    proof_stop(editor);
    stage_close(&editor->stage);
    document_destroy(editor->document);
    free(editor->trail.points);
    editor->trail = (Trail){0};
}

void editor_adopt(Editor *editor, Document *document)
{
    Warnings warnings = {0};
    release_document(editor);
    editor->document = document;
    stage_open(&editor->stage, &editor->app->art, document, &warnings);
    document_watch(document, (DocumentWatcher){editor, follow_cell, follow_map});
    app_warn(editor->app, &warnings);

    bool has_terrain = document_terrain(document).autotiler != NULL;
    editor->layer = layer_topmost_solid(document);
    editor->tab = has_terrain ? TAB_TERRAIN : TAB_TILES;
    editor->tool = has_terrain ? TOOL_BRUSH : TOOL_SELECT;
    editor->ink = (Ink){.material = has_terrain ? MATERIAL_GROUND : MATERIAL_NONE};
    editor->tileset = 0;
    editor->prop = 0;
    editor->link_from = 0;
    selection_clear(editor);

    const Level *level = editor->stage.level;
    stage_look_at(&editor->stage, editor_viewport(editor), level ? level->start : (Vec){0, 0});
    if (level) {
        sounds_enter_level(&editor->app->sounds, level);
    }
}

void editor_settle(Editor *editor)
{
    if (editor->drag.kind == DRAG_STROKE) {
        return;
    }
    if (editor->stage.revision != document_revision(editor->document)) {
        proof_stop(editor); // which borrows the level that is about to go
        stage_refresh(&editor->stage);
        if (editor->stage.level) {
            sounds_enter_level(&editor->app->sounds, editor->stage.level);
        }
    }
    selection_prune(editor);
    if (editor->layer < 0) {
        editor->layer = layer_topmost_solid(editor->document);
    }
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Editor *editor = state;
    editor->app = app;
    editor->ui.app = app;
    editor->last_event = app->now;
    editor->brush_size = 1;
    editor->smooths = true;
    editor->kind = KIND_COIN;
    if (!files_open(editor, arguments.path, THEME_COVE, error)) {
        return false;
    }
    if (!arguments.path[0] && editor->dialog.kind == DIALOG_NONE) {
        dialog_open(editor, DIALOG_NEW);
    }
    const Session *played = app_session(app);
    if (played && strcmp(played->map->path, arguments.path) == 0) {
        stage_look_at(&editor->stage, editor_viewport(editor),
                      box_feet(played->world->hero.body.box));
    }
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Editor *editor = state;
    drag_interrupt(editor);
    if (editor->is_leaving) {
        recovery_discard(editor->recovery);
    } else {
        files_keep_safe(editor, true);
    }
    recovery_destroy(editor->recovery);
    dialog_close(editor);
    release_document(editor);
    free(editor->clipping);
}

static void run_interface(Editor *editor, Canvas *canvas, MenuAction action)
{
    Ui *ui = &editor->ui;
    bool has_dialog = editor->dialog.kind != DIALOG_NONE;
    ui_begin(ui, canvas, app_pointer(editor->app));
    ui->is_blocked = has_dialog || editor->drag.button != 0;
    toolbar_run(editor);
    palette_run(editor);
    sidebar_run(editor);
    ui->is_blocked = false;
    if (has_dialog) {
        ui->is_covered = true;
        dialog_run(editor, action);
    }
    ui_end(ui);
}

static void commit_field(Editor *editor)
{
    if (ui_is_typing(&editor->ui) && editor->dialog.kind == DIALOG_NONE) {
        editor->ui.commits = true;
        run_interface(editor, NULL, MENU_NONE);
    }
}

static bool may_leave(App *app, void *state)
{
    (void)app;
    Editor *editor = state;
    drag_interrupt(editor);
    commit_field(editor);
    if (!document_is_modified(editor->document)) {
        return true;
    }
    files_keep_safe(editor, true);
    files_depart(editor, (Sequel){.action = SEQUEL_INSIST});
    return false;
}

static void press_button(Editor *editor, int button)
{
    if (editor->drag.kind != DRAG_NONE) {
        bool confirms =
            editor->drag.button == 0 && button == SDL_BUTTON_LEFT && !editor->ui.is_covered;
        (confirms ? drag_finish : drag_cancel)(editor);
        return;
    }
    commit_field(editor);
    editor->ui.click = button;
    run_interface(editor, NULL, MENU_NONE);
    if (editor->ui.is_covered) {
        return;
    }
    if (button == SDL_BUTTON_MIDDLE || holds_key(editor, SDL_SCANCODE_SPACE)) {
        drag_begin(editor, DRAG_PAN, button);
    } else if (button != SDL_BUTTON_LEFT && button != SDL_BUTTON_RIGHT) {
        return;
    } else if (editor->tool >= TOOL_BRUSH && editor->tool <= TOOL_PICK) {
        painting_press(editor, button);
    } else {
        arranging_press(editor, button);
    }
}

static void turn_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel)
{
    editor->ui.wheel = wheel->y;
    run_interface(editor, NULL, MENU_NONE);
    if (editor->ui.is_covered) {
        return;
    }
    bool pans = editor_holds(editor, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT);
    int across = wheel->x - (pans ? wheel->y : 0);
    if (across != 0) {
        stage_pan(&editor->stage, editor_viewport(editor), point_at(across * WHEEL_PAN, 0));
    } else {
        stage_zoom(&editor->stage, editor_viewport(editor), int_sign(wheel->y),
                   app_pointer(editor->app));
    }
}

// Backs out of one thing at a time, and last of all out of the editor.
static void back_out(Editor *editor)
{
    if (editor->drag.kind != DRAG_NONE) {
        drag_cancel(editor);
    } else if (editor->link_from != 0 || editor->id_count > 0 || editor->cells.w > 0) {
        editor->link_from = 0;
        selection_clear(editor);
    } else if (editor->sidebar != SIDEBAR_INSPECTOR) {
        editor->sidebar = SIDEBAR_INSPECTOR;
    } else if (document_is_modified(editor->document)) {
        files_depart(editor, (Sequel){.action = SEQUEL_LEAVE});
    } else {
        dialog_open(editor, DIALOG_LEAVE);
    }
}

static void type_in_field(Editor *editor, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    bool is_shortcut = key == SDLK_F4 || (key == SDLK_s && (event->key.keysym.mod & KMOD_CTRL));
    if (editor->dialog.kind != DIALOG_NONE && (enters || key == SDLK_ESCAPE)) {
        run_interface(editor, NULL, enters ? MENU_ACCEPT : MENU_BACK);
    } else if (key == SDLK_ESCAPE) {
        editor->ui.focus = (Rect){0};
    } else if (enters || key == SDLK_TAB) {
        commit_field(editor);
    } else if (is_shortcut && editor->dialog.kind == DIALOG_NONE) {
        commit_field(editor);
        editor_command_press(editor, event->key.keysym, false);
    } else {
        ui_type(&editor->ui, event);
    }
}

static void handle_key(Editor *editor, const ScreenEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    bool is_key = sdl->type == SDL_KEYDOWN;
    bool backs =
        event_presses(event, SDL_SCANCODE_ESCAPE) ||
        (!is_key && (event->gesture.menu == MENU_BACK || event->gesture.menu == MENU_START));
    if (ui_is_typing(&editor->ui) && (is_key || sdl->type == SDL_TEXTINPUT)) {
        type_in_field(editor, sdl);
    } else if (editor->dialog.kind != DIALOG_NONE && event_presses(event, SDL_SCANCODE_F4)) {
        dialog_close(editor);
        playtest_start(editor, false);
    } else if (editor->dialog.kind != DIALOG_NONE) {
        // Z accepts in menus, but here it is half of undo, and must not answer a question.
        bool is_meant = !is_key || sdl->key.keysym.scancode != SDL_SCANCODE_Z;
        run_interface(editor, NULL, is_meant ? event->gesture.menu : MENU_NONE);
    } else if (backs) {
        back_out(editor);
    } else if (is_key && editor->drag.kind == DRAG_NONE) {
        editor_command_press(editor, sdl->key.keysym, sdl->key.repeat != 0);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Editor *editor = state;
    const SDL_Event *sdl = event->sdl;
    editor->last_event = app->now;
    if (sdl->type == SDL_MOUSEMOTION) {
        drag_move(editor);
        return;
    }
    editor_settle(editor); // after the console, or an earlier event of this frame
    if (sdl->type == SDL_MOUSEBUTTONDOWN) {
        press_button(editor, sdl->button.button);
    } else if (sdl->type == SDL_MOUSEBUTTONUP) {
        run_interface(editor, NULL, MENU_NONE);
        editor->ui.held = (Rect){0};
        if (sdl->button.button == editor->drag.button) {
            drag_finish(editor);
        }
    } else if (sdl->type == SDL_MOUSEWHEEL) {
        turn_wheel(editor, &sdl->wheel);
    } else if (sdl->type == SDL_WINDOWEVENT && sdl->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        drag_interrupt(editor);
    } else {
        handle_key(editor, event);
    }
}

static Point wanted_pan(const Editor *editor)
{
    if (editor->dialog.kind != DIALOG_NONE || ui_is_typing(&editor->ui) ||
        editor_holds(editor, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT)) {
        return (Point){0, 0};
    }
    int across = holds_key(editor, SDL_SCANCODE_RIGHT) - holds_key(editor, SDL_SCANCODE_LEFT);
    int down = holds_key(editor, SDL_SCANCODE_DOWN) - holds_key(editor, SDL_SCANCODE_UP);
    if (editor->drag.button != 0 && editor->drag.kind != DRAG_PAN) {
        Rect inside = rect_grown(editor_viewport(editor), -EDGE_PAN_ZONE);
        Point at = app_pointer(editor->app);
        Box map = stage_bounds(&editor->stage);
        Vec to = editor->drag.to;
        across += (at.x >= (float)(inside.x + inside.w) && to.x < map.w) -
                  (at.x < (float)inside.x && to.x > 0);
        down += (at.y >= (float)(inside.y + inside.h) && to.y < map.h) -
                (at.y < (float)inside.y && to.y > 0);
    }
    return point_at(across * PAN_SPEED, down * PAN_SPEED);
}

static void tick(App *app, void *state)
{
    Editor *editor = state;
    Point pan = wanted_pan(editor);
    if (pan.x != 0 || pan.y != 0) {
        stage_pan(&editor->stage, editor_viewport(editor), pan);
        drag_move(editor);
        editor->last_event = app->now;
    }
    if (app->now - editor->last_event < lively_time) {
        stage_tick(&editor->stage, editor_viewport(editor));
        app_wake(app);
    }
}

static void update(App *app, void *state)
{
    Editor *editor = state;
    // If the screen that was to follow could not open, the editor is staying after all.
    editor->is_leaving = editor->is_leaving && app->stack.change_count > 0;
    if (app->console.is_open) {
        drag_interrupt(editor);
    }
    drag_update(editor);
    editor_settle(editor);
    files_keep_safe(editor, false);
    if (stack_top(app)->state == editor) {
        proof_update(editor);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)app;
    (void)blend;
    Editor *editor = state;
    stage_draw(&editor->stage, canvas);
    guides_draw(editor, canvas);
    run_interface(editor, canvas, MENU_NONE);
}

const Screen editor_screen = {
    .name = "editor",
    .state_size = sizeof(Editor),
    .is_still = true,
    .enter = enter,
    .leave = leave,
    .may_leave = may_leave,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
};
