#include "../command.h"

static bool run(App *app, const Call *call, Error *error)
{
    int number = 0;
    if (!call_whole(call, 0, 0, VOYAGE_NUMBERS - 1, &number, error)) {
        return false;
    }
    app_switch(app, SCREEN_VOYAGE, (ScreenArguments){.number = VOYAGE_OFFERS + number});
    return true;
}

const ConsoleCommand voyage_console_command = {
    .name = "voyage",
    .operands = "NUMBER",
    .help = "Opens the Voyage's chart, with that number on the dials",
    .run = run,
};
