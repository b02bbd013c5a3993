// A level in play. Arguments: `path` is the level's file.
#include <string.h>

#include "squall/app/session.h"

// In ticks.
enum {
    CARD_SLIDE = 18,
    CARD_TIME = 170,
    VICTORY_TIME = 100,
};

// In pixels.
enum {
    CARD_TOP = 44,
    CARD_PADDING = 8,
};

typedef struct {
    Session *session;
    int age; // ticks
} Play;

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Play *play = state;
    play->session = session_load(app, arguments.path, error);
    return play->session != NULL;
}

static void leave(App *app, void *state)
{
    (void)app;
    Play *play = state;
    session_destroy(play->session);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Play *play = state;
    if (!session_handle_event(play->session, event) && event->gesture.pauses) {
        app_push(app, SCREEN_PAUSE, (ScreenArguments){0});
    }
}

// On to the campaign's next level, or else back to the title.
static void finish(App *app, const Session *session)
{
    LevelList campaign = {0};
    level_list_add_folder(&campaign, app->paths.levels);
    const char *next = NULL;
    for (int i = 0; i + 1 < campaign.count; i++) {
        if (strcmp(campaign.items[i].path, session->map->path) == 0) {
            next = campaign.items[i + 1].path;
        }
    }
    app_switch(app, next ? SCREEN_PLAY : SCREEN_TITLE, (ScreenArguments){.path = next});
    level_list_free(&campaign);
}

static void tick(App *app, void *state)
{
    Play *play = state;
    play->age++;
    session_tick(play->session);
    if (play->session->victory_age == VICTORY_TIME) {
        finish(app, play->session);
    }
}

static void update(App *app, void *state)
{
    (void)app;
    Play *play = state;
    session_update(play->session);
}

// The level's name drops in from the top, and goes back up. Play never waits for it.
static void draw_title_card(Canvas *canvas, const Art *art, const char *title, float age)
{
    float from_an_end = age < CARD_TIME / 2.0F ? age : CARD_TIME - age;
    float hidden = from_an_end < CARD_SLIDE ? 1 - from_an_end / CARD_SLIDE : 0;

    int middle = canvas_bounds(canvas).w / 2;
    int width = int_min(font_width(art->title, title), middle);
    Rect card = {.w = width + 4 * CARD_PADDING,
                 .h = font_line_height(art->title) + 2 * CARD_PADDING};
    card.x = middle - card.w / 2;
    card.y = CARD_TOP - (int)(hidden * hidden * (float)(CARD_TOP + card.h));
    widget_panel(canvas, art, PANEL_WOOD, card);
    font_draw(canvas, art->title, title, middle, card.y + CARD_PADDING,
              (TextStyle){.align = ALIGN_CENTRE, .limit = middle});
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    Play *play = state;
    session_draw(play->session, canvas, blend);

    const char *title = play->session->level->settings[LEVEL_TITLE].text;
    if (play->age < CARD_TIME && title[0] && stack_top(app)->state == play) {
        draw_title_card(canvas, &app->art, title, (float)play->age + blend);
    }
}

static Session *session_of(void *state)
{
    Play *play = state;
    return play->session;
}

const Screen play_screen = {
    .name = "play",
    .state_size = sizeof(Play),
    .hides_pointer = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
    .session = session_of,
};
