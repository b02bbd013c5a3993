// The console's commands. Each is one file in commands/ and one row here. They run at the start of
// a frame, when no screen's code is running.
#pragma once

#include "squall/app/app.h"
#include "squall/console/command_queue.h"

// In the order of `help`.
#define CONSOLE_COMMANDS(ROW)       \
    ROW(help_console_command)       \
    ROW(load_console_command)       \
    ROW(levels_console_command)     \
    ROW(voyage_console_command)     \
    ROW(reload_console_command)     \
    ROW(set_console_command)        \
    ROW(debug_console_command)      \
    ROW(status_console_command)     \
    ROW(screenshot_console_command) \
    ROW(wait_console_command)       \
    ROW(clear_console_command)      \
    ROW(quit_console_command)       \
    ROW(pause_console_command)      \
    ROW(step_console_command)       \
    ROW(speed_console_command)      \
    ROW(rewind_console_command)     \
    ROW(record_console_command)     \
    ROW(replay_console_command)     \
    ROW(warp_console_command)       \
    ROW(spawn_console_command)      \
    ROW(god_console_command)        \
    ROW(place_console_command)      \
    ROW(paint_console_command)      \
    ROW(property_console_command)   \
    ROW(link_console_command)       \
    ROW(stamp_console_command)      \
    ROW(import_console_command)     \
    ROW(undo_console_command)       \
    ROW(redo_console_command)       \
    ROW(save_console_command)       \
    ROW(pack_console_command)       \
    ROW(share_console_command)      \
    ROW(recover_console_command)

enum {
    MAX_CONSOLE_WORDS = 8,
    FARTHEST_CELL = 1000000, // an infinite map may begin anywhere
};

// What a command is called with.
typedef struct {
    const char *words[MAX_CONSOLE_WORDS]; // after its name; those not given are NULL
    int count;
    Session *session;    // the level in play; never NULL if the command needs one
    CommandQueue *queue; // that it came from
} Call;

// The words that Tab could finish `stem` with.
typedef struct {
    const char *stem;
    Arena arena;
    const char **words;
    int count;
    int capacity;
} Completions;

typedef struct {
    const char *name;
    // As in help, which also says how many it takes: "KIND [X Y]". A last operand called FILE or
    // LEVEL takes the rest of the line, so a path with spaces needs no quotes.
    const char *operands;
    const char *help;
    bool needs_level;
    bool (*run)(App *app, const Call *call, Error *error);
    void (*complete)(const App *app, Completions *completions); // its first operand; optional
} ConsoleCommand;

#define CONSOLE_COMMAND_DECLARATION(definition) extern const ConsoleCommand definition;
CONSOLE_COMMANDS(CONSOLE_COMMAND_DECLARATION)
#undef CONSOLE_COMMAND_DECLARATION

// NULL past the last.
const ConsoleCommand *console_command_at(int index);

// NULL, with an error that suggests the nearest, if there is none.
const ConsoleCommand *console_command_find(const char *name, Error *error);

// Runs one command, without semicolons. Changes `text`.
bool console_command_run(App *app, char *text, CommandQueue *queue, Error *error);

// Each reads the call's word at `index`, and leaves `value` alone if that was not given.
bool call_whole(const Call *call, int index, int minimum, int maximum, int *value, Error *error);
bool call_number(const Call *call, int index, double minimum, double maximum, double *value,
                 Error *error);
bool call_place(const Call *call, int index, Vec *value, Error *error); // two words, in pixels
bool call_kind(const Call *call, int index, int *kind, Error *error);   // gives a KindId

// "on" or "off"; with no word, the opposite of `value`.
bool call_toggle(const Call *call, bool *value, Error *error);

// Keeps a copy of `word` if it begins with the stem.
void completions_offer(Completions *completions, const char *word);

// For `complete`.
void complete_commands(const App *app, Completions *completions);
void complete_files(const App *app, Completions *completions);
void complete_levels(const App *app, Completions *completions);
void complete_kinds(const App *app, Completions *completions);
void complete_toggle(const App *app, Completions *completions);
