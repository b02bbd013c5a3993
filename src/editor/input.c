#include "input.h"

#include "commands.h"
#include "help.h"
#include "object_tools.h"
#include "paste_tool.h"
#include "playtest.h"
#include "sidebar.h"
#include "squall/platform/shortcut.h"
#include "status_line.h"
#include "tile_tools.h"
#include "toolbar.h"
#include "view_controls.h"

enum {
    PAN_SPEED = 8,     // view pixels a tick
    WHEEL_PAN = 48,    // view pixels a notch
    EDGE_PAN_ZONE = 4, // px from the viewport's edge in which a drag scrolls it
};

void input_run_interface(Editor *editor, Canvas *canvas, MenuAction action)
{
    Workspace *work = &editor->work;
    Ui *ui = &work->ui;
    bool has_dialog = editor->dialog.kind != DIALOG_NONE;
    bool has_popup = work->popups.count > 0;
    ui_begin(ui, canvas, app_pointer(work->app));
    ui->is_blocked = has_dialog || has_popup || editor->drag.button != 0 || editor->pan_button != 0;
    view_controls_run(editor);
    toolbar_run(editor);
    status_line_run(editor);
    palette_run(&editor->palette, work);
    sidebar_run(editor);
    ui->is_blocked = false;
    ui->is_covered = ui->is_covered || has_dialog || has_popup;
    if (editor->dialog.kind == DIALOG_HELP && has_dialog) {
        if (help_run(ui, action)) {
            dialog_close(&editor->dialog);
        }
    } else if (has_dialog) {
        dialog_run(&editor->dialog, action);
    } else if (has_popup) {
        popups_run(&work->popups, ui, action);
    }
    ui_end(ui);
}

bool input_is_asking(const Editor *editor)
{
    return editor->dialog.kind != DIALOG_NONE || editor->work.popups.count > 0;
}

// Whether the field with the focus is all that is being asked for, so that Enter answers.
static bool is_answering(const Editor *editor)
{
    const PopupType *popup = popups_top(&editor->work.popups);
    return editor->dialog.kind != DIALOG_NONE || (popup && popup->is_one_field);
}

void input_commit_field(Editor *editor)
{
    if (ui_is_typing(&editor->work.ui) && !is_answering(editor)) {
        editor->work.ui.commits = true;
        input_run_interface(editor, NULL, MENU_NONE);
    }
}

// A press during a drag: the left button puts down what is being pasted, and anything else cancels.
// Returns whether that is all that it does, as a click on a panel still counts.
static bool end_drag(Editor *editor, int button)
{
    Workspace *work = &editor->work;
    bool is_held = editor->drag.button != 0;
    if (!is_held && button == SDL_BUTTON_LEFT && !work->ui.is_covered) {
        paste_tool_put_down(work, &editor->drag);
    } else {
        drag_cancel(work, &editor->drag);
    }
    return is_held || !work->ui.is_covered;
}

// Returns whether the press takes hold of the view. Whatever is in hand stays so.
static bool begin_pan(Editor *editor, int button)
{
    Workspace *work = &editor->work;
    bool pans = button == SDL_BUTTON_MIDDLE || workspace_holds_key(work, SDL_SCANCODE_SPACE);
    editor->pan_button = pans && !work->ui.is_covered ? button : 0;
    editor->pan_grip = workspace_pointer(work);
    return editor->pan_button != 0;
}

static void move_pointer(Editor *editor)
{
    Workspace *work = &editor->work;
    if (editor->pan_button != 0) {
        Lens lens = work->preview.lens;
        Vec by = vec_subtract(editor->pan_grip, workspace_pointer(work));
        preview_pan(&work->preview, workspace_viewport(work),
                    (Point){lens_length(lens, by.x), lens_length(lens, by.y)});
    }
    drag_move(work, &editor->drag);
}

static void press_button(Editor *editor, int button)
{
    Workspace *work = &editor->work;
    input_commit_field(editor);
    input_run_interface(editor, NULL, MENU_NONE); // the pointer may have moved since the frame
    if (editor->pan_button != 0 || begin_pan(editor, button) ||
        (editor->drag.kind != DRAG_NONE && end_drag(editor, button))) {
        return;
    }
    work->ui.click = button;
    input_run_interface(editor, NULL, MENU_NONE);
    if (work->ui.is_covered || (button != SDL_BUTTON_LEFT && button != SDL_BUTTON_RIGHT)) {
        return;
    }
    if (tool_works_on_cells(work->tool)) {
        tile_tools_press(work, &editor->drag, button);
    } else {
        object_tools_press(work, &editor->drag, button);
    }
}

static void turn_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel)
{
    Workspace *work = &editor->work;
    input_commit_field(editor); // which may be about to move
    work->ui.wheel = wheel->y;
    input_run_interface(editor, NULL, MENU_NONE);
    if (work->ui.is_covered) {
        return;
    }
    bool pans = workspace_holds_shift(work);
    int across = wheel->x - (pans ? wheel->y : 0);
    if (across != 0) {
        preview_pan(&work->preview, workspace_viewport(work), point_at(across * WHEEL_PAN, 0));
    } else {
        preview_zoom(&work->preview, workspace_viewport(work), int_sign(wheel->y),
                     app_pointer(work->app));
    }
}

