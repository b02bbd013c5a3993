// The table of commands, and the options that they share.
#include "command.h"

const Command *command_at(int index)
{
#define COMMAND_ADDRESS(definition) &(definition),
    static const Command *const commands[] = {COMMANDS(COMMAND_ADDRESS) NULL};
#undef COMMAND_ADDRESS
    return commands[index];
}

OptionTable general_options(void)
{
    static const Option rows[] = {
        {.name = "user-dir",
         .value = "DIR",
         .help = "Keep settings, saves, replays and your own levels in DIR"},
        {.name = "set", .value = "NAME=VALUE", .help = "Set a variable; may be repeated"},
        {.name = "language",
         .value = "CODE",
         .help = "Speak this language, such as de or pt_BR, and not the system's"},
        {.name = "help", .letter = 'h', .help = "Show help"},
        {.name = "manual", .help = "Print the manual page, in roff"},
        {.name = "version", .help = "Show the version"},
    };
    return (OptionTable){rows, COUNT_OF(rows)};
}

OptionTable window_options(void)
{
    static const Option rows[] = {
        {.name = "size", .value = "WxH", .help = "The window's size in pixels"},
        {.name = "fullscreen", .help = "Fill the screen"},
        {.name = "exec",
         .value = "COMMANDS",
         .is_verbatim = true,
         .help = "Run console commands, separated by semicolons, once the game is up"},
    };
    return (OptionTable){rows, COUNT_OF(rows)};
}
