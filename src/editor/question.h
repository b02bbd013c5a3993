// Popups that are answered with a click.
#pragma once

#include "workspace.h"

// Asks before something that cannot be undone. `verb` is the literal on the button that goes ahead,
// and is also the answer.
void question_open(Workspace *work, const char *heading, const char *question, const char *verb,
                   Asker asker);
