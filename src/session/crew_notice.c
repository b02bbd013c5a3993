#include "squall/session/crew_notice.h"

#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/view/crew_look.h"

enum {
    SHOWN_TICKS = 7 * TICKS_PER_SECOND
};

// In px.
enum {
    MARGIN = 5,
    PADDING = 6,
    MARK_WIDTH = 16,
    CLEARANCE = 24, // over the players' panels
};

void crew_notice_tick(CrewNotice *notice, const Controls *controls)
{
    CrewNotice now = {seats_taken(&controls->seats), controls->pads.count, 0};
    if (now.seats == notice->seats && now.pads == notice->pads) {
        now.age = int_min(notice->age + 1, SHOWN_TICKS);
    }
    *notice = now;
}

// In a bottom corner, with the mark of the seat that it is for, unless that is NO_SEAT.
static void draw_card(Canvas *canvas, const Art *art, const char *text, ButtonNames buttons,
                      int seat, bool is_left, int rise)
{
    Rect view = canvas_bounds(canvas);
    Rect words = widget_prompt(NULL, art, text, buttons, 0, 0, (TextStyle){0});
    int indent = seat == NO_SEAT ? 0 : MARK_WIDTH;
    Rect card = {MARGIN, 0, words.w + indent + 2 * PADDING, words.h + 2 * PADDING};
    card.x = is_left ? MARGIN : view.w - MARGIN - card.w;
    card.y = view.h - MARGIN - rise - card.h;
    widget_panel(canvas, art, PANEL_SLATE, card);
    if (seat != NO_SEAT) {
        crew_draw_mark(canvas, art, seat,
                       point_at(card.x + PADDING + MARGIN, card.y + card.h / 2 + MARGIN));
    }
    widget_prompt(canvas, art, text, buttons, card.x + PADDING + indent, card.y + PADDING,
                  (TextStyle){.color = COLOR_WHITE});
}

static void draw_keys(Canvas *canvas, const Art *art, const ViewOptions *options,
                      const Seats *seats, SeatKind half)
{
    int seat = seats_find(seats, half);
    draw_card(canvas, art,
              tr("{left}{right} Run  {jump} Jump  {hook} Hook\n"
                 "{attack} Cutlass  {use} Use  {throw} Throw"),
              options->crew_buttons[seat], seat, half == SEAT_LEFT_KEYS, CLEARANCE);
}

// A lone player who has not yet moved may be about to pick up the only pad.
static bool has_spare_pad(const Controls *controls)
{
    const Seats *seats = &controls->seats;
    int used = 0;
    int known = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        used += seats->at[seat].kind == SEAT_PAD;
        known += seats->at[seat].kind != SEAT_EMPTY;
    }
    return known > 0 && known < MAX_SEATS && controls->pads.count > used;
}

void crew_notice_draw(const CrewNotice *notice, const Controls *controls, const Level *level,
                      Canvas *canvas, const Art *art, const ViewOptions *options)
{
    const Seats *seats = &controls->seats;
    int count = seats_count(seats);
    int needed = level->settings[LEVEL_CREW].number;
    int rise = count > 1 && level->rules->crew ? CLEARANCE : 0;
    bool is_fresh = notice->age < SHOWN_TICKS;
    if (!level->rules->crew) {
        if (is_fresh && count > 1) {
            draw_card(canvas, art, tr("This level has one hero, and you all steer him."),
                      options->buttons, NO_SEAT, false, rise);
        }
    } else if (count < needed) {
        Phrase text =
            phrase_format(tr("This level needs a crew of %d.\n"
                             "Join with {Start} on another pad, or {F1} on the keyboard."),
                          needed);
        draw_card(canvas, art, text.text, options->buttons, NO_SEAT, false, rise);
    } else if (is_fresh && seats_find(seats, SEAT_RIGHT_KEYS) != NO_SEAT) {
        draw_keys(canvas, art, options, seats, SEAT_LEFT_KEYS);
        draw_keys(canvas, art, options, seats, SEAT_RIGHT_KEYS);
    } else if (is_fresh && has_spare_pad(controls)) {
        draw_card(canvas, art, tr("{Start} Join in"), options->buttons,
                  seats_find(seats, SEAT_EMPTY), false, rise);
    }
}
