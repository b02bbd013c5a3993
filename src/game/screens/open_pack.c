// Opens a pack and passes straight on to wherever its player has got to. Arguments: `path` is its
// file or its folder.
#include "squall/app/app.h"
#include "squall/game/journey.h"
#include "squall/game/library.h"

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Destination *fallback = state;
    char folder[FILE_PATH_SIZE];
    Campaign campaign;
    Warnings warnings = {0};
    if (!library_open_pack(&app->paths, arguments.path, folder, &warnings, error) ||
        !campaign_open(&campaign, &app->paths, &app->profile.save, folder, error)) {
        return false;
    }
    if (!campaign.is_own) {
        messages_warn(&app->messages, &warnings);
    }
    Destination place = journey_begin(&campaign);
    *fallback = journey_to_chart(&campaign, PACK_NONE);
    app_switch(app, place.screen, (ScreenArguments){place.path, place.number});
    if (library_can_keep(&app->paths, folder)) {
        messages_notify(&app->messages, "To put %.200s in My levels, pause and choose Keep",
                        campaign.pack->title);
    }
    campaign_close(&campaign);
    return true;
}

// It is still open only if the next screen failed, which has said why. A chart that fails too
// leaves the title.
static void update(App *app, void *state)
{
    Destination *fallback = state;
    app_switch(app, fallback->screen, (ScreenArguments){.path = fallback->path});
    *fallback = (Destination){0};
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)state;
    (void)blend;
    app_draw_menu_scene(app, canvas);
}

const Screen open_pack_screen = {
    .name = "open_pack",
    .state_size = sizeof(Destination),
    .enter = enter,
    .update = update,
    .draw = draw,
};
