// squall pack: makes one file of a pack or a level, to send to someone.
#include <stdio.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packer.h"
#include "squall/catalog/packs.h"

static const Nanoseconds report_period = SECONDS(2);

static bool find_source(const Paths *paths, const char *name, char path[FILE_PATH_SIZE],
                        Error *error)
{
    if (packs_is_archive(name)) {
        return error_set(error, "%s: it is packed already", name);
    }
    return file_is_folder(name)
               ? text_copy(path, FILE_PATH_SIZE, name)
               : levels_resolve(paths, name, path, error) || packs_find(paths, name, path);
}

static PackerStatus finish(Packer *packer)
{
    Nanoseconds next_report = system_now() + report_period;
    PackerStatus status = PACKER_WORKING;
    while ((status = packer_step(packer)) == PACKER_WORKING) {
        PackerProgress progress = packer_progress(packer);
        if (progress.level[0] && system_now() >= next_report) {
            terminal_print(stderr, "%d%%: searching for a proof of %s", progress.percent,
                           progress.level);
            next_report = system_now() + report_period;
        }
    }
    return status;
}

static Status run(const Invocation *invocation)
{
    char source[FILE_PATH_SIZE];
    Error error;
    if (!find_source(&invocation->paths, invocation->operands[0], source, &error)) {
        return command_fail(&error);
    }
    PackerOptions options = {
        .source = source,
        .output = option_text(invocation, "output"),
        .allows_unproved = option_given(invocation, "unproved"),
        .seconds = option_number(invocation, "seconds", PACKER_SEARCH_SECONDS),
    };
    Packer *packer = packer_create(&invocation->paths, options);
    PackerStatus status = finish(packer);
    PackerProgress made = packer_progress(packer);
    command_warn(made.notices);
    if (status == PACKER_DONE) {
        terminal_print(stdout, "%s: %d level%s, %d proved; %d files in %ld bytes", options.output,
                       made.level_count, text_plural(made.level_count), made.proved_count,
                       made.file_count, made.size);
    } else {
        command_fail(made.error);
    }
    if (status == PACKER_UNPROVED) {
        terminal_print(stderr, "Win it in the editor's play-test, or pack it with --unproved.");
    }
    packer_destroy(packer);
    return status == PACKER_DONE ? STATUS_DONE : STATUS_FAILED;
}

static const Option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE.squall",
     .help = "The file to write",
     .required = true},
    {.name = "unproved", .help = "Search for no proofs, and allow levels that have none"},
    {.name = "seconds",
     .value = "N",
     .help = "Give up the search for a proof after N seconds (60); 0 for never",
     .type = OPTION_NUMBER,
     .minimum = 0,
     .maximum = INT32_MAX},
};

const Command pack_command = {
    .name = "pack",
    .operands = "FOLDER|LEVEL",
    .help = "Make one file of a pack or a level, with all that it needs and a proof of each level.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};
