// A pack's last screen: its title and author, what the player found, and its credits. Arguments:
// `path` is the pack, or "" for the game's own.
#include <stdlib.h>

#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/game/journey.h"

// In px.
enum {
    SHEET_WIDTH = 300,
    PADDING = 12,
    FIGURE_OFFSET = 92, // left of the middle
    FIGURE_PITCH = 52,
    HEADING_GAP = 20,
    TEXT_GAP = 4,
};

enum {
    FIXED_ENTRIES = 5 // besides the pack's own
};

#define ROLL_SPEED 0.5F // px a tick

typedef struct {
    Campaign campaign;
    PackCredit *entries;
    int count;
    Phrase levels, treasure;
    int age; // ticks
} Credits;

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Credits *credits = state;
    if (!campaign_open(&credits->campaign, &app->paths, &app->profile.save, arguments.path,
                       error)) {
        return false;
    }
    const Pack *pack = credits->campaign.pack;
    CampaignTally tally = campaign_tally(&credits->campaign, PACK_NONE);
    credits->levels = phrase_format(tr("Levels won: %d of %d"), tally.levels_done, tally.levels);
    credits->treasure = phrase_format(tr("Gems: %d    Medals: %d    Doubloons: %d"), tally.gems,
                                      tally.medals, tally.coins);
    PackCredit *entry = memory_allocate((size_t)pack->credit_count + FIXED_ENTRIES, sizeof *entry);
    credits->entries = entry;
    const Wording *wording = &credits->campaign.wording;
    *entry++ = (PackCredit){wording_show(wording, pack->title), "", ""};
    if (pack->author[0]) {
        *entry++ = (PackCredit){tr("Made by"), pack->author, ""};
    }
    for (int i = 0; i < pack->credit_count; i++) {
        PackCredit credit = pack->credits[i];
        *entry++ = (PackCredit){wording_show(wording, credit.name),
                                wording_show(wording, credit.remark), credit.clip};
    }
    *entry++ = (PackCredit){tr("Thanks for playing"), "", ""};
    *entry++ = (PackCredit){credits->levels.text, credits->treasure.text, ""};
    credits->count = (int)(entry - credits->entries);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Credits *credits = state;
    free(credits->entries);
    campaign_close(&credits->campaign);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Credits *credits = state;
    MenuAction action = event->gesture.menu;
    if (action == MENU_ACCEPT || action == MENU_BACK || action == MENU_START ||
        event->gesture.pressed.type == BINDING_MOUSE) {
        sounds_play_cue(&app->sounds, CUE_MENU_BACK);
        if (app->stack.count > 1) {
            app_pop(app);
        } else {
            app_go(app, journey_after_credits(&credits->campaign));
        }
    }
}

static void tick(App *app, void *state)
{
    (void)app;
    Credits *credits = state;
    credits->age++;
}

// With a NULL canvas it only measures. Returns the height.
static int draw_text(Canvas *canvas, const Font *font, const char *text, int x, int y,
                     TextStyle style)
{
    return canvas ? font_draw(canvas, font, text, x, y, style)
                  : font_measure(font, text, style.wrap).h;
}

// The same for an entry. One with only a name is a heading.
static int draw_entry(const Art *art, Canvas *canvas, const PackCredit *entry, Point top, int age)
{
    int middle = (int)top.x;
    int y = (int)top.y;
    TextStyle style = {.align = ALIGN_CENTRE, .wrap = SHEET_WIDTH - 2 * PADDING};
    if (!entry->remark[0] && !entry->clip[0]) {
        return draw_text(canvas, art->title, entry->name, middle, y + HEADING_GAP, style) +
               HEADING_GAP * 3 / 2;
    }
    int x = middle;
    int gap = TEXT_GAP;
    if (entry->clip[0]) {
        x -= FIGURE_OFFSET / 2;
        gap = FIGURE_PITCH / 2 - font_line_height(art->text);
        style = (TextStyle){.wrap = (SHEET_WIDTH + FIGURE_OFFSET) / 2 - PADDING};
    }
    style.shadow = true;
    style.color = COLOR_GOLD;
    y += gap;
    y += draw_text(canvas, art->text, entry->name, x, y, style) + 1;
    style.color = COLOR_PEARL;
    y += draw_text(canvas, art->text, entry->remark, x, y, style);
    if (canvas) {
        clip_draw(canvas, sprites_find(art->sprites, entry->clip), age,
                  point_at(middle - FIGURE_OFFSET, y + 2), (SpriteStyle){0});
    }
    return y + gap - (int)top.y;
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    const Credits *credits = state;
    Rect bounds = canvas_bounds(canvas);
    Rect sheet = {(bounds.w - SHEET_WIDTH) / 2, 0, SHEET_WIDTH, bounds.h};
    app_draw_menu_scene(app, canvas);
    draw_rect(canvas, sheet, color_faded(COLOR_NIGHT, 0.9F));
    draw_frame(canvas, quad_from_rect((Rect){sheet.x, -1, sheet.w, sheet.h + 2}), COLOR_SAND);

    // A short roll stands in the middle. A long one stops with its end a little below that.
    int length = 0;
    for (int i = 0; i < credits->count; i++) {
        length += draw_entry(&app->art, NULL, &credits->entries[i], (Point){0}, 0);
    }
    bool fits = length < bounds.h * 3 / 4;
    int start = fits ? (bounds.h - length) / 2 - HEADING_GAP : bounds.h / 3;
    int way = fits ? 0 : start + length - bounds.h * 3 / 5;
    int rolled = int_min((int)(((float)credits->age + blend) * ROLL_SPEED), way);
    int top = start - rolled;
    for (int i = 0; i < credits->count && top < bounds.h; i++) {
        top += draw_entry(&app->art, canvas, &credits->entries[i], point_at(bounds.w / 2, top),
                          credits->age);
    }
    menu_draw_footer(&app->menus, canvas, NULL,
                     rolled < way ? tr("{accept} Skip") : tr("{accept} Finish"));
}

const Screen credits_screen = {
    .name = "credits",
    .state_size = sizeof(Credits),
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
