// A popup that offers a list of things, of which a click or Enter takes one.
#pragma once

#include "workspace.h"

typedef struct {
    const char *name;      // the answer
    const char *detail;    // may be NULL
    const char *picture;   // the path of one, whose first square is shown; or NULL
    const ActorKind *kind; // whose look is its picture, or NULL
    const char *label;     // shown in place of the name, unless NULL
} Choice;

typedef struct ListPopup ListPopup;

// It starts empty, with the keys on the choice called `current` once that is added.
ListPopup *choice_list_open(Workspace *work, const char *heading, const char *current, Asker asker);
// Keeps a copy.
void choice_list_add(ListPopup *list, Choice choice);
// A button under the list, which closes it and tells `asker`.
void choice_list_offer(ListPopup *list, const char *label, Asker asker);
