#include "window.h"

#include <stdlib.h>
#include <string.h>

#include "squall/loop/loop.h"
#include "squall/system/heap.h"

// In pixels.
enum {
    SMALLEST_SIDE = 16,
    LARGEST_SIDE = 16384,
};

static void show_message_box(const Error *error)
{
    const char *driver = getenv("SDL_VIDEODRIVER");
    bool is_unseen = driver && (strcmp(driver, "dummy") == 0 || strcmp(driver, "offscreen") == 0);
    if (system_stderr_is_terminal() || is_unseen) {
        return;
    }
    // A box does not wrap its text, so the file, the place and the cause get a line each.
    Error lines = *error;
    for (char *colon = strstr(lines.text, ": "); colon; colon = strstr(colon, ": ")) {
        colon[1] = '\n';
    }
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Squall cannot start", lines.text, NULL);
}

Status window_fail(const Error *error)
{
    command_fail(error);
    show_message_box(error);
    return STATUS_FAILED;
}

static bool parse_side(const char *text, char ending, int *side, const char **rest)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *side = (int)number;
    *rest = end + 1;
    return *end == ending && number >= SMALLEST_SIDE && number <= LARGEST_SIDE;
}

static bool parse_size(const char *text, AppOptions *options, Error *error)
{
    const char *rest = text;
    if (!parse_side(rest, 'x', &options->width, &rest) ||
        !parse_side(rest, '\0', &options->height, &rest)) {
        return error_set(error,
                         "--size takes WxH, such as 1280x720, from %d to %d each; not \"%s\"",
                         SMALLEST_SIDE, LARGEST_SIDE, text);
    }
    return true;
}

Status window_run(const Invocation *invocation, ScreenId screen, ScreenArguments arguments)
{
    AppOptions options = {
        .paths = invocation->paths,
        .variables = invocation->variables,
        .has_language = option_given(invocation, "language"),
        .fullscreen = option_given(invocation, "fullscreen"),
    };
    Error error;
    const char *size = option_text(invocation, "size");
    if (size && !parse_size(size, &options, &error)) {
        return command_misused(invocation, &error);
    }
    bool from_launcher = system_is_from_launcher();
    system_map_large_blocks();
    Loop *loop = loop_open(&options, &error);
    if (!loop) {
        return window_fail(&error);
    }
    for (int i = 0; i < invocation->given_count; i++) {
        if (strcmp(invocation->given[i].option->name, "exec") == 0) {
            console_execute(&loop->console, invocation->given[i].text);
        }
    }
    if (loop_start(loop, screen, arguments, system_now(), &error)) {
        loop_run(loop);
        return STATUS_DONE;
    }
    loop_close(loop);
    // A script that names a bad level wants its exit status, and nobody is there to close a box.
    return from_launcher ? window_fail(&error) : command_fail(&error);
}
