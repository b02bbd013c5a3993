#include "squall/game/hub.h"

#include <string.h>

#include "squall/formats/map_level.h"
#include "squall/formats/tiled_file.h"

// This story record is done once the hub has been visited. Its score and coins are the islands won
// and the doubloons found by the last visit.
#define VISIT_RECORD "hub"

static int islands_won(const Campaign *campaign)
{
    int count = 0;
    for (int i = 0; i < campaign->pack->island_count; i++) {
        count += campaign_has_won(campaign, i);
    }
    return count;
}

// What was paid is kept with each door, so a later change of price takes and gives nothing.
int hub_purse(const Campaign *campaign)
{
    Phrase doors = save_key(campaign->owner, TOPIC_DOOR, "");
    int64_t purse = campaign_tally(campaign, PACK_NONE).coins;
    for (int i = 0; i < campaign->save->count; i++) {
        const SaveEntry *entry = &campaign->save->entries[i];
        purse -= text_starts_with(entry->key, doors.text) ? entry->record.coins : 0;
    }
    return purse > 0 ? (int)purse : 0;
}

bool hub_is_built(const Campaign *campaign, const char *building)
{
    return campaign_find(campaign, TOPIC_DOOR, building).is_done;
}

bool hub_door_is_open(const Campaign *campaign, const Door *door)
{
    return door->price == 0 || hub_is_built(campaign, door->building);
}

bool hub_rebuild(const Campaign *campaign, Profile *profile, const Door *door)
{
    if (hub_door_is_open(campaign, door) || door->price > hub_purse(campaign)) {
        return false;
    }
    campaign_note(campaign, profile, TOPIC_DOOR, door->building,
                  (Record){.is_done = true, .coins = door->price});
    return true;
}

static bool is_new(const Campaign *campaign)
{
    Record visit = campaign_find(campaign, TOPIC_STORY, VISIT_RECORD);
    return !visit.is_done || visit.score < islands_won(campaign);
}

void hub_note_visit(const Campaign *campaign, Profile *profile)
{
    campaign_note(campaign, profile, TOPIC_STORY, VISIT_RECORD,
                  (Record){.is_done = true,
                           .score = islands_won(campaign),
                           .coins = campaign_tally(campaign, PACK_NONE).coins});
}

static bool test_term(const Campaign *campaign, const char *term, bool *holds, Error *error)
{
    const char *level = text_after(term, "done ");
    const char *building = text_after(term, "built ");
    const char *islands = text_after(term, "won ");
    double count = 0;
    if (level) {
        int index = pack_find_level(campaign->pack, level);
        *holds = index != PACK_NONE && campaign_record(campaign, index).is_done;
        return index != PACK_NONE || error_set(error, "the pack has no level \"%.100s\"", level);
    }
    if (building) {
        *holds = hub_is_built(campaign, building);
    } else if (islands && text_to_number(islands, &count)) {
        *holds = islands_won(campaign) >= count;
    } else if (strcmp(term, "new") == 0) {
        *holds = is_new(campaign);
    } else {
        return error_set(error, "\"%.100s\" is not done LEVEL, won NUMBER, built BUILDING or new",
                         term);
    }
    return true;
}

// Terms between commas must all hold. Each may begin with "not".
static bool test_condition(const Campaign *campaign, const char *text, bool *holds, Error *error)
{
    char copy[MAP_TEXT_LIMIT + 1];
    text_copy(copy, sizeof copy, text);
    char *rest = copy;
    *holds = true;
    for (char *term; (term = text_cut(&rest, ","));) {
        for (size_t length = strlen(term); length > 0 && term[length - 1] == ' '; length--) {
            term[length - 1] = '\0';
        }
        term += strspn(term, " ");
        const char *denied = text_after(term, "not ");
        bool term_holds = false;
        if (!test_term(campaign, denied ? denied : term, &term_holds, error)) {
            return error_locate(error, "\"when\"");
        }
        *holds &= term_holds != (denied != NULL);
    }
    return true;
}

