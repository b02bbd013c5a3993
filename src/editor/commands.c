#include "commands.h"

#include <stdio.h>
#include <stdlib.h>

#include "importer.h"
#include "pack_popup.h"
#include "paste_tool.h"
#include "playtest.h"
#include "squall/base/language.h"
#include "squall/edit/items.h"
#include "squall/platform/host.h"
#include "squall/platform/prompts.h"
#include "squall/platform/shortcut.h"

static void open_dialog(Editor *editor, int kind)
{
    dialog_open(&editor->dialog, (DialogKind)kind);
}

static void save(Editor *editor, int unused)
{
    (void)unused;
    dialog_save(&editor->dialog);
}

static void leave(Editor *editor, int unused)
{
    (void)unused;
    dialog_leave(&editor->dialog, (NextAction){.action = NEXT_LEAVE});
}

static WidgetState history_state(const Editor *editor, int direction)
{
    const char *name =
        (direction < 0 ? document_undo_name : document_redo_name)(editor->work.document);
    return name ? WIDGET_NORMAL : WIDGET_DISABLED;
}

static void step_history(Editor *editor, int direction)
{
    Workspace *work = &editor->work;
    Error error;
    work->selected.cells = (Rect){0};
    workspace_check(work, (direction < 0 ? document_undo : document_redo)(work->document, &error),
                    &error);
}

static void choose_tool(Editor *editor, int tool)
{
    workspace_choose_tool(&editor->work, (Tool)tool);
}

static WidgetState tool_state(const Editor *editor, int tool)
{
    bool has_slopes = document_terrain(editor->work.document).autotiler != NULL;
    return tool == TOOL_SLOPE && !has_slopes ? WIDGET_DISABLED
                                             : ui_chosen(editor->work.tool == (Tool)tool);
}

static void zoom(Editor *editor, int steps)
{
    Workspace *work = &editor->work;
    Rect view = workspace_viewport(work);
    if (steps == 0) {
        preview_fit(&work->preview, view);
    } else {
        Point middle = point_at(view.x + view.w / 2, view.y + view.h / 2);
        preview_zoom(&work->preview, view, steps, middle);
        preview_look_at(&work->preview, view,
                        vec_from_point(lens_to_level(work->preview.lens, middle)));
    }
}

static void toggle_sidebar(Editor *editor, int sidebar)
{
    editor->work.sidebar =
        editor->work.sidebar == (Sidebar)sidebar ? SIDEBAR_INSPECTOR : (Sidebar)sidebar;
    editor->sidebar_first = 0;
}

static WidgetState sidebar_state(const Editor *editor, int sidebar)
{
    return ui_chosen(editor->work.sidebar == (Sidebar)sidebar);
}

static void toggle_jump_guide(Editor *editor, int unused)
{
    (void)unused;
    editor->jump_guide.is_on = !editor->jump_guide.is_on;
}

static WidgetState jump_guide_state(const Editor *editor, int unused)
{
    (void)unused;
    return ui_chosen(editor->jump_guide.is_on);
}

// Opening its panel starts one, unless there is one to show.
static void audit(Editor *editor, int sidebar)
{
    toggle_sidebar(editor, sidebar);
    if (editor->work.sidebar == SIDEBAR_AUDIT && editor->audit.state == AUDIT_JOB_NONE) {
        audit_job_start(&editor->audit, &editor->work);
    }
}

static void prove(Editor *editor, int unused)
{
    (void)unused;
    proof_toggle(&editor->proof, &editor->work);
}

static void prove_quietly(Editor *editor, int unused)
{
    (void)unused;
    ProofSearch *proof = &editor->proof;
    proof_stop(proof);
    proof->waits_to_be_asked = !proof->waits_to_be_asked;
    if (proof->waits_to_be_asked) {
        messages_notify(&editor->work.app->messages, "The level is proved only when you ask");
    } else {
        messages_notify(&editor->work.app->messages, "The level is proved as you draw");
    }
}

static WidgetState proof_state(const Editor *editor, int unused)
{
    (void)unused;
    return ui_chosen(proof_is_asked_for(&editor->proof));
}

static void play(Editor *editor, int from_pointer)
{
    playtest_start(&editor->work, from_pointer != 0);
}

static WidgetState selection_state(const Editor *editor, int unused)
{
    (void)unused;
    return selection_is_empty(&editor->work.selected) ? WIDGET_DISABLED : WIDGET_NORMAL;
}

