// Everything that a key or a button of the toolbar does. The shortcut sheet reads this table too.
#pragma once

#include "editor_state.h"

typedef enum {
    LOOK_ICON,
    LOOK_COUNTED,  // with the number of problems
    LOOK_CORNER,   // beside the minimap, and not in the toolbar
    LOOK_LABELLED, // at the right
    LOOK_CROSS,    // in the far corner, in place of an icon
} CommandLook;

typedef struct {
    const char *name;
    SDL_Keycode key;
    int modifiers; // KMOD_CTRL and KMOD_SHIFT
    void (*run)(Editor *editor, int argument);
    int argument;
    WidgetState (*state)(const Editor *editor, int argument); // optional
    const char *help;                                         // optional
    const char *(*detail)(const Document *document);          // in place of `help`
    const char *icon; // NULL if it is not among the toolbar's tools
    CommandLook look;
    bool starts_group;
} EditorCommand;

enum {
    SHORTCUT_SIZE = 32
};

// NULL past the last.
const EditorCommand *editor_command_at(int index);
int editor_command_count(void);
const char *editor_command_shortcut(const EditorCommand *command, char text[SHORTCUT_SIZE]);
void editor_command_press(Editor *editor, SDL_Keysym key, bool is_repeat);
