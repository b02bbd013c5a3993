// A temporary folder for one test. Whatever goes wrong in these fails the test.
#pragma once

#include <sys/types.h>

#include "squall/base/error.h"
#include "squall/base/memory.h"
#include "support/check.h"

enum {
    SCRATCH_MAX_PROCESSES = 8
};

typedef struct {
    const char *folder;
    Arena arena;                            // holds all the text that these functions return
    pid_t processes[SCRATCH_MAX_PROCESSES]; // still running, to be ended with the test; or 0
    int process_count;                      // ever started
} Scratch;

// Declares a test whose body has a `scratch`. List it with scratch_unit_test.
#define SCRATCH_TEST(name)                     \
    static void name##_body(Scratch *scratch); \
    static void name(void **state)             \
    {                                          \
        name##_body(*state);                   \
    }                                          \
    static void name##_body(Scratch *scratch)

#define scratch_unit_test(name) cmocka_unit_test_setup_teardown(name, scratch_open, scratch_close)

int scratch_open(void **state);
int scratch_close(void **state);

char *scratch_format(Scratch *scratch, const char *format, ...) PRINTF_LIKE(2, 3);

// In all of these, `name` is within the folder unless it is absolute.
const char *scratch_path(Scratch *scratch, const char *name);
bool scratch_exists(Scratch *scratch, const char *name);
char *scratch_read(Scratch *scratch, const char *name);

// Both make the folders on the way, and return the new file's path.
const char *scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_copy(Scratch *scratch, const char *source, const char *name);

// The same for a symbolic link, which leads to `target` as it is given.
const char *scratch_link(Scratch *scratch, const char *target, const char *name);

// The names in a folder, in order, each followed by a space.
const char *scratch_list(Scratch *scratch, const char *name);

// The same for the files in it and below it, but for dotfiles.
const char *scratch_list_tree(Scratch *scratch, const char *name);