static void delete_selection(Editor *editor, int unused)
{
    Workspace *work = &editor->work;
    (void)unused;
    Error error;
    if (workspace_check(work,
                        selection_delete(work->document, selection_of(&work->selected), &error),
                        &error)) {
        selection_clear(&work->selected);
        sounds_play_cue(&work->app->sounds, CUE_EDITOR_ERASE);
    }
}

static void copy(Editor *editor, int cuts)
{
    Workspace *work = &editor->work;
    char *text = clipboard_copy(work->document, selection_of(&work->selected));
    Error error;
    bool is_copied =
        host_copy_text(text) || error_set(&error, "It could not be copied: %s", SDL_GetError());
    free(text);
    if (!workspace_check(work, is_copied, &error)) {
        return;
    }
    if (cuts) {
        delete_selection(editor, 0);
    } else {
        messages_notify(&work->app->messages, "Copied: Ctrl+V pastes it, here or in another level");
    }
}

static void paste(Editor *editor, int duplicates)
{
    Workspace *work = &editor->work;
    char *text = duplicates ? NULL : SDL_GetClipboardText();
    paste_tool_begin(work, &editor->drag,
                     text ? memory_copy_text(text)
                          : clipboard_copy(work->document, selection_of(&work->selected)));
    SDL_free(text);
}

static void make_stamp(Editor *editor, int unused)
{
    (void)unused;
    stamp_panel_ask(&editor->palette.stamps);
}

static void import(Editor *editor, int unused)
{
    (void)unused;
    importer_open(&editor->work);
}

static void open_pack(Editor *editor, int unused)
{
    (void)unused;
    pack_popup_open(&editor->dialog);
}

static void share(Editor *editor, int unused)
{
    (void)unused;
    dialog_share(&editor->dialog);
}

static void toggle_minimap(Editor *editor, int unused)
{
    (void)unused;
    editor->minimap.is_hidden = !editor->minimap.is_hidden;
}

static void select_all(Editor *editor, int unused)
{
    Workspace *work = &editor->work;
    (void)unused;
    workspace_choose_tool(work, TOOL_SELECT);
    selection_take_area(&work->selected, work->document, document_map(work->document)->extent);
}

static void flip(Editor *editor, int unused)
{
    Workspace *work = &editor->work;
    (void)unused;
    Error error;
    const Item *item = selection_single(&work->selected, work->document);
    if (item) {
        workspace_check(work, item_flip(work->document, item->id, &error), &error);
    } else if (!ink_is_terrain(work->ink) && work->ink.gid != 0) {
        work->ink.gid ^= GID_FLIP_X;
    }
}

