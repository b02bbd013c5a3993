#include "command.h"

#include <stdio.h>

#include "squall/base/terminal.h"
#include "squall/catalog/level_proof.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"
#include "squall/formats/map_level.h"

Status command_fail(const Error *error)
{
    terminal_print(stderr, "error: %s", error->text);
    return STATUS_FAILED;
}

Status command_misused(const Invocation *invocation, const Error *error)
{
    bool named = invocation->command != command_at(0);
    command_fail(error);
    terminal_print(stderr, "Try 'squall %s%s--help'.", named ? invocation->command->name : "",
                   named ? " " : "");
    return STATUS_USAGE;
}

void command_warn(const Warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        terminal_print(stderr, "warning: %s", warnings->items[i].text);
    }
    if (warnings->omitted > 0) {
        terminal_print(stderr, "warning: and %d more", warnings->omitted);
    }
}

Status command_run_each(const Invocation *invocation,
                        Status (*job)(const Invocation *invocation, const char *operand))
{
    Status status = STATUS_DONE;
    for (int i = 0; i < invocation->operand_count; i++) {
        if (job(invocation, invocation->operands[i]) != STATUS_DONE) {
            status = STATUS_FAILED;
        }
    }
    return status;
}

void command_print_proof(const Pack *pack, const char *path, const char *label)
{
    Error why;
    Replay proof = {0};
    Level *level = map_load_level(path, NULL, &why);
    if (level && level_proof_find(level, path, &proof, &why)) {
        terminal_print(stdout, "  %s: proved, in %d ticks", label, proof.inputs.ticks);
    } else {
        terminal_print(stdout, "  %s: unproved", label);
        packs_shorten_paths(&why, pack->folder);
        if (why.text[0]) {
            terminal_print(stderr, "warning: %s; so it is no proof", why.text);
        }
    }
    replay_free(&proof);
    level_destroy(level);
}

Map *command_load_map(const Invocation *invocation, const char *level, Warnings *warnings,
                      Error *error)
{
    char path[FILE_PATH_SIZE];
    return levels_resolve(&invocation->paths, level, path, error)
               ? map_load_under(path, invocation->variables.values[VARIABLE_RULES], warnings, error)
               : NULL;
}

Level *command_load_level(const Invocation *invocation, const char *level)
{
    int rules = invocation->variables.values[VARIABLE_RULES];
    char path[FILE_PATH_SIZE];
    Warnings warnings = {0};
    Error error;
    Level *loaded = levels_resolve(&invocation->paths, level, path, &error)
                        ? map_load_level_under(path, rules, &warnings, &error)
                        : NULL;
    command_warn(&warnings);
    if (!loaded) {
        command_fail(&error);
    }
    return loaded;
}

bool command_checkpoint(const Invocation *invocation, const Level *level, int *checkpoint,
                        Error *error)
{
    *checkpoint = FROM_START;
    if (!option_given(invocation, "from")) {
        return true;
    }
    int id = (int)option_whole(invocation, "from", 0);
    int index = level_find_checkpoint(level, id);
    if (index < 0) {
        return error_set(error, "%s: object %d: there is no checkpoint with this id",
                         invocation->operands[0], id);
    }
    *checkpoint = index;
    return true;
}
