#include "../command.h"
#include "squall/sim/crew.h"

enum {
    DISTANCE_AHEAD = PIXELS(48)
};

static bool run(App *app, const Call *call, Error *error)
{
    (void)app;
    Change change = {.type = CHANGE_SPAWN};
    const Hero *hero = crew_first(call->session->world);
    change.place = vec_add(box_feet(hero->body.box), (Vec){hero->facing * DISTANCE_AHEAD, 0});
    return call_kind(call, 0, &change.subject, error) &&
           call_place(call, 1, &change.place, error) &&
           session_change(call->session, change, error);
}

const ConsoleCommand spawn_console_command = {
    .name = "spawn",
    .operands = "KIND [X Y]",
    .help = "Adds an actor with its feet at X, Y, or ahead of the hero",
    .needs_level = true,
    .run = run,
    .complete = complete_kinds,
};
