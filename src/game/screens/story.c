// Pages of a pack's story, which turn by themselves. A page with more text than the screen has room
// for is shown a few lines at a time. Arguments: `number` is a StoryPart, and `path` the level that
// it goes with, or else the pack.
#include <math.h>

#include "squall/app/app.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"
#include "squall/base/utf8.h"
#include "squall/game/journey.h"

// In ticks.
enum {
    FADE_TIME = 14,
    READING_TIME = 150, // at least, once the lines are all there
};

// In px.
enum {
    SCENE_HEIGHT = 280,
    CAPTION_MIDDLE = 314, // from the top of the scene
    CAPTION_WIDTH = 560,
    CAPTION_PITCH = 14,
    CAPTION_PADDING = 4,
    STREAK_LENGTH = 9,
    STREAK_SPEED = 5, // a tick
};

enum {
    CAPTION_LINES = 3, // under a picture
    PROSE_LINES = 12,  // without one
};

typedef struct {
    Campaign campaign;
    StoryPart part;
    int level;
    const PackStory *pages;
    int page;
    Texture *picture, *last_picture; // either may be NULL
    Phrase lines[PROSE_LINES];       // on the screen
    int line_count;
    int letters;             // in them
    const char *rest;        // of the page's text, or NULL
    int page_age, lines_age; // ticks; a letter appears in each
} Story;

static void take_lines(const App *app, Story *story)
{
    int room = story->picture ? CAPTION_LINES : PROSE_LINES;
    story->letters = 0;
    story->lines_age = 0;
    for (story->line_count = 0; story->rest && story->line_count < room; story->line_count++) {
        const char *line = story->rest;
        int length = (int)font_break_line(app->art.text, line, CAPTION_WIDTH, &story->rest);
        story->lines[story->line_count] = phrase_format("%.*s", length, line);
        story->letters += utf8_count(story->lines[story->line_count].text);
    }
}

// A page whose picture cannot be read is still told.
static void open_page(App *app, Story *story, int index)
{
    const PackPage *page = &story->pages->pages[index];
    char path[FILE_PATH_SIZE];
    Error error;
    texture_destroy(story->last_picture);
    story->last_picture = story->picture;
    story->picture = NULL;
    if (page->image[0]) {
        story->picture =
            texture_load(campaign_find_file(&story->campaign, page->image, path), &error);
        if (!story->picture) {
            messages_report(&app->messages, &error);
        }
    }
    story->page = index;
    story->page_age = index > 0 ? 0 : FADE_TIME;
    story->rest = wording_show(&story->campaign.wording, page->text);
    take_lines(app, story);
}

static void leave(App *app, void *state)
{
    (void)app;
    Story *story = state;
    texture_destroy(story->picture);
    texture_destroy(story->last_picture);
    campaign_close(&story->campaign);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Story *story = state;
    Campaign *campaign = &story->campaign;
    if (!campaign_open(campaign, &app->paths, &app->profile.save, arguments.path, error)) {
        return false;
    }
    story->part = (StoryPart)arguments.number;
    story->level = pack_level_at(campaign->pack, arguments.path);
    bool lacks_level =
        (story->part == STORY_BEFORE || story->part == STORY_AFTER) && story->level == PACK_NONE;
    story->pages = lacks_level ? NULL : journey_story(campaign, story->part, story->level);
    if (!story->pages || story->pages->count == 0) {
        leave(app, story);
        return error_set(error, "%s: its pack has no such story", arguments.path);
    }
    // Saving now also finds an unwritable folder before there is anything to lose.
    campaign_note(campaign, &app->profile, TOPIC_STORY,
                  journey_story_name(campaign, story->part, story->level).text,
                  (Record){.is_done = true});
    open_page(app, story, 0);
    sounds_enter_menus(&app->sounds);
    return true;
}

static void finish(App *app, const Story *story)
{
    app_go(app, journey_after_story(&story->campaign, story->part, story->level));
}

