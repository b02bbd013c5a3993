// Boards that open over the editor for one job, such as choosing a file. They stack, so that one
// can ask for something with another, and only the topmost shows.
#pragma once

#include "ui.h"

enum {
    MOST_POPUPS = 8
};

// Only `run` is required. `state` is `state_size` bytes, zeroed when it opens.
typedef struct {
    const char *name; // in the console's status
    size_t state_size;
    // Lays it out and acts on it, as ui.h describes. Returns whether it is finished with.
    bool (*run)(void *state, Ui *ui, MenuAction action);
    // For one that takes all the typing. Likewise.
    bool (*type)(void *state, Ui *ui, const SDL_Event *event);
    void (*interrupt)(void *state); // it is about to be closed from outside
    void (*release)(void *state);
    bool is_one_field; // so Enter and Esc in that field are for the popup
} PopupType;

typedef struct {
    const PopupType *type;
    void *state;
} OpenPopup;

// A zeroed Popups has none.
typedef struct {
    OpenPopup open[MOST_POPUPS];
    int count;
} Popups;

// Whom a popup gives its answer to. It stays open if `take` returns false, so that a refused answer
// can be put right. The context is borrowed, and may be the state of a popup beneath.
typedef struct {
    bool (*take)(void *context, const char *answer);
    void *context;
} Asker;

// Returns its state.
void *popups_open(Popups *popups, Ui *ui, const PopupType *type);
// NULL if there is none.
const PopupType *popups_top(const Popups *popups);
void popups_run(Popups *popups, Ui *ui, MenuAction action);
bool popups_take_typing(const Popups *popups);
void popups_type(Popups *popups, Ui *ui, const SDL_Event *event);
void popups_close(Popups *popups, int index);
// Keeps what was being typed.
void popups_close_all(Popups *popups);
