#include "squall/game/rain_dance.h"

#include <stdio.h>

#include "squall/base/language.h"
#include "squall/base/text.h"

// In px.
enum {
    PADDING = 10,
    TALLY_WIDTH = 190,
    TALLY_HEIGHT = 36,
    TALLY_TOP = 5,
    REMINDER_HEIGHT = 40, // clear of the key that shows over a barrel within reach
};

static const DanceDeck decks[DANCE_DECKS] = {
    {TR_NOOP("The Brig"), "scenes/rain-dance.tmj", "rain-dance/1",
     TR_NOOP("One deck and three showers. The wet planks are the quick way along it.")},
    {TR_NOOP("The Narrows"), "scenes/rain-dance-narrows.tmj", "rain-dance/narrows",
     TR_NOOP("A barrel on each ship and one aloft, with only ropes between them.")},
    {TR_NOOP("The Dry Dock"), "scenes/rain-dance-dry-dock.tmj", "rain-dance/dry-dock",
     TR_NOOP("Two showers for three barrels. The third must have what you can carry.")},
};

const DanceDeck *rain_dance_deck(int deck)
{
    return &decks[deck];
}

Phrase rain_dance_key(int deck, int storm)
{
    return storm == 0 ? phrase_format("%s", decks[deck].record)
                      : phrase_format("%s/%d", decks[deck].record, storm);
}

static void draw_reminders(const Art *art, const Session *session, Canvas *canvas)
{
    const World *world = session->world;
    IndexList barrels = session->level->vessels;
    for (int i = 0; i < barrels.count; i++) {
        ActorReport report = actor_describe(world, session->level, barrels.items[i]);
        Quad box = lens_box(level_view_lens(session->presenter.view),
                            world->actors[barrels.items[i]].body.box);
        if (report.fill == report.capacity) {
            font_draw(canvas, art->text, tr("Tip me!"), (int)(box.x + box.w / 2),
                      (int)box.y - REMINDER_HEIGHT + world->tick / 15 % 2,
                      (TextStyle){COLOR_FLAME, ALIGN_CENTRE, .shadow = true});
        }
    }
}

static void draw_tally(const Art *art, const Session *session, Canvas *canvas)
{
    int left = int_max(DANCE_TICKS - session->world->tick, 0);
    Rect area = {(canvas_bounds(canvas).w - TALLY_WIDTH) / 2, TALLY_TOP, TALLY_WIDTH, TALLY_HEIGHT};
    int y = area.y + (area.h - font_line_height(art->text)) / 2;
    widget_panel(canvas, art, PANEL_WOOD, area);

    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%d", (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    widget_icon(canvas, art, "ui/clock", area.x + PADDING, y);
    widget_label(canvas, art, text, area.x + 2 * PADDING + 4, y,
                 left <= DANCE_HURRY_TIME ? COLOR_CORAL : COLOR_WHITE);

    int top = area.y + (area.h - font_line_height(art->title)) / 2;
    snprintf(text, sizeof text, "%d", dance_score(session->world));
    font_draw(canvas, art->title, text, area.x + area.w / 2, top,
              (TextStyle){.align = ALIGN_CENTRE});
    snprintf(text, sizeof text, "×%d", int_max(dance_multiplier(session->world), 1));
    TextStyle style = {color_faded(COLOR_WHITE, dance_multiplier(session->world) > 1 ? 1 : 0.3F),
                       .align = ALIGN_RIGHT};
    font_draw(canvas, art->title, text, area.x + area.w - PADDING, top, style);
}

void rain_dance_draw_tally(const Session *session, Canvas *canvas)
{
    if (level_is_dance(session->level)) {
        draw_reminders(session->presenter.art, session, canvas);
        draw_tally(session->presenter.art, session, canvas);
    }
}
