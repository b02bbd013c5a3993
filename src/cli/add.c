// squall add: checks packs, and puts them in the user folder.
#include <stdio.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/catalog/packs.h"

static void report(const char *file, const AddedPack *added, const Pack *pack)
{
    static const char *const outcomes[] = {
        [ADDED_NEW] = "added as",
        [ADDED_ALREADY] = "already added as",
        [ADDED_REPLACED] = "replaced the copy that was added as",
        [ADDED_BESIDE] = "a different pack has its id, so it was added as",
    };
    terminal_print(stdout, "%s: %s %s, in %s", file, outcomes[added->how], added->name,
                   added->folder);
    if (added->edits[0]) {
        terminal_print(stderr, "warning: you had edited the old copy, so it is kept as %s",
                       added->edits);
    }
    for (int i = 0; i < pack->level_count; i++) {
        char path[FILE_PATH_SIZE];
        char name[FILE_PATH_SIZE];
        path_join(name, added->name, pack->levels[i].name);
        command_print_proof(pack, pack_path(pack, pack->levels[i].file, path), name);
    }
}

static Status add(const Invocation *invocation, const char *file)
{
    AddedPack added;
    Warnings warnings = {0};
    Error error;
    Pack *pack = packs_add(&invocation->paths, file, &added, &warnings, &error)
                     ? pack_read(added.folder, NULL, &error)
                     : NULL;
    command_warn(&warnings);
    if (!pack) {
        return command_fail(&error);
    }
    report(file, &added, pack);
    pack_destroy(pack);
    return STATUS_DONE;
}

static Status run(const Invocation *invocation)
{
    return command_run_each(invocation, add);
}

const Command add_command = {
    .name = "add",
    .operands = "FILE.squall...",
    .help = "Check a pack and put it in the user folder. Its levels are then named PACK/LEVEL.",
    .run = run,
};