// Backs out of one thing at a time, and last of all out of the editor.
static void back_out(Editor *editor)
{
    Workspace *work = &editor->work;
    if (editor->drag.kind != DRAG_NONE) {
        drag_cancel(work, &editor->drag);
    } else if (work->link_from != 0 || !selection_is_empty(&work->selected)) {
        work->link_from = 0;
        selection_clear(&work->selected);
    } else if (work->sidebar != SIDEBAR_INSPECTOR) {
        work->sidebar = SIDEBAR_INSPECTOR;
    } else if (document_is_modified(work->document)) {
        dialog_leave(&editor->dialog, (NextAction){.action = NEXT_LEAVE});
    } else {
        dialog_open(&editor->dialog, DIALOG_LEAVE);
    }
}

static void type_in_field(Editor *editor, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? shortcut_key(event->key.keysym) : SDLK_UNKNOWN;
    bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    bool is_shortcut = key == SDLK_F4 || (key == SDLK_s && shortcut_has_control(event->key.keysym));
    if (is_answering(editor) && (enters || key == SDLK_ESCAPE)) {
        input_run_interface(editor, NULL, enters ? MENU_ACCEPT : MENU_BACK);
    } else if (key == SDLK_ESCAPE) {
        editor->work.ui.focus = (Rect){0};
    } else if (enters || key == SDLK_TAB) {
        input_commit_field(editor);
    } else if (is_shortcut && !input_is_asking(editor)) {
        input_commit_field(editor);
        editor_command_press(editor, event->key.keysym, false);
    } else {
        ui_type(&editor->work.ui, event);
    }
}

static void handle_key(Editor *editor, const ScreenEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    bool is_key = sdl->type == SDL_KEYDOWN;
    bool backs =
        event_presses(event, SDL_SCANCODE_ESCAPE) ||
        (!is_key && (event->gesture.menu == MENU_BACK || event->gesture.menu == MENU_START));
    bool is_typed = is_key || sdl->type == SDL_TEXTINPUT;
    if (is_typed && editor->dialog.kind == DIALOG_NONE &&
        popups_take_typing(&editor->work.popups)) {
        popups_type(&editor->work.popups, &editor->work.ui, sdl);
    } else if (is_typed && ui_is_typing(&editor->work.ui)) {
        type_in_field(editor, sdl);
    } else if (editor->dialog.kind != DIALOG_NONE && event_presses(event, SDL_SCANCODE_F4)) {
        dialog_close(&editor->dialog);
        playtest_start(&editor->work, false);
    } else if (input_is_asking(editor)) {
        // Z accepts in menus, but here it is half of undo, and must not answer a question.
        bool is_meant = !is_key || sdl->key.keysym.scancode != SDL_SCANCODE_Z;
        input_run_interface(editor, NULL, is_meant ? event->gesture.menu : MENU_NONE);
    } else if (backs) {
        back_out(editor);
    } else if (is_key && editor->drag.kind == DRAG_NONE) {
        editor_command_press(editor, sdl->key.keysym, sdl->key.repeat != 0);
    } else if (is_key && shortcut_key(sdl->key.keysym) == SDLK_f &&
               paste_tool_is_active(&editor->drag)) {
        paste_tool_flip(&editor->work, &editor->drag);
    }
}

void input_handle_event(App *app, void *state, const ScreenEvent *event)
{
    Editor *editor = state;
    Workspace *work = &editor->work;
    const SDL_Event *sdl = event->sdl;
    work->last_event = app->now;
    if (sdl->type == SDL_MOUSEMOTION) {
        move_pointer(editor);
        return;
    }
    workspace_refresh(work); // after the console, or an earlier event of this frame
    if (sdl->type == SDL_MOUSEBUTTONDOWN) {
        work->ui.is_double_click = sdl->button.clicks == 2;
        press_button(editor, sdl->button.button);
    } else if (sdl->type == SDL_MOUSEBUTTONUP) {
        input_run_interface(editor, NULL, MENU_NONE);
        work->ui.held = (Rect){0};
        if (sdl->button.button == editor->pan_button) {
            editor->pan_button = 0;
        }
        if (sdl->button.button == editor->drag.button) {
            drag_finish(work, &editor->drag);
        }
    } else if (sdl->type == SDL_MOUSEWHEEL) {
        turn_wheel(editor, &sdl->wheel);
    } else if (sdl->type == SDL_WINDOWEVENT && sdl->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        editor->pan_button = 0;
        drag_interrupt(work, &editor->drag);
    } else if (editor->pan_button == 0) {
        handle_key(editor, event);
    }
}

Point input_wanted_pan(const Editor *editor)
{
    const Workspace *work = &editor->work;
    if (input_is_asking(editor) || ui_is_typing(&work->ui) || workspace_holds_shift(work)) {
        return (Point){0, 0};
    }
    int across = workspace_holds_key(work, SDL_SCANCODE_RIGHT) -
                 workspace_holds_key(work, SDL_SCANCODE_LEFT);
    int down =
        workspace_holds_key(work, SDL_SCANCODE_DOWN) - workspace_holds_key(work, SDL_SCANCODE_UP);
    if (editor->drag.button != 0) {
        Rect inside = rect_grown(workspace_viewport(work), -EDGE_PAN_ZONE);
        Point at = app_pointer(work->app);
        Box map = preview_bounds(&work->preview);
        Vec to = editor->drag.to;
        across += (at.x >= (float)(inside.x + inside.w) && to.x < map.w) -
                  (at.x < (float)inside.x && to.x > 0);
        down += (at.y >= (float)(inside.y + inside.h) && to.y < map.h) -
                (at.y < (float)inside.y && to.y > 0);
    }
    return point_at(across * PAN_SPEED, down * PAN_SPEED);
}
