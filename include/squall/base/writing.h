// Scripts whose letters change shape or order beside each other, and so are drawn a word at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WRITING_RUN_SIZE = 48 // bytes, with a zero: a longer word is drawn in parts
};

typedef struct {
    uint32_t first, last;
    const char *tag; // as in ISO 15924
    bool runs_leftward;
} WritingSystem;

// NULL for a character that can be drawn by itself.
const WritingSystem *writing_system_of(uint32_t character);

// The bytes that must be drawn together from the start of `text`, which is not empty: a word of
// such a script, or else one character. It passes `limit` only to finish the first character.
size_t writing_run_length(const char *text, size_t limit);

// Whether `text` begins with a letter that is read from right to left.
bool writing_runs_leftward(const char *text);
