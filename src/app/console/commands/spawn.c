#include "../command.h"
#include "squall/app/session.h"

enum {
    DISTANCE_AHEAD = PIXELS(48)
};

static bool run(App *app, const Call *call, Error *error)
{
    (void)app;
    const char *name = call->words[0];
    Change change = {.type = CHANGE_SPAWN, .subject = actor_kind_find(name)};
    if (change.subject < 0 && actor_kind_suggest(name)) {
        return error_set(error, "unknown kind \"%s\"; did you mean %s?", name,
                         actor_kind_suggest(name));
    }
    if (change.subject < 0) {
        return error_set(error, "unknown kind \"%s\"; Tab lists them", name);
    }
    const Hero *hero = &call->session->world->hero;
    change.place = vec_add(box_feet(hero->body.box), (Vec){hero->facing * DISTANCE_AHEAD, 0});
    return call_place(call, 1, &change.place, error) &&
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
