#include <stdlib.h>

#include "../command.h"
#include "squall/editor/editor.h"
#include "squall/formats/json.h"
#include "squall/sim/crew.h"

// Those that need a level are filled in by describe_session.
static cJSON *describe_app(const App *app)
{
    cJSON *status = cJSON_CreateObject();
    cJSON_AddStringToObject(status, "screen", app_top_screen(app)->screen->name);
    cJSON_AddNullToObject(status, "level");
    cJSON_AddNumberToObject(status, "tick", 0);
    cJSON_AddNumberToObject(status, "frame", (double)app->frame);
    cJSON_AddNullToObject(status, "x");
    cJSON_AddNullToObject(status, "y");
    cJSON_AddBoolToObject(status, "debug", app->view_options.debug);
    cJSON_AddNumberToObject(status, "baked_textures", 0);
    cJSON_AddNumberToObject(status, "draw_calls", display_draw_calls(app->display));
    return status;
}

static void replace_number(cJSON *status, const char *name, double number)
{
    cJSON_ReplaceItemInObject(status, name, cJSON_CreateNumber(number));
}

static void describe_session(cJSON *status, const Session *session)
{
    const World *world = session->world;
    cJSON_ReplaceItemInObject(status, "level", cJSON_CreateString(session->name));
    replace_number(status, "tick", world->tick);
    replace_number(status, "x", fixed_to_pixels(run_hero_box(&session->run).x));
    replace_number(status, "y", fixed_to_pixels(run_hero_box(&session->run).y));
    replace_number(status, "baked_textures", level_view_baked_textures(session->presenter.view));
    cJSON_AddStringToObject(status, "path", session->map->path);
    cJSON_AddNumberToObject(status, "deaths", world->progress.deaths);
    cJSON_AddNumberToObject(status, "crew", crew_size(world));
    cJSON_AddBoolToObject(status, "won", world->won != 0);
}

static bool run(App *app, const Call *call, Error *error)
{
    (void)error;
    cJSON *status = describe_app(app);
    if (call->session) {
        describe_session(status, call->session);
    } else if (app_screen_state(app, SCREEN_EDITOR)) {
        editor_describe(app_screen_state(app, SCREEN_EDITOR), status);
    }
    char *line = cJSON_PrintUnformatted(status);
    messages_print(&app->messages, "%s", line ? line : "{}");
    free(line);
    cJSON_Delete(status);
    return true;
}

const ConsoleCommand status_console_command = {
    .name = "status",
    .operands = "",
    .help = "Prints the state of the game as one line of JSON",
    .run = run,
};
