#include "squall/formats/save.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/hash.h"
#include "squall/base/utf8.h"

void save_free(Save *save)
{
    arena_free(&save->arena);
    free(save->entries);
    *save = (Save){0};
}

// A key comes from a file's name, which may be in Latin-1, and is kept as save.json will give it
// back.
static SaveEntry *find_entry(const Save *save, const char *key)
{
    char *mended = utf8_is_valid(key, strlen(key)) ? NULL : utf8_mend(key);
    SaveEntry *found = NULL;
    for (int i = 0; i < save->count && !found; i++) {
        found = strcmp(save->entries[i].key, mended ? mended : key) == 0 ? &save->entries[i] : NULL;
    }
    free(mended);
    return found;
}

Record save_find(const Save *save, const char *key)
{
    const SaveEntry *entry = find_entry(save, key);
    return entry ? entry->record : (Record){0};
}

void save_improve(Save *save, const char *key, Record record)
{
    SaveEntry *entry = find_entry(save, key);
    if (!entry) {
        save->entries = memory_grow(save->entries, &save->capacity, save->count + 1, sizeof *entry);
        entry = &save->entries[save->count++];
        char *mended = utf8_mend(key);
        entry->key = arena_copy_text(&save->arena, mended);
        free(mended);
    }
    Record *best = &entry->record;
    best->is_done |= record.is_done;
    best->is_open |= record.is_open;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        best->medals[medal] |= record.medals[medal];
    }
    if (record.ticks > 0 && (best->ticks == 0 || record.ticks < best->ticks)) {
        best->ticks = record.ticks;
    }
    best->gems = int_max(best->gems, record.gems);
    best->score = int_max(best->score, record.score);
    best->coins = int_max(best->coins, record.coins);
}

Phrase save_key(const char *owner, RecordTopic topic, const char *name)
{
    static const char *const topic_names[] = {"levels", "story", "doors", "races"};
    return phrase_format("%s/%s/%s", owner, topic_names[topic], name);
}

Phrase save_time_key(const char *owner, const char *level, uint64_t level_hash)
{
    char hash[HASH_TEXT_SIZE];
    hash_format(level_hash, hash);
    return phrase_format("%s/times/%s-%s", owner, level, hash);
}

int save_list_times(const Save *save, const char *owner, const char *level, VersionTime *times,
                    int capacity)
{
    enum {
        DIGITS = HASH_TEXT_SIZE - 1
    };
    char *model = utf8_mend(save_time_key(owner, level, 0).text);
    size_t length = strlen(model);
    int count = 0;
    for (int i = save->count - 1; i >= 0 && count < capacity; i--) {
        const SaveEntry *entry = &save->entries[i];
        if (strlen(entry->key) == length && strncmp(entry->key, model, length - DIGITS) == 0 &&
            entry->record.ticks > 0) {
            times[count++] = (VersionTime){strtoull(entry->key + length - DIGITS, NULL, 16),
                                           entry->record.ticks};
        }
    }
    free(model);
    return count;
}
