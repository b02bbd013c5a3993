// A pack's hub, to walk about in. Arguments: `path` is the pack, and `number` the id of the door to
// come out of, or 0.
#include "squall/game/hub.h"

#include <math.h>
#include <string.h>

#include "squall/app/app.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"
#include "squall/game/journey.h"

// In ticks.
enum {
    WORKS_TIME = 96, // of a rebuilding; the building changes halfway, under the dust
    HAMMER_PITCH = 12,
    PURSE_LAG = 12, // by which the figure trails what is spent
};

// In px.
enum {
    MARGIN = 5,
    PURSE_HEIGHT = 22,
    PADDING = 7,
    ICON_WIDTH = 12,
    TAG_RISE = 6, // above the door
    WORKS_WIDTH = 130,
    WORKS_HEIGHT = 130,
    PUFF_SCALE = 3,
};

enum {
    NO_DOOR = -1
};

typedef struct {
    Campaign campaign;
    Hub hub;
    Session *session;
    ViewOptions view_options;
    int purse, purse_shown; // the second counts toward the first
    Box works;              // the door that is being rebuilt
    int works_left;         // ticks
} HubScreen;

static int count_rebuilt(const HubScreen *screen)
{
    int count = 0;
    for (int i = 0; i < doors_count(screen->hub.level); i++) {
        count += hub_is_built(&screen->campaign, door_at(screen->hub.level, i).building);
    }
    return int_min(count, MOOD_MOST_GROWTH);
}

// Keeps what it had if that fails.
static bool load(App *app, HubScreen *screen, Error *error)
{
    Hub hub;
    Warnings warnings = {0};
    if (!hub_load(&hub, &screen->campaign, app->play_options.variables.values[VARIABLE_RULES],
                  &warnings, error)) {
        return false;
    }
    messages_warn(&app->messages, &warnings);
    session_destroy(screen->session);
    hub_free(&screen->hub);
    screen->hub = hub;
    SessionHost host = app_session_host(app);
    host.presenter.options = &screen->view_options;
    screen->session = session_create(host, hub.map, hub.level);
    screen->session->ignores_restart_key = true;
    screen->purse = hub_purse(&screen->campaign);
    sounds_set_growth(&app->sounds, count_rebuilt(screen));
    return true;
}

// Where there is no room, he stays at the start.
static void put_hero(HubScreen *screen, Vec feet)
{
    Error no_room;
    session_change(screen->session, (Change){.type = CHANGE_WARP, .place = feet}, &no_room);
}

static void leave(App *app, void *state)
{
    (void)app;
    HubScreen *screen = state;
    session_destroy(screen->session);
    hub_free(&screen->hub);
    campaign_close(&screen->campaign);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    HubScreen *screen = state;
    if (!campaign_open(&screen->campaign, &app->paths, &app->profile.save, arguments.path, error) ||
        !load(app, screen, error)) {
        leave(app, screen);
        return false;
    }
    for (int i = 0; arguments.number > 0 && i < doors_count(screen->hub.level); i++) {
        Door door = door_at(screen->hub.level, i);
        if (door.id == arguments.number) {
            put_hero(screen, box_feet(door.box));
        }
    }
    screen->purse_shown = screen->purse;
    hub_note_visit(&screen->campaign, &app->profile);
    app->home = (Destination){0};
    return true;
}

static int door_in_reach(const HubScreen *screen, const Hero *hero)
{
    for (int i = 0; screen->works_left == 0 && i < doors_count(screen->hub.level); i++) {
        if (hero_is_in_play(hero) &&
            box_overlaps(door_at(screen->hub.level, i).box, hero->body.box)) {
            return i;
        }
    }
    return NO_DOOR;
}

// For somewhere outside the pack, which would otherwise lead back to the title.
static void go_and_return(App *app, const HubScreen *screen, const Door *door, ScreenId to,
                          const char *path)
{
    app->home = journey_to_hub(&screen->campaign);
    app->home.number = door->id;
    app_travel(app, to, (ScreenArguments){.path = path, .number = SCREEN_TITLE});
}

static void go_to_level(App *app, const HubScreen *screen, const Door *door)
{
    const Campaign *campaign = &screen->campaign;
    int level = pack_find_level(campaign->pack, door->to);
    bool is_open[PACK_LEVEL_LIMIT];
    char path[FILE_PATH_SIZE];
    Error error;
    campaign_find_open(campaign, is_open);
    if (level != PACK_NONE && is_open[level]) {
        app_go(app, journey_to_level(campaign, level));
    } else if (level != PACK_NONE) {
        messages_notify(&app->messages, "That level is not open yet");
    } else if (pack_check_path(door->to, &error) &&
               file_exists(campaign_find_file(campaign, door->to, path))) {
        go_and_return(app, screen, door, SCREEN_PLAY, path);
    } else {
        error_set(&error, "%s: object %d (door): \"to\" names no place or level: %.200s",
                  screen->hub.map->path, door->id, door->to);
        messages_report(&app->messages, &error);
    }
}

