#include "level_card.h"

#include "squall/base/language.h"

// In px.
enum {
    MEDAL_PITCH = 20,
    GEM_PITCH = 13,
    GEM_HEIGHT = 9,
    GAP = 6,
};

enum {
    MOST_GEMS_DRAWN = 5
};

Phrase level_card_times(Record record, Prizes prizes)
{
    char best[TIME_TEXT_SIZE] = "–";
    char par[TIME_TEXT_SIZE];
    if (record.ticks > 0) {
        text_from_ticks(best, record.ticks);
    }
    // One time to beat is enough: the Captain's appears once par is won.
    if (prizes.captain > 0 && (record.medals[MEDAL_TIME] || prizes.par == 0)) {
        return phrase_format(tr("Best %s     Captain %s"), best,
                             text_from_ticks(par, prizes.captain));
    }
    return prizes.par > 0
               ? phrase_format(tr("Best %s     Par %s"), best, text_from_ticks(par, prizes.par))
               : phrase_format(tr("Best %s"), best);
}

Phrase level_card_title(const Campaign *campaign, int level, const FilePreview *preview)
{
    const char *title =
        preview && preview->title.text[0] ? preview->title.text : campaign->pack->levels[level].key;
    return campaign_is_on_way(campaign, level)
               ? phrase_format("%d. %s", campaign_count_way(campaign, level + 1), title)
               : phrase_format("%s", title);
}

Record level_card_record(const Campaign *campaign, int level, const FilePreview *preview)
{
    RecordKeys keys = campaign_keys(campaign, level, preview ? preview->level_hash : 0);
    return records_best(campaign->save, &keys);
}

Phrase level_card_earlier_time(const Campaign *campaign, int level, const FilePreview *preview)
{
    VersionTime times[2];
    int count = save_list_times(campaign->save, campaign->owner, campaign->pack->levels[level].key,
                                times, COUNT_OF(times));
    for (int i = 0; preview && i < count; i++) {
        if (times[i].level_hash != preview->level_hash) {
            char time[TIME_TEXT_SIZE];
            return phrase_format(tr("Earlier version %s"), text_from_ticks(time, times[i].ticks));
        }
    }
    return (Phrase){0};
}

Phrase level_card_lock(const Campaign *campaign, int level)
{
    const PackLevel *locked = &campaign->pack->levels[level];
    if (!locked->is_bonus) {
        return phrase_format(tr("Win the level before it to open it."));
    }
    if (!campaign_has_reached(campaign, locked->island)) {
        return phrase_format(tr("Reach its island, and find gems there, to open it."));
    }
    return phrase_format(tr("This island's gems open it: %d of %d found."),
                         campaign_tally(campaign, locked->island).gems, locked->gems_needed);
}

int level_card_draw_prizes(Canvas *canvas, const Art *art, Record record, Prizes prizes, Rect area)
{
    int x = area.x + area.w;
    for (int medal = MEDAL_COUNT - 1; medal >= 0; medal--) {
        // One that was won on an earlier version of the level is kept, on offer or not.
        if (prizes.medals[medal] || record.medals[medal]) {
            x -= MEDAL_PITCH;
            records_draw_medal(canvas, art, (Medal)medal, record.medals[medal], x,
                               area.y + (area.h - MEDAL_PITCH) / 2 + 1, 1);
        }
    }
    x -= GAP;
    int y = area.y + (area.h - GEM_HEIGHT) / 2;
    int drawn = prizes.gems;
    if (prizes.gems > MOST_GEMS_DRAWN) {
        Phrase share = phrase_format("%d/%d", int_min(record.gems, prizes.gems), prizes.gems);
        x -= font_width(art->text, share.text);
        widget_label(canvas, art, share.text, x, y, COLOR_WHITE);
        drawn = 1;
    }
    for (int i = drawn - 1; i >= 0; i--) {
        x -= GEM_PITCH;
        widget_icon(canvas, art, i < record.gems ? "ui/gem" : "ui/gem_empty", x, y);
    }
    return area.x + area.w - x;
}
