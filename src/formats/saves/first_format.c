#include "first_format.h"

#include <string.h>

#include "squall/base/fixed.h"

// In order of play. Format 1 kept no hash for these, so each has that of the level as released.
static const struct {
    const char *key;
    uint64_t hash;
} levels[] = {
    {"01-castaway", UINT64_C(0xe26f4ddcdd60f8f2)},
    {"02-the-wreck", UINT64_C(0xe8197d82b6c219a0)},
    {"03-first-drop", UINT64_C(0xd0adb3d82f96bde7)},
    {"04-broadside", UINT64_C(0x749170ef3d087e6c)},
    {"05-night-watch", UINT64_C(0x326ff934b72c052a)},
    {"06-creaking-boards", UINT64_C(0x9a43c9ebc297b867)},
    {"07-squall", UINT64_C(0x819f7c79eb933934)},
    {"08-the-drummer", UINT64_C(0x995208dc9710e720)},
    {"09-pea-soup", UINT64_C(0x8789c5cdd95fc543)},
    {"10-ballast", UINT64_C(0x931e6b923fda0a04)},
    {"11-crosswind", UINT64_C(0xa63bc2cc45c45455)},
    {"12-the-cistern", UINT64_C(0x0dddacaefda743fe)},
    {"13-admiral-drought", UINT64_C(0xf7f14545757f3c51)},
};

static const char *name_of(int level)
{
    return levels[level].key + strlen("01-");
}

static Phrase time_key_of(int level)
{
    return save_time_key(CAMPAIGN_OWNER, name_of(level), levels[level].hash);
}

static void improve_level(Save *save, int level, Record record)
{
    if (record.ticks > 0) {
        save_improve(save, time_key_of(level).text, (Record){.ticks = record.ticks});
    }
    record.ticks = 0;
    save_improve(save, save_key(CAMPAIGN_OWNER, TOPIC_LEVEL, name_of(level)).text, record);
    if (record.is_done && level + 1 < COUNT_OF(levels)) {
        save_improve(save, save_key(CAMPAIGN_OWNER, TOPIC_LEVEL, name_of(level + 1)).text,
                     (Record){.is_open = true});
    }
}

void first_format_improve(Save *save, const char *key, Record record)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        if (strcmp(key, levels[i].key) == 0) {
            improve_level(save, i, record);
            return;
        }
    }
    Phrase opening = save_key(CAMPAIGN_OWNER, TOPIC_STORY, "opening");
    save_improve(save, strcmp(key, "story/opening") == 0 ? opening.text : key, record);
}

void first_format_open_modes(Save *save)
{
    const char *const doors[] = {"voyage", "rain-dance"};
    for (int i = 0; i < COUNT_OF(doors); i++) {
        save_improve(save, save_key(CAMPAIGN_OWNER, TOPIC_DOOR, doors[i]).text,
                     (Record){.is_done = true});
    }
}

const char *first_format_key(const char *key)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        if (strcmp(key, time_key_of(i).text) == 0) {
            return levels[i].key;
        }
    }
    return key;
}
