#include "notices.h"

#include "squall/base/language.h"

// In px.
enum {
    PADDING = 12,
    TITLE_HEIGHT = 26,
    LINE_PITCH = 15,
    COLUMN_WIDTH = 230,
};

// Draws the sheet, with words on its left. Returns the column on its right.
static Rect draw_sheet(Canvas *canvas, const Art *art, Rect area, const char *title,
                       const char *words)
{
    draw_rect(canvas, rect_moved(area, 2, 3), color_faded(COLOR_INK, 0.35F));
    widget_panel(canvas, art, PANEL_PARCHMENT, area);
    Rect inside = rect_padded(area, -2 * PADDING, -PADDING);
    Rect column = {inside.x + inside.w - COLUMN_WIDTH, inside.y, COLUMN_WIDTH, inside.h};
    font_draw(canvas, art->title, title, inside.x, inside.y, (TextStyle){0});
    font_draw(canvas, art->text, words, inside.x, inside.y + TITLE_HEIGHT,
              (TextStyle){COLOR_TAR, .wrap = column.x - inside.x - 3 * PADDING});
    draw_rect(canvas, (Rect){column.x - 2 * PADDING, column.y, 1, column.h}, COLOR_PINE);
    return column;
}

static Phrase describe_best(const Save *save, Phrase key)
{
    int score = save_find(save, key.text).score;
    return score > 0 ? phrase_format("%d", score) : phrase_format(tr("None yet"));
}

void notice_draw_port(Canvas *canvas, const Art *art, const Save *save, int crew, Dials *dials,
                      bool has_focus, Rect area)
{
    Rect column =
        draw_sheet(canvas, art, area, tr("Voyage"),
                   tr("Five unmapped islands, and one set of hearts for them all. Flags "
                      "mend nothing, and every fall costs a heart.\n\nSpend your doubloons "
                      "with the trader, or bring them home for points."));
    int number = dials->number;
    const char *caption = number == voyage_today() ? tr("Today's number") : tr("Voyage number");
    font_draw(canvas, art->text, caption, column.x + column.w / 2, column.y,
              (TextStyle){COLOR_MAHOGANY, .align = ALIGN_CENTRE});
    dials->area = (Rect){column.x + (column.w - DIALS_WIDTH) / 2,
                         column.y + font_line_height(art->text), DIALS_WIDTH, DIALS_HEIGHT};
    dials_draw(dials, canvas, art, has_focus);

    Rect line = {column.x, column.y + column.h - 2 * LINE_PITCH, column.w, LINE_PITCH};
    pieces_draw_entry(canvas, art, &line, NULL, tr("Best on this number"),
                      describe_best(save, voyage_key(number, crew)).text);
    pieces_draw_entry(canvas, art, &line, NULL,
                      crew > 1 ? phrase_format(tr("Best of all, for a crew of %d"), crew).text
                               : tr("Best of all"),
                      describe_best(save, voyage_best_key(crew)).text);
}

static Phrase compare_with_best(const Profile *profile)
{
    const VoyageLog *log = &profile->voyage;
    int score = voyage_score(log);
    int best = save_find(&profile->save, voyage_key(log->number, log->crew).text).score;
    if (log->is_unfair) {
        return phrase_format(
            tr("The console, --set or the time tools were used, so it is no record."));
    }
    if (score < best) {
        return phrase_format(tr("Your best on this number is %d."), best);
    }
    if (score == 0) {
        return phrase_format(tr("The same number gives the same islands."));
    }
    return score < save_find(&profile->save, voyage_best_key(log->crew).text).score
               ? phrase_format(tr("That is your best on this number!"))
               : phrase_format(tr("That is your best voyage of all!"));
}

void notice_draw_ending(Canvas *canvas, const Art *art, const Sprites *pieces,
                        const Profile *profile, Rect area)
{
    const VoyageLog *log = &profile->voyage;
    const Supplies *supplies = &log->supplies;
    bool is_home = log->stage == VOYAGE_HOME;
    Phrase words =
        phrase_format("%s\n\n%s",
                      is_home ? tr("Five islands, and not one of them glad to have met you.")
                              : tr("The purse went down with the ship. Biscuit saved the "
                                   "log, and would like that noted."),
                      compare_with_best(profile).text);
    Rect column =
        draw_sheet(canvas, art, area, is_home ? tr("Home again!") : tr("Lost at sea"), words.text);

    int for_purse = POINTS_PER_DOUBLOON * supplies->doubloons;
    int for_hearts = POINTS_PER_HEART * supplies->hearts;
    Rect line = {column.x, column.y + 2, column.w, LINE_PITCH};
    pieces_draw_entry(canvas, art, &line, sprites_find(pieces, "goods/star"),
                      phrase_format(tr("Islands won: %d of %d"), log->won, VOYAGE_ISLANDS).text,
                      phrase_format("%d", voyage_score(log) - for_purse - for_hearts).text);
    pieces_draw_entry(canvas, art, &line, sprites_find(art->sprites, "ui/coin"),
                      phrase_format(tr("Doubloons brought home: %d"), supplies->doubloons).text,
                      phrase_format("%d", for_purse).text);
    pieces_draw_entry(canvas, art, &line, sprites_find(art->sprites, "ui/heart"),
                      phrase_format(tr("Hearts left: %d"), supplies->hearts).text,
                      phrase_format("%d", for_hearts).text);
    draw_rect(canvas, (Rect){line.x, line.y + 2, line.w, 1}, COLOR_TEAK);
    int y = line.y + PADDING;
    font_draw(canvas, art->title, tr("Score"), line.x, y, (TextStyle){0});
    font_draw(canvas, art->title, phrase_format("%d", voyage_score(log)).text, line.x + line.w, y,
              (TextStyle){.align = ALIGN_RIGHT});
}
