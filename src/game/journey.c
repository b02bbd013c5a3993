#include "squall/game/journey.h"

#include "squall/game/hub.h"
#include "squall/game/library.h"

static Destination within(const Campaign *campaign, ScreenId screen, int level, int number)
{
    char path[FILE_PATH_SIZE];
    const Pack *pack = campaign->pack;
    return destination_at(screen,
                          (ScreenArguments){level == PACK_NONE
                                                ? pack->folder
                                                : pack_path(pack, pack->levels[level].file, path),
                                            number});
}

const PackStory *journey_story(const Campaign *campaign, StoryPart part, int level)
{
    const Pack *pack = campaign->pack;
    if (part == STORY_OPENING || part == STORY_ENDING) {
        return part == STORY_OPENING ? &pack->opening : &pack->ending;
    }
    return part == STORY_BEFORE ? &pack->levels[level].before : &pack->levels[level].after;
}

Phrase journey_story_name(const Campaign *campaign, StoryPart part, int level)
{
    if (part == STORY_OPENING || part == STORY_ENDING) {
        return phrase_format("%s", part == STORY_OPENING ? "opening" : "ending");
    }
    return phrase_format("%s/%s", part == STORY_BEFORE ? "before" : "after",
                         campaign->pack->levels[level].key);
}

static bool was_shown(const Campaign *campaign, StoryPart part, int level)
{
    return campaign_find(campaign, TOPIC_STORY, journey_story_name(campaign, part, level).text)
        .is_done;
}

static bool is_untold(const Campaign *campaign, StoryPart part, int level)
{
    return journey_story(campaign, part, level)->count > 0 && !was_shown(campaign, part, level);
}

static Destination to_chart(const Campaign *campaign, int level, bool walks_on)
{
    return within(campaign, campaign->pack->chart_image[0] ? SCREEN_CHART : SCREEN_LEVEL_LIST,
                  level, walks_on);
}

Destination journey_to_chart(const Campaign *campaign, int level)
{
    return to_chart(campaign, level, false);
}

Destination journey_to_hub(const Campaign *campaign)
{
    return within(campaign, SCREEN_HUB, PACK_NONE, 0);
}

Destination journey_to_level(const Campaign *campaign, int level)
{
    return is_untold(campaign, STORY_BEFORE, level)
               ? within(campaign, SCREEN_STORY, level, STORY_BEFORE)
               : within(campaign, SCREEN_PLAY, level, 0);
}

Destination journey_from_hub(const Campaign *campaign, bool is_by_exit)
{
    int due = campaign_current(campaign);
    if (is_by_exit && !campaign->pack->chart_image[0] && due != PACK_NONE &&
        !campaign_record(campaign, due).is_done) {
        return journey_to_level(campaign, due);
    }
    return to_chart(campaign, PACK_NONE, true);
}

static Destination to_first_level(const Campaign *campaign)
{
    int first = campaign_next(campaign, PACK_NONE);
    return first == PACK_NONE ? journey_to_chart(campaign, PACK_NONE)
                              : journey_to_level(campaign, first);
}

bool journey_has_begun(const Campaign *campaign)
{
    return was_shown(campaign, STORY_OPENING, PACK_NONE) ||
           campaign_tally(campaign, PACK_NONE).levels_done > 0;
}

Destination journey_begin(const Campaign *campaign)
{
    if (journey_has_begun(campaign)) {
        return campaign->pack->level_count > 1 ? journey_to_chart(campaign, PACK_NONE)
                                               : to_first_level(campaign);
    }
    return campaign->pack->opening.count > 0
               ? within(campaign, SCREEN_OPENING, PACK_NONE, STORY_OPENING)
               : to_first_level(campaign);
}

static Destination to_credits(const Campaign *campaign)
{
    return within(campaign, SCREEN_CREDITS, PACK_NONE, 0);
}

// Once a level's pages have been shown.
static Destination go_on_from(const Campaign *campaign, int level)
{
    int next = campaign_next(campaign, level);
    bool is_on_way = campaign_is_on_way(campaign, level);
    if (is_on_way && next == PACK_NONE) {
        return campaign->pack->ending.count > 0
                   ? within(campaign, SCREEN_ENDING, PACK_NONE, STORY_ENDING)
                   : to_credits(campaign);
    }
    if (hub_has_news(campaign)) {
        return journey_to_hub(campaign);
    }
    // A chart shows the way being made. A list would only be one more thing to press.
    if (is_on_way && !campaign->pack->chart_image[0] && !campaign_record(campaign, next).is_done) {
        return journey_to_level(campaign, next);
    }
    return to_chart(campaign, level, is_on_way);
}

Destination journey_after_win(const Campaign *campaign, int level)
{
    return is_untold(campaign, STORY_AFTER, level)
               ? within(campaign, SCREEN_STORY, level, STORY_AFTER)
               : go_on_from(campaign, level);
}

Destination journey_after_story(const Campaign *campaign, StoryPart part, int level)
{
    switch (part) {
    case STORY_OPENING:
        return to_first_level(campaign);
    case STORY_BEFORE:
        return within(campaign, SCREEN_PLAY, level, 0);
    case STORY_AFTER:
        return go_on_from(campaign, level);
    default:
        return to_credits(campaign);
    }
}

Destination journey_after_credits(const Campaign *campaign)
{
    bool has_more =
        hub_has_news(campaign) && !library_can_keep(campaign->paths, campaign->pack->folder);
    return has_more ? journey_to_hub(campaign) : journey_leave(campaign);
}

Destination journey_leave(const Campaign *campaign)
{
    const char *folder = campaign->pack->folder;
    if (library_can_keep(campaign->paths, folder)) {
        return within(campaign, SCREEN_KEEP, PACK_NONE, 0);
    }
    return within(campaign,
                  library_holds(campaign->paths, folder) ? SCREEN_MY_LEVELS : SCREEN_TITLE,
                  PACK_NONE, 0);
}