static void go_through(App *app, const HubScreen *screen, const Door *door)
{
    if (strcmp(door->to, "chart") == 0) {
        app_go(app, journey_from_hub(&screen->campaign, false));
    } else if (strcmp(door->to, "voyage") == 0) {
        go_and_return(app, screen, door, SCREEN_VOYAGE, NULL);
    } else if (strcmp(door->to, "rain-dance") == 0) {
        go_and_return(app, screen, door, SCREEN_RAIN_DANCE, NULL);
    } else if (strcmp(door->to, "outfits") == 0) {
        app_push(app, SCREEN_OUTFITS, (ScreenArguments){0});
    } else if (strcmp(door->to, "tunes") == 0) {
        app_push(app, SCREEN_TUNES, (ScreenArguments){.path = door->choices});
    } else {
        go_to_level(app, screen, door);
    }
}

static void use_door(App *app, HubScreen *screen, Door door)
{
    if (hub_door_is_open(&screen->campaign, &door)) {
        sounds_play_cue(&app->sounds, CUE_MENU_ACCEPT);
        go_through(app, screen, &door);
    } else if (hub_rebuild(&screen->campaign, &app->profile, &door)) {
        screen->purse = hub_purse(&screen->campaign);
        screen->works = door.box;
        screen->works_left = WORKS_TIME;
    } else {
        sounds_play_cue(&app->sounds, CUE_MENU_DENY);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    HubScreen *screen = state;
    if (!session_handle_event(screen->session, event) && event->gesture.pauses) {
        Destination chart = journey_from_hub(&screen->campaign, false);
        app_push(app, SCREEN_PAUSE, (ScreenArguments){chart.path, (int)chart.screen});
    }
}

static void carry_on_works(App *app, HubScreen *screen)
{
    if (--screen->works_left == WORKS_TIME / 2) {
        Vec feet = box_feet(run_hero_box(&screen->session->run));
        Error error;
        if (!load(app, screen, &error)) {
            messages_report(&app->messages, &error);
        }
        put_hero(screen, feet);
    } else if (screen->works_left == HAMMER_PITCH) {
        sounds_play_cue(&app->sounds, CUE_MEDAL);
    } else if (screen->works_left > HAMMER_PITCH && screen->works_left % HAMMER_PITCH == 1) {
        sounds_play_cue(&app->sounds, CUE_EDITOR_PLACE);
    }
}

// The one at which a hero has just pressed Use.
static int door_used(const HubScreen *screen)
{
    const Run *run = &screen->session->run;
    int door = NO_DOOR;
    for (int i = 0; i < run->world->hero_count && door == NO_DOOR; i++) {
        if (run->world->buttons[i] & ~run->previous->buttons[i] & BUTTON_USE) {
            door = door_in_reach(screen, &run->world->heroes[i]);
        }
    }
    return door;
}

static bool is_in_reach(const HubScreen *screen, int door)
{
    const World *world = screen->session->world;
    bool is_near = false;
    for (int i = 0; i < world->hero_count; i++) {
        is_near |= door_in_reach(screen, &world->heroes[i]) == door;
    }
    return is_near;
}

static void tick(App *app, void *state)
{
    HubScreen *screen = state;
    Session *session = screen->session;
    int before = session->world->tick;
    session_tick(session);
    int door = door_used(screen);
    if (session->world->won && session->run.victory_age == TICKS_PER_SECOND / 2) {
        app_go(app, journey_from_hub(&screen->campaign, true));
    } else if (door != NO_DOOR && session->world->tick > before) {
        use_door(app, screen, door_at(screen->hub.level, door));
    }
    if (screen->works_left > 0) {
        carry_on_works(app, screen);
    }
    screen->purse_shown -= (screen->purse_shown - screen->purse + PURSE_LAG - 1) / PURSE_LAG;
}

static void update(App *app, void *state)
{
    HubScreen *screen = state;
    screen->view_options = app->view_options;
    screen->view_options.no_gauges = true;
}

// Over a door at a distance, its price, or that it is the way out. Within reach, what Use will do.
static void draw_tag(const App *app, const HubScreen *screen, Canvas *canvas, int index)
{
    const Art *art = &app->art;
    Door door = door_at(screen->hub.level, index);
    bool is_open = hub_door_is_open(&screen->campaign, &door);
    bool is_near = is_in_reach(screen, index);
    bool leads_out = strcmp(door.to, "chart") == 0;
    if (is_open && !is_near && !leads_out) {
        return;
    }
    door.title = wording_show(&screen->campaign.wording, door.title);
    Phrase action = phrase_format(tr("{use} Go in"));
    if (!is_open && !is_near) {
        action = phrase_format("%d", door.price);
    } else if (!is_open && door.price <= screen->purse) {
        action = phrase_format(tr("{use} Rebuild for %d"), door.price);
    } else if (!is_open) {
        action =
            phrase_format(tr("Costs %d. Find %d more."), door.price, door.price - screen->purse);
    } else if (leads_out) {
        action = phrase_format(is_near ? tr("{use} Set out") : tr("Way out"));
    }
    TextStyle style = {.color = COLOR_TAR, .limit = VIEW_WIDTH / 2};
    Rect words = widget_prompt(NULL, art, action.text, app->menus.buttons, 0, 0, style);
    int coin = is_open ? 0 : ICON_WIDTH + 2;
    int heading = is_near && door.title[0] ? font_line_height(art->text) + 3 : 0;
    int width = int_max(words.w + coin,
                        heading ? int_min(font_width(art->text, door.title), style.limit) : 0);

    Quad box = lens_box(level_view_lens(screen->session->presenter.view), door.box);
    Rect inside = {(int)(box.x + box.w / 2) - width / 2, (int)box.y - TAG_RISE - words.h - heading,
                   width, words.h + heading};
    if (is_near) {
        inside.x = int_max(int_min(inside.x, canvas_bounds(canvas).w - width - PADDING), PADDING);
    }
    widget_panel(canvas, art, PANEL_PARCHMENT, rect_padded(inside, PADDING - 1, PADDING / 2 + 1));
    font_draw(canvas, art->text, heading ? door.title : "", inside.x + width / 2, inside.y,
              (TextStyle){COLOR_CRIMSON, ALIGN_CENTRE, .limit = style.limit});
    int x = inside.x + (width - words.w - coin) / 2;
    if (!is_open) {
        widget_icon_in(canvas, art, "ui/coin", (Rect){x, inside.y + heading, ICON_WIDTH, words.h},
                       (Paint){0});
    }
    widget_prompt(canvas, art, action.text, app->menus.buttons, x + coin, inside.y + heading,
                  style);
}

// Dust boils up over the building, and glints are left as it clears.
static void draw_works(const Art *art, const HubScreen *screen, Canvas *canvas)
{
    Point foot =
        quad_feet(lens_box(level_view_lens(screen->session->presenter.view), screen->works));
    int age = WORKS_TIME - screen->works_left;
    for (int i = 0; i < 2 * age; i++) {
        int born = i / 2;
        bool is_dust = born < WORKS_TIME * 3 / 5;
        const Clip *clip = sprites_find(art->sprites, is_dust ? "effect/smoke" : "effect/sparkle");
        uint64_t chance = hash_add(HASH_START, i);
        float scale = is_dust ? PUFF_SCALE : 1;
        if (clip && age - born < clip_duration(clip)) {
            clip_draw(canvas, clip, age - born,
                      point_moved(foot, (float)(chance % WORKS_WIDTH) - WORKS_WIDTH / 2.0F,
                                  -(float)(chance / WORKS_WIDTH % WORKS_HEIGHT)),
                      (SpriteStyle){.scale_x = scale, .scale_y = scale});
        }
    }
}

static void draw_purse(const Art *art, const HubScreen *screen, Canvas *canvas)
{
    Phrase count = phrase_format("×%d", screen->purse_shown);
    Rect area = {MARGIN, MARGIN, 2 * PADDING + ICON_WIDTH + 2 + font_width(art->text, count.text),
                 PURSE_HEIGHT};
    widget_panel(canvas, art, PANEL_WOOD, area);
    widget_icon_in(canvas, art, "ui/coin", (Rect){area.x + PADDING, area.y, ICON_WIDTH, area.h},
                   (Paint){0});
    widget_label(canvas, art, count.text, area.x + PADDING + ICON_WIDTH + 2,
                 area.y + (area.h - font_line_height(art->text)) / 2, COLOR_WHITE);
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    HubScreen *screen = state;
    session_draw(screen->session, canvas, blend);
    if (screen->works_left > 0) {
        draw_works(&app->art, screen, canvas);
    }
    bool shows_tags =
        app_is_on_top(app, screen) &&
        rect_is_empty(dialogue_click_area(level_view_dialogue(screen->session->presenter.view)));
    for (int i = 0; shows_tags && i < doors_count(screen->hub.level); i++) {
        draw_tag(app, screen, canvas, i);
    }
    draw_purse(&app->art, screen, canvas);
}

static Session *session_of(void *state)
{
    HubScreen *screen = state;
    return screen->session;
}

const Screen hub_screen = {
    .name = "hub",
    .state_size = sizeof(HubScreen),
    .hides_pointer = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
    .session = session_of,
};
