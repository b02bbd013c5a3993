// Hands each key, click and turn of the wheel to the dialog, panel or tool that it is for.
#pragma once

#include "editor_state.h"

void input_handle_event(App *app, void *state, const ScreenEvent *event);

// Runs the panels and any dialog: drawing them, or with no canvas only taking input.
void input_run_interface(Editor *editor, Canvas *canvas, MenuAction action);

// Whether a dialog or a popup is over the editor.
bool input_is_asking(const Editor *editor);
// Makes what is being typed in a panel take effect.
void input_commit_field(Editor *editor);

// How far the arrows, or a drag at the viewport's edge, would move the view in a tick.
Point input_wanted_pan(const Editor *editor);
