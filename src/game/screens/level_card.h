// What the chart and the lists say of a level.
#pragma once

#include "squall/game/campaign.h"
#include "squall/game/previews.h"

// Its best time and its par.
Phrase level_card_times(Record record, Prizes prizes);

// Its title, with its number if it is on the way. `preview` may be NULL.
Phrase level_card_title(const Campaign *campaign, int level, const FilePreview *preview);

// With its time, once there is a preview to say which version of the level this is.
Record level_card_record(const Campaign *campaign, int level, const FilePreview *preview);

// The latest time that was set on another version of it, or "".
Phrase level_card_earlier_time(const Campaign *campaign, int level, const FilePreview *preview);

// What will open a level that is locked.
Phrase level_card_lock(const Campaign *campaign, int level);

// Its gems and medals, against the right of `area`. Returns how wide they are.
int level_card_draw_prizes(Canvas *canvas, const Art *art, Record record, Prizes prizes, Rect area);
