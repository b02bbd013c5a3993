// Watches all text as it is drawn, for any that is cut short, broken within a word, outside its
// box, or over other text. A program that uses it is linked with the wrappers that CMakeLists.txt
// names. With FIT_PICTURES set to a folder, it saves each view there as LANGUAGE-NAME.png.
#pragma once

#include "support/rig.h"

// Runs `tour` in each language that the game has, and fails with all that did not fit.
void fit_in_each_language(App *app, void (*tour)(App *app));

// The same for the present screen alone, if it is slow to reach and translates as it draws.
void fit_in_each_language_as_it_is(App *app, const char *name);

// Checks the screen as it is. With a NULL `name` there is no picture.
void fit_look(App *app, const char *name);

// The same for whatever `draw` draws.
void fit_look_at(App *app, void (*draw)(App *app, Canvas *canvas), const char *name);

// Checks the screen until some line has `text` in it, which may be waiting on another thread.
void fit_await(App *app, const char *text);

// While this is on, text may pass over the edges of the view and of boxes.
void fit_let_text_scroll(bool scrolls);

// Presses keys, named as SDL names them with spaces between, and checks the screen after each.
// "^S" is Ctrl+S, and "Down*3" is Down three times.
void fit_press(App *app, const char *keys);
void fit_look_after(App *app, const char *keys, const char *name);

// Goes to a screen whatever the present one says, and lets it come to rest.
void fit_open(App *app, ScreenId screen, const char *path, int number);

// What has not fitted since the last call, a line for each fault. Release it with free().
char *fit_take_faults(void);
