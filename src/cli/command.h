// The program's commands. Each is one file here and one row below. Its options are declared once:
// the parser, --help and the manual page all read that table.
#pragma once

#include <stdint.h>

#include "squall/formats/map.h"
#include "squall/formats/pack.h"
#include "squall/platform/paths.h"
#include "squall/sim/world.h"

// In the order of --help. The first is what runs when no command is named.
#define COMMANDS(ROW)      \
    ROW(play_command)      \
    ROW(edit_command)      \
    ROW(check_command)     \
    ROW(sim_command)       \
    ROW(render_command)    \
    ROW(solve_command)     \
    ROW(prove_command)     \
    ROW(audit_command)     \
    ROW(replay_command)    \
    ROW(pack_command)      \
    ROW(add_command)       \
    ROW(generate_command)  \
    ROW(sketch_command)    \
    ROW(reference_command) \
    ROW(bench_command)

typedef enum {
    STATUS_DONE = 0,   // warnings allowed
    STATUS_FAILED = 1, // a bad file or a failed job
    STATUS_USAGE = 2,
} Status;

typedef enum {
    OPTION_TEXT,   // or a plain flag, if it has no `value`
    OPTION_WHOLE,  // a whole number from `minimum` to `maximum`
    OPTION_NUMBER, // the same, but it may have a fraction
} OptionType;

typedef struct {
    const char *name;  // without its dashes
    const char *value; // what its value is called in help, such as "FILE"; NULL for a flag
    const char *help;
    char letter; // its short form, or 0
    bool required;
    bool is_verbatim; // any other value may be a path, and is respelled as one
    OptionType type;
    int64_t minimum, maximum;
} Option;

typedef struct {
    const Option *rows;
    int count;
} OptionTable;

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    const char *operands; // as in help, which also says how many: "", "X", "[X]" or "X..."
    const char *help;     // one sentence
    OptionTable options;
    bool opens_window; // so it takes --size, --fullscreen and --exec
    Status (*run)(const Invocation *invocation);
} Command;

typedef struct {
    const Option *option;
    const char *text;
} GivenOption;

// A command line that has passed every check that the tables describe.
struct Invocation {
    const Command *command;
    const char **operands;
    int operand_count;
    GivenOption *given; // in order
    int given_count;
    Variables variables; // the defaults, with each --set applied
    Paths paths;
};

#define COMMAND_DECLARATION(definition) extern const Command definition;
COMMANDS(COMMAND_DECLARATION)
#undef COMMAND_DECLARATION

// NULL past the last.
const Command *command_at(int index);

// The options of every command, and of every one that opens a window.
OptionTable general_options(void);
OptionTable window_options(void);

// Borrows `arguments`, which start after the program's name, and respells the paths among them.
// Leaves `paths` to the caller. Call invocation_free whether or not it succeeds.
bool invocation_parse(Invocation *invocation, int count, char **arguments, Error *error);
void invocation_free(Invocation *invocation);

// An option's value, by its long name. The last one given counts.
bool option_given(const Invocation *invocation, const char *name);
const char *option_text(const Invocation *invocation, const char *name); // or NULL
int64_t option_whole(const Invocation *invocation, const char *name, int64_t fallback);
double option_number(const Invocation *invocation, const char *name, double fallback);

// For one that may be repeated: the value at this place among them, from 0; or NULL.
const char *option_nth_text(const Invocation *invocation, const char *name, int place);

// These print to stderr, and give the status for `run` to return.
Status command_fail(const Error *error);
Status command_misused(const Invocation *invocation, const Error *error);

void command_warn(const Warnings *warnings);

// Runs `job` on every operand, and fails if any of them does.
Status command_run_each(const Invocation *invocation,
                        Status (*job)(const Invocation *invocation, const char *operand));

// Plays the proof beside a pack's level, and prints whether it holds after `label`.
void command_print_proof(const Pack *pack, const char *path, const char *label);

// The row for --from, which command_checkpoint reads.
#define FROM_OPTION                                                                                \
    {                                                                                              \
        .name = "from", .value = "CHECKPOINT_ID",                                                  \
        .help = "Start at the checkpoint with this object id", .type = OPTION_WHOLE, .minimum = 0, \
        .maximum = INT32_MAX                                                                       \
    }

// Finds and loads a LEVEL's map, under the rules that --set gives.
Map *command_load_map(const Invocation *invocation, const char *level, Warnings *warnings,
                      Error *error);

// Finds and loads a LEVEL, printing its warnings. On failure prints why and returns NULL.
Level *command_load_level(const Invocation *invocation, const char *level);

// Gives the index of the checkpoint that --from names, or FROM_START.
bool command_checkpoint(const Invocation *invocation, const Level *level, int *checkpoint,
                        Error *error);
