// save.json, and the ghosts beside it.
#include <limits.h>

#include "first_format.h"
#include "squall/formats/save.h"
#include "store.h"

static const char *const medal_names[MEDAL_COUNT] = {"all_gems", "never_seen", "par_time",
                                                     "captains_time"};

Phrase save_ghost_name(const char *key)
{
    return phrase_format("ghosts/%s.replay", first_format_key(key));
}

static bool read_record(const cJSON *item, Record *record, Error *error)
{
    *record = (Record){0};
    bool is_good = json_expect_object(item, error) &&
                   json_get_bool(item, "done", &record->is_done, error) &&
                   json_get_int(item, "ticks", 0, INT_MAX, &record->ticks, error) &&
                   json_get_int(item, "gems", 0, SHRT_MAX, &record->gems, error) &&
                   json_get_bool(item, "open", &record->is_open, error) &&
                   json_get_int(item, "coins", 0, INT_MAX, &record->coins, error) &&
                   json_get_int(item, "score", 0, INT_MAX, &record->score, error);
    for (int medal = 0; is_good && medal < MEDAL_COUNT; medal++) {
        is_good = json_get_bool(item, medal_names[medal], &record->medals[medal], error);
    }
    return is_good || error_locate(error, "record \"%s\"", item->string);
}

static bool absorb(void *subject, const cJSON *tree, Error *error)
{
    const cJSON *records = NULL;
    if (!json_require(tree, "records", error) ||
        !json_get_object(tree, "records", &records, error)) {
        return false;
    }
    Record record;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, records)
    {
        if (!read_record(item, &record, error)) {
            return false;
        }
    }
    bool is_first_format = json_number(tree, "format") == 1;
    cJSON_ArrayForEach(item, records)
    {
        read_record(item, &record, error);
        if (is_first_format) {
            first_format_improve(subject, item->string, record);
        } else {
            save_improve(subject, item->string, record);
        }
    }
    if (is_first_format) {
        first_format_open_modes(subject);
    }
    return true;
}

static void add_flag(cJSON *item, const char *name, bool flag)
{
    if (flag) {
        cJSON_AddTrueToObject(item, name);
    }
}

static void add_count(cJSON *item, const char *name, int count)
{
    if (count > 0) {
        cJSON_AddNumberToObject(item, name, count);
    }
}

static void describe(const void *subject, cJSON *tree)
{
    const Save *save = subject;
    cJSON *records = cJSON_AddObjectToObject(tree, "records");
    for (int i = 0; i < save->count; i++) {
        const Record *record = &save->entries[i].record;
        cJSON *item = cJSON_AddObjectToObject(records, save->entries[i].key);
        add_flag(item, "done", record->is_done);
        add_flag(item, "open", record->is_open);
        add_count(item, "ticks", record->ticks);
        add_count(item, "gems", record->gems);
        add_count(item, "coins", record->coins);
        add_count(item, "score", record->score);
        for (int medal = 0; medal < MEDAL_COUNT; medal++) {
            add_flag(item, medal_names[medal], record->medals[medal]);
        }
    }
}

static const StoreKind save_kind = {"save", SAVE_FORMAT, absorb, describe};

void save_read(Save *save, const char *folder, Warnings *notices)
{
    store_load(&save_kind, folder, save, notices);
}

bool save_write(Save *save, const char *folder, Warnings *notices, Error *error)
{
    return store_save(&save_kind, folder, save, notices, error);
}

bool save_erase(Save *save, const char *folder, Warnings *notices, Error *error)
{
    if (!store_erase(&save_kind, folder, notices, error)) {
        return false;
    }
    save_free(save);
    return true;
}