static void read_on(App *app, Story *story)
{
    if (story->rest) {
        take_lines(app, story);
    } else if (story->page + 1 < story->pages->count) {
        open_page(app, story, story->page + 1);
    } else {
        finish(app, story);
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Story *story = state;
    MenuAction action = event->gesture.menu;
    if (action == MENU_BACK || action == MENU_START || event_clicks(event, SDL_BUTTON_RIGHT)) {
        sounds_play_cue(&app->sounds, CUE_MENU_BACK);
        finish(app, story);
    } else if (action == MENU_ACCEPT || event_clicks(event, SDL_BUTTON_LEFT)) {
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
        if (story->lines_age < story->letters) {
            story->lines_age = story->letters;
        } else {
            read_on(app, story);
        }
    }
}

static void tick(App *app, void *state)
{
    Story *story = state;
    int reading_time = int_max(READING_TIME, story->letters * 3 / 2);
    if (++story->page_age > FADE_TIME && ++story->lines_age == story->letters + reading_time) {
        read_on(app, story);
    }
}

static void draw_rain(Canvas *canvas, Rect scene, int streaks, float ticks)
{
    Rect outer = canvas_clip(canvas, scene);
    Batch batch;
    batch_begin(&batch, canvas, color_faded(COLOR_PEARL, 0.6F), BLEND_OVER);
    for (int i = 0; i < streaks; i++) {
        uint64_t chance = hash_add(HASH_START, i);
        float down = fmodf((float)(chance % SCENE_HEIGHT) + ticks * STREAK_SPEED, SCENE_HEIGHT);
        float across = (float)(chance / SCENE_HEIGHT % (VIEW_WIDTH + SCENE_HEIGHT / 3)) - down / 3;
        Point head = point_moved(point_at(scene.x, scene.y), across, down);
        batch_line(&batch, point_moved(head, STREAK_LENGTH / 3.0F, -STREAK_LENGTH), head, 0);
    }
    batch_end(&batch);
    canvas_clip(canvas, outer);
}

// One of the view's own shape fills it. Any other is fitted above the caption. Small ones grow by
// whole numbers, so that their pixels stay even.
static void draw_picture(Canvas *canvas, Texture *picture, Rect scene, float fade)
{
    if (!picture) {
        return;
    }
    Rect whole = texture_bounds(picture);
    Quad room = quad_from_rect(scene);
    room.h = whole.w * VIEW_HEIGHT == whole.h * VIEW_WIDTH ? VIEW_HEIGHT : room.h;
    float scale = fminf(room.w / (float)whole.w, room.h / (float)whole.h);
    scale = scale > 1 ? floorf(scale) : scale;
    Quad place = {.w = (float)whole.w * scale, .h = (float)whole.h * scale};
    place.x = room.x + floorf((room.w - place.w) / 2);
    place.y = room.y + floorf((room.h - place.h) / 2);
    canvas_copy(canvas, picture, whole, place, (Paint){.fade = fade});
}

// Each line is placed by its whole width, so that it does not slide as it is written.
static void draw_lines(const Story *story, Canvas *canvas, const Art *art, Rect scene)
{
    int height = story->line_count * CAPTION_PITCH;
    int top = scene.y + (story->picture ? CAPTION_MIDDLE : VIEW_HEIGHT / 2) - height / 2;
    if (story->letters > 0) {
        draw_rect(canvas, rect_padded((Rect){scene.x, top, scene.w, height}, 0, CAPTION_PADDING),
                  color_faded(COLOR_INK, 0.8F));
    }
    int letters = story->lines_age;
    for (int i = 0; i < story->line_count && letters > 0; i++) {
        const char *line = story->lines[i].text;
        Phrase written = phrase_format("%.*s", (int)utf8_span(line, letters), line);
        widget_label(canvas, art, written.text,
                     scene.x + (scene.w - font_width(art->text, line)) / 2,
                     top + i * CAPTION_PITCH + 1, COLOR_WHITE);
        letters -= utf8_count(line);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    const Story *story = state;
    Rect bounds = canvas_bounds(canvas);
    Rect scene = {(bounds.w - VIEW_WIDTH) / 2, (bounds.h - VIEW_HEIGHT) / 2, VIEW_WIDTH,
                  SCENE_HEIGHT};
    float ticks = (float)story->page_age + blend;
    draw_clear(canvas, COLOR_INK);
    draw_picture(canvas, story->picture, scene, 0);
    draw_rain(canvas, scene, story->pages->pages[story->page].rain, ticks);
    if (ticks < FADE_TIME) {
        draw_picture(canvas, story->last_picture, scene, ticks / FADE_TIME);
    }
    draw_lines(story, canvas, &app->art, scene);
    menu_draw_footer(&app->menus, canvas, NULL, tr("{accept} Next   {back} Skip"));
}

// One screen under the three names that the console's status gives it.
#define STORY_SCREEN(screen_name)                                                           \
    {                                                                                       \
        .name = (screen_name), .state_size = sizeof(Story), .enter = enter, .leave = leave, \
        .event = handle_event, .tick = tick, .draw = draw                                   \
    }

const Screen opening_screen = STORY_SCREEN("opening");
const Screen story_screen = STORY_SCREEN("story");
const Screen ending_screen = STORY_SCREEN("ending");
