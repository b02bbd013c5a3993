// The order of a campaign's screens: story pages, levels, the chart and the hub. Each function
// only says where to go.
#pragma once

#include "squall/app/stack.h"
#include "squall/game/campaign.h"

// Which pages the story screen shows.
typedef enum {
    STORY_OPENING,
    STORY_BEFORE,
    STORY_AFTER,
    STORY_ENDING,
} StoryPart;

// `level` matters only before and after one.
const PackStory *journey_story(const Campaign *campaign, StoryPart part, int level);

// The name of the TOPIC_STORY record which says that those pages have been shown.
Phrase journey_story_name(const Campaign *campaign, StoryPart part, int level);

bool journey_has_begun(const Campaign *campaign);

// Where Play leads: the opening the first time, and the chart after that.
Destination journey_begin(const Campaign *campaign);

// A level, by way of any pages before it that have not been shown.
Destination journey_to_level(const Campaign *campaign, int level);

// Where the results of a level lead.
Destination journey_after_win(const Campaign *campaign, int level);

Destination journey_after_story(const Campaign *campaign, StoryPart part, int level);
Destination journey_after_credits(const Campaign *campaign);

// The chart, or the list of a pack that has none. `level` is the one just left, or PACK_NONE.
Destination journey_to_chart(const Campaign *campaign, int level);

Destination journey_to_hub(const Campaign *campaign);

// To the chart. By the hub's exit, a pack that has none goes straight to the level that is due.
Destination journey_from_hub(const Campaign *campaign, bool is_by_exit);

// Out of the campaign. A pack that is being played from its file is first offered for keeping.
Destination journey_leave(const Campaign *campaign);
