// Input scripts: one step a line, as a tick count and then the buttons held for those ticks.
//
//     40 right jump     # a comment
//     1 fire aim=315
#pragma once

#include <stddef.h>

#include "squall/base/error.h"
#include "squall/base/input.h"

enum {
    SCRIPT_MAX_TICKS = 1000000000,
    SCRIPT_LINE_SIZE = 112, // holds any line that script_format_step writes
};

typedef struct {
    int start; // the first tick, counting from 0
    int ticks;
    Input input;
} ScriptStep;

// A zeroed Script is empty. Release it with script_free.
typedef struct {
    ScriptStep *steps;
    int count;
    int capacity;
    int ticks; // of all the steps together
} Script;

// Leaves the script empty.
void script_free(Script *script);

// Holds `input` for `ticks` more ticks, lengthening the last step if that holds the same.
void script_append(Script *script, Input input, int ticks);

// Appends the steps of another.
void script_extend(Script *script, const Script *more);

// Drops everything after the first `ticks` ticks.
void script_truncate(Script *script, int ticks);

// What is held in the tick that takes a world from `tick` to `tick + 1`: nothing, past the end.
Input script_input_at(const Script *script, int tick);

// Both append to `script`, and leave it as it was on failure. Errors read
// "NAME:LINE:COLUMN: CAUSE". `text` need not end with a zero.
bool script_parse(Script *script, const char *text, size_t length, const char *name, Error *error);
bool script_load(Script *script, const char *path, Error *error);

// One step as a line, without its line ending. Returns `line`.
const char *script_format_step(const ScriptStep *step, char line[SCRIPT_LINE_SIZE]);