static const EditorCommand commands[] = {
    {TR_NOOP("New level"), SDLK_n, KMOD_CTRL, open_dialog, .argument = DIALOG_NEW,
     .icon = "tool/new", .help = TR_NOOP("Starts again from a small playable level.")},
    {TR_NOOP("Open"), SDLK_o, KMOD_CTRL, open_dialog, .argument = DIALOG_OPEN, .icon = "tool/open",
     .help = TR_NOOP("One of your levels, or of the campaign.")},
    {TR_NOOP("Save"), SDLK_s, KMOD_CTRL, save, .icon = "tool/save",
     .help = TR_NOOP("Unsaved work is also kept safe against a crash.")},
    {TR_NOOP("Save as"), SDLK_s, KMOD_CTRL | KMOD_SHIFT, open_dialog, .argument = DIALOG_NAME},
    {TR_NOOP("Import"), SDLK_i, KMOD_CTRL, import, .icon = "tool/import",
     .help = TR_NOOP("Your own tileset, backdrop, tune, sprite or portrait.")},
    {TR_NOOP("Pack"), SDLK_5, 0, open_pack, .icon = "tool/pack",
     .help = TR_NOOP("Puts levels in order with a story, and shares them as one file.")},
    {TR_NOOP("Share"), SDLK_e, KMOD_CTRL, share, .argument = 0},
    {TR_NOOP("Undo"), SDLK_z, KMOD_CTRL, step_history, .argument = -1, .state = history_state,
     .detail = document_undo_name, .icon = "tool/undo", .starts_group = true},
    {TR_NOOP("Redo"), SDLK_y, KMOD_CTRL, step_history, .argument = 1, .state = history_state,
     .detail = document_redo_name, .icon = "tool/redo"},
    {TR_NOOP("Select"), SDLK_v, 0, choose_tool, .argument = TOOL_SELECT, .state = tool_state,
     .icon = "tool/select",
     .help = TR_NOOP("Move and change actors, or drag out an area to move or copy."),
     .starts_group = true},
    {TR_NOOP("Brush"), SDLK_b, 0, choose_tool, .argument = TOOL_BRUSH, .state = tool_state,
     .icon = "tool/brush", .help = TR_NOOP("Paints terrain, which finds its own edges.")},
    {TR_NOOP("Slope"), SDLK_s, 0, choose_tool, .argument = TOOL_SLOPE, .state = tool_state,
     .icon = "tool/slope", .help = TR_NOOP("Drag out a ramp, steep or gentle.")},
    {TR_NOOP("Rectangle"), SDLK_r, 0, choose_tool, .argument = TOOL_RECTANGLE, .state = tool_state,
     .icon = "tool/rectangle"},
    {TR_NOOP("Line"), SDLK_l, 0, choose_tool, .argument = TOOL_LINE, .state = tool_state,
     .icon = "tool/line"},
    {TR_NOOP("Fill"), SDLK_g, 0, choose_tool, .argument = TOOL_FILL, .state = tool_state,
     .icon = "tool/fill", .help = TR_NOOP("Water fills a hollow up to where you click.")},
    {TR_NOOP("Erase"), SDLK_e, 0, choose_tool, .argument = TOOL_ERASE, .state = tool_state,
     .icon = "tool/erase", .help = TR_NOOP("The right button erases with any tool.")},
    {TR_NOOP("Pick"), SDLK_i, 0, choose_tool, .argument = TOOL_PICK, .state = tool_state,
     .icon = "tool/pick", .help = TR_NOOP("Takes up whatever you click, to make more of it.")},
    {TR_NOOP("Link"), SDLK_k, 0, choose_tool, .argument = TOOL_LINK, .state = tool_state,
     .icon = "tool/link",
     .help = TR_NOOP("Click a lever or a plate, then the gate that it works.")},
    {TR_NOOP("Place actors"), SDLK_a, 0, choose_tool, .argument = TOOL_ACTOR},
    {TR_NOOP("Copy"), SDLK_c, KMOD_CTRL, copy, .state = selection_state, .icon = "tool/copy",
     .help = TR_NOOP("What is selected."), .starts_group = true},
    {TR_NOOP("Cut"), SDLK_x, KMOD_CTRL, copy, .argument = 1, .state = selection_state},
    {TR_NOOP("Paste"), SDLK_v, KMOD_CTRL, paste, .icon = "tool/paste",
     .help = TR_NOOP("Also from another level.")},
    {TR_NOOP("Duplicate"), SDLK_d, KMOD_CTRL, paste, .argument = 1, .state = selection_state},
    {TR_NOOP("Select all"), SDLK_a, KMOD_CTRL, select_all, .argument = 0},
    {TR_NOOP("Delete"), SDLK_DELETE, 0, delete_selection, .state = selection_state},
    {TR_NOOP("Flip"), SDLK_f, 0, flip, .argument = 0},
    {TR_NOOP("Make a stamp"), SDLK_t, 0, make_stamp, .state = selection_state},
    {TR_NOOP("Minimap"), SDLK_m, 0, toggle_minimap, .icon = "tool/map", .look = LOOK_CORNER,
     .help = TR_NOOP("Shows or hides it.")},
    {TR_NOOP("Zoom out"), SDLK_MINUS, 0, zoom, .argument = -1, .icon = "tool/zoom_out",
     .look = LOOK_CORNER, .help = TR_NOOP("The wheel zooms too.")},
    {TR_NOOP("Zoom in"), SDLK_EQUALS, 0, zoom, .argument = 1, .icon = "tool/zoom_in",
     .look = LOOK_CORNER, .help = TR_NOOP("The wheel zooms too.")},
    {TR_NOOP("Show it all"), SDLK_0, 0, zoom, .argument = 0},
    {TR_NOOP("Jump guide"), SDLK_j, 0, toggle_jump_guide, .state = jump_guide_state,
     .icon = "tool/jump",
     .help =
         TR_NOOP("How far the hero can jump, slide and swing from the ground under the pointer.")},
    {TR_NOOP("Level settings"), SDLK_1, 0, toggle_sidebar, .argument = SIDEBAR_LEVEL,
     .state = sidebar_state, .icon = "tool/settings",
     .help = TR_NOOP("Its title, island, music and size."), .starts_group = true},
    {TR_NOOP("Layers"), SDLK_2, 0, toggle_sidebar, .argument = SIDEBAR_LAYERS,
     .state = sidebar_state, .icon = "tool/layers"},
    {TR_NOOP("Problems"), SDLK_3, 0, toggle_sidebar, .argument = SIDEBAR_PROBLEMS,
     .state = sidebar_state, .icon = "tool/problems", .look = LOOK_COUNTED,
     .help = TR_NOOP("What is wrong with the level, and where.")},
    {TR_NOOP("Audit"), SDLK_4, 0, audit, .argument = SIDEBAR_AUDIT, .state = sidebar_state,
     .icon = "tool/audit",
     .help = TR_NOOP(
         "Play-tests the level, and marks where it hurts, where it waits and how tight it is.")},
    {TR_NOOP("Shortcuts"), SDLK_F1, 0, open_dialog, .argument = DIALOG_HELP, .icon = "tool/help"},
    {TR_NOOP("Prove"), SDLK_p, KMOD_CTRL, prove, .state = proof_state, .icon = "tool/prove",
     .look = LOOK_LABELLED, .help = TR_NOOP("Searches for a way to win the level, and draws it.")},
    {TR_NOOP("Prove as you draw"), SDLK_p, KMOD_CTRL | KMOD_SHIFT, prove_quietly, .argument = 0},
    {TR_NOOP("Play"), SDLK_F4, 0, play, .icon = "tool/play", .look = LOOK_LABELLED,
     .help = TR_NOOP("From the start. P plays from the pointer.")},
    {TR_NOOP("Play from the pointer"), SDLK_p, 0, play, .argument = 1},
    {TR_NOOP("Leave"), SDLK_w, KMOD_CTRL, leave, .look = LOOK_CROSS},
};

