#include "squall/cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "help.h"
#include "squall/base/terminal.h"
#include "squall/platform/languages.h"
#include "window.h"

// JSON is for programs, so it is the same in every language.
static Status run_in_language(const Invocation *invocation)
{
    const char *wish = option_text(invocation, "language");
    char code[LANGUAGE_CODE_SIZE] = "";
    Warnings warnings = {0};
    if (wish && !language_parse_code(wish, code)) {
        Error error;
        error_set(&error, "\"%s\" is not the code of a language, such as de or pt_BR", wish);
        return command_misused(invocation, &error);
    }
    if (!option_given(invocation, "json") &&
        !languages_choose(&invocation->paths, code, &warnings) && wish) {
        warnings_add(&warnings, "the game has no translation into %s, though a pack may have",
                     code);
    }
    command_warn(&warnings);
    return invocation->command->run(invocation);
}

static Status run(Invocation *invocation)
{
    Error error;
    if (option_given(invocation, "help")) {
        help_print(invocation->command);
    } else if (option_given(invocation, "version")) {
        terminal_print(stdout, "squall " SQUALL_VERSION);
    } else if (option_given(invocation, "manual")) {
        help_print_manual();
    } else if (paths_init(&invocation->paths, option_text(invocation, "user-dir"), &error)) {
        return run_in_language(invocation);
    } else {
        return invocation->command == command_at(0) ? window_fail(&error) : command_fail(&error);
    }
    return STATUS_DONE;
}

int cli_main(int count, char **arguments)
{
    Invocation invocation;
    Error error;
    Status status = invocation_parse(&invocation, count - 1, arguments + 1, &error)
                        ? run(&invocation)
                        : command_misused(&invocation, &error);
    invocation_free(&invocation);

    // A result that never reached its file is a failed job.
    if (fflush(stdout) != 0 && status == STATUS_DONE) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = command_fail(&error);
    }
    return (int)status;
}
