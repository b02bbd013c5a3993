// The popups in which words are typed.
#pragma once

#include "workspace.h"

// What is asked for. The popup keeps copies.
typedef struct {
    const char *heading;
    const char *help;
    const char *text; // that it starts with
} TextRequest;

// Several lines, of at most `limit` bytes. The asker hears only of a text that has changed.
void text_box_open(Workspace *work, TextRequest request, int limit, Asker asker);
// One line that is not blank, such as a name. `verb` is the literal on the button that gives it.
void text_box_open_line(Workspace *work, TextRequest request, const char *verb, Asker asker);