const EditorCommand *editor_command_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

int editor_command_count(void)
{
    return COUNT_OF(commands);
}

const char *editor_command_shortcut(const EditorCommand *command, char text[SHORTCUT_SIZE])
{
    snprintf(text, SHORTCUT_SIZE, "%s%s%s", command->modifiers & KMOD_CTRL ? tr("Ctrl+") : "",
             command->modifiers & KMOD_SHIFT ? tr("Shift+") : "",
             prompt_translate_key(SDL_GetKeyName(command->key)));
    return text;
}

static void nudge(Workspace *work, SDL_Keycode key)
{
    Cell by = {(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
    Error error;
    if (work->selected.cells.w == 0) {
        Vec pixel = {PIXELS(by.column), PIXELS(by.row)};
        workspace_check(
            work,
            items_move(work->document, work->selected.ids, work->selected.id_count, pixel, &error),
            &error);
    } else if (workspace_check(
                   work, selection_move(work->document, selection_of(&work->selected), by, &error),
                   &error)) {
        work->selected.cells.x += by.column;
        work->selected.cells.y += by.row;
    }
}

// Other keys that people expect to do the same.
static void translate(SDL_Keycode *key, int *modifiers)
{
    if (*key == SDLK_z && *modifiers == (KMOD_CTRL | KMOD_SHIFT)) {
        *key = SDLK_y;
        *modifiers = KMOD_CTRL;
    } else if (*key == SDLK_PLUS || *key == SDLK_KP_PLUS || *key == SDLK_EQUALS) {
        *key = SDLK_EQUALS;
        *modifiers = 0;
    } else if (*key == SDLK_KP_MINUS || *key == SDLK_MINUS) {
        *key = SDLK_MINUS;
        *modifiers = 0;
    } else if (*key >= SDLK_0 && *key <= SDLK_9) {
        *modifiers &= ~KMOD_SHIFT; // which some layouts need for a digit
    } else if (*key == SDLK_BACKSPACE) {
        *key = SDLK_DELETE;
    }
}

void editor_command_press(Editor *editor, SDL_Keysym key, bool is_repeat)
{
    SDL_Keycode code = shortcut_key(key);
    int modifiers = (shortcut_has_control(key) ? KMOD_CTRL : 0) |
                    (key.mod & KMOD_SHIFT ? KMOD_SHIFT : 0) | (key.mod & KMOD_ALT);
    if (modifiers == KMOD_SHIFT && code >= SDLK_RIGHT && code <= SDLK_UP) {
        nudge(&editor->work, code);
        return;
    }
    translate(&code, &modifiers);
    for (const EditorCommand *command = commands; command < commands + COUNT_OF(commands);
         command++) {
        if (command->key == code && command->modifiers == modifiers &&
            (!is_repeat || command->run == step_history) &&
            (!command->state || command->state(editor, command->argument) != WIDGET_DISABLED)) {
            command->run(editor, command->argument);
        }
    }
}