// NULL if it has none.
static const char *condition_of(const cJSON *item)
{
    for (const cJSON *property = json_first(item, "properties"); property;
         property = property->next) {
        if (text_equal_any_case(json_text(property, "name"), "when")) {
            return json_text(property, "value");
        }
    }
    return NULL;
}

// Takes out each of `parent`'s layers or objects whose condition fails, and shows each whose
// condition holds: a maker hides all but one stage of a building in order to work on it.
static bool prune(const Campaign *campaign, cJSON *parent, const char *key, Error *error)
{
    cJSON *next = NULL;
    for (cJSON *item = json_first(parent, key); item; item = next) {
        next = item->next;
        const char *condition = condition_of(item);
        bool holds = true;
        if ((condition && !test_condition(campaign, condition, &holds, error)) ||
            !prune(campaign, item, "layers", error) || !prune(campaign, item, "objects", error)) {
            return strcmp(key, "layers") == 0
                       ? error_locate(error, "layer \"%.100s\"", json_text(item, "name"))
                       : error_locate(error, "object %.0f", json_number(item, "id"));
        }
        if (!holds) {
            cJSON_Delete(cJSON_DetachItemViaPointer(json_member(parent, key), item));
        } else if (condition) {
            cJSON_DeleteItemFromObjectCaseSensitive(item, "visible");
            cJSON_AddTrueToObject(item, "visible");
        }
    }
    return true;
}

bool hub_load(Hub *hub, const Campaign *campaign, int rules, Warnings *warnings, Error *error)
{
    char path[FILE_PATH_SIZE];
    *hub = (Hub){0};
    cJSON *tree = tiled_file_read(campaign_level_path(campaign, PACK_NONE, path), error);
    if (tree && (prune(campaign, tree, "layers", error) || error_locate(error, "%s", path))) {
        hub->map = map_from_json_under(tree, path, rules, warnings, error);
    }
    cJSON_Delete(tree);
    hub->level = hub->map ? map_build_level(hub->map, NULL, warnings, error) : NULL;
    if (!hub->level) {
        hub_free(hub);
    }
    return hub->level != NULL;
}

void hub_free(Hub *hub)
{
    level_destroy(hub->level);
    map_destroy(hub->map);
    *hub = (Hub){0};
}

bool hub_check(const Paths *paths, const char *folder, Error *error)
{
    const Save no_progress = {0};
    Campaign campaign;
    Hub hub = {0};
    bool is_sound = campaign_open(&campaign, paths, &no_progress, folder, error) &&
                    hub_load(&hub, &campaign, RULES_OF_LEVEL, NULL, error);
    hub_free(&hub);
    campaign_close(&campaign);
    return is_sound;
}

static bool has_door_newly_in_reach(const Campaign *campaign, const Level *level)
{
    int purse = hub_purse(campaign);
    int found_since = campaign_tally(campaign, PACK_NONE).coins -
                      campaign_find(campaign, TOPIC_STORY, VISIT_RECORD).coins;
    for (int i = 0; i < doors_count(level); i++) {
        Door door = door_at(level, i);
        if (!hub_door_is_open(campaign, &door) && door.price <= purse &&
            door.price > purse - found_since) {
            return true;
        }
    }
    return false;
}

// A hub that cannot be loaded must not bar the way. It says why when it is chosen.
bool hub_has_news(const Campaign *campaign)
{
    Hub hub;
    Error ignored;
    if (!campaign_hub_is_open(campaign) ||
        !hub_load(&hub, campaign, RULES_OF_LEVEL, NULL, &ignored)) {
        return false;
    }
    bool has_news = !campaign->pack->chart_image[0] || is_new(campaign) ||
                    has_door_newly_in_reach(campaign, hub.level);
    hub_free(&hub);
    return has_news;
}
