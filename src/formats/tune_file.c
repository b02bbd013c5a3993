#include "squall/formats/tune_file.h"

#include "squall/base/fixed.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

enum {
    SLOWEST_TEMPO = 20, // beats a minute
    FASTEST_TEMPO = 400,
    USUAL_BAR_BEATS = 4,
    MOST_BAR_BEATS = 32,
    LONGEST_SECONDS = 3600,
};

static const char *const sting_names[STING_COUNT] = {
    [STING_SPOTTED] = "spotted",
    [STING_PRIZE] = "prize",
    [STING_STAGE] = "stage",
    [STING_WIN] = "win",
};

// Those that are numbered, as in "stage2", have a count.
static const struct {
    const char *name;
    Mood first;
    int count;
} moods[] = {
    {"sneak", MOOD_SNEAK, 0},
    {"suspicion", MOOD_SUSPICION, 0},
    {"chase", MOOD_CHASE, 0},
    {"stage", MOOD_FIRST_STAGE, MOOD_MOST_STAGES},
    {"growth", MOOD_FIRST_GROWTH, MOOD_MOST_GROWTH},
};

typedef struct {
    Tune *tune;
    AssetSearch search;
    AssetKind kind;
    Warnings *warnings;
    Error *error;
    Phrase place; // what is being read, such as "layer 2"; empty at the top
} TuneReader;

// A misspelt key would otherwise be a layer that plays at the wrong time, with nothing said.
static void warn_of_other_keys(const TuneReader *reader, const cJSON *object, const char *keys)
{
    for (const cJSON *member = object->child; member; member = member->next) {
        if (!text_is_among(member->string, keys)) {
            warnings_add(reader->warnings, "%s: %s%s\"%s\" is not known, and is ignored",
                         reader->tune->path, reader->place.text, reader->place.text[0] ? ": " : "",
                         member->string);
        }
    }
}

static bool find_file(TuneReader *reader, const char *name, TuneTrack *track)
{
    char path[FILE_PATH_SIZE];
    if (!asset_find_part(&reader->search, reader->tune->path, reader->kind, name, path,
                         reader->error)) {
        return false;
    }
    track->path = arena_copy_text(&reader->tune->arena, path);
    return true;
}

static bool read_track(TuneReader *reader, const cJSON *item, const char *other_keys,
                       TuneTrack *track)
{
    Error *error = reader->error;
    const char *name = NULL;
    track->volume = 1;
    if (!json_expect_object(item, error)) {
        return false;
    }
    warn_of_other_keys(reader, item, phrase_format("file|volume|pan|%s", other_keys).text);
    return json_require(item, "file", error) && json_get_text(item, "file", &name, error) &&
           json_get_number(item, "volume", 0, 1, &track->volume, error) &&
           json_get_number(item, "pan", -1, 1, &track->pan, error) &&
           find_file(reader, name, track);
}

// 0 if there is none of that name.
static Mood find_mood(const char *name)
{
    for (int i = 0; i < COUNT_OF(moods); i++) {
        const char *rest = text_after(name, moods[i].name);
        if (rest && moods[i].count == 0 && rest[0] == '\0') {
            return moods[i].first;
        }
        if (rest && rest[0] >= '1' && rest[0] - '0' <= moods[i].count && rest[1] == '\0') {
            return moods[i].first << (rest[0] - '1');
        }
    }
    return 0;
}

static bool add_mood(const char *key, const cJSON *item, Mood *mood, Error *error)
{
    Mood found = cJSON_IsString(item) ? find_mood(item->valuestring) : 0;
    *mood |= found;
    return found ||
           json_refuse(key,
                       phrase_format(tr("sneak, suspicion, chase, stage1 to stage%d or growth1 to "
                                        "growth%d"),
                                     MOOD_MOST_STAGES, MOOD_MOST_GROWTH)
                           .text,
                       item, error);
}

// One name, or a list of them.
static bool read_moods(const cJSON *object, const char *key, Mood *mood, Error *error)
{
    const cJSON *member = json_member(object, key);
    if (!cJSON_IsArray(member)) {
        return !member || add_mood(key, member, mood, error);
    }
    for (const cJSON *item = member->child; item; item = item->next) {
        if (!add_mood(key, item, mood, error)) {
            return false;
        }
    }
    return true;
}

static bool read_layer(TuneReader *reader, const cJSON *item)
{
    TuneLayer *layer = &reader->tune->layers[reader->tune->layer_count++];
    return read_track(reader, item, "when|unless|start", &layer->track) &&
           read_moods(item, "when", &layer->when, reader->error) &&
           read_moods(item, "unless", &layer->unless, reader->error) &&
           json_get_number(item, "start", 0, LONGEST_SECONDS, &layer->start, reader->error);
}

static bool read_call(TuneReader *reader, const cJSON *item)
{
    TuneCall *call = &reader->tune->calls[reader->tune->call_count++];
    return read_track(reader, item, "every", &call->track) &&
           json_require(item, "every", reader->error) &&
           json_get_number(item, "every", 1, LONGEST_SECONDS, &call->mean_gap, reader->error);
}

static bool read_list(TuneReader *reader, const cJSON *tree, const char *noun, int most,
                      bool (*read_item)(TuneReader *reader, const cJSON *item))
{
    Phrase key = phrase_format("%ss", noun);
    const cJSON *list = NULL;
    if (!json_get_array(tree, key.text, &list, reader->error)) {
        return false;
    }
    if (cJSON_GetArraySize(list) > most) {
        return error_set(reader->error, "there are %d %s, and the limit is %d",
                         cJSON_GetArraySize(list), key.text, most);
    }
    int number = 1;
    for (const cJSON *item = json_first(tree, key.text); item; item = item->next) {
        reader->place = phrase_format("%s %d", noun, number++);
        if (!read_item(reader, item)) {
            return error_locate(reader->error, "%s", reader->place.text);
        }
    }
    return true;
}

static bool read_stings(TuneReader *reader, const cJSON *tree)
{
    const cJSON *stings = NULL;
    if (!json_get_object(tree, "stings", &stings, reader->error)) {
        return false;
    }
    char names[PHRASE_SIZE] = "";
    for (int i = 0; stings && i < STING_COUNT; i++) {
        const cJSON *item = json_member(stings, sting_names[i]);
        TuneSting *sting = &reader->tune->stings[i];
        *sting = (TuneSting){.under = 1, .is_on_beat = true};
        text_append(names, sizeof names, "%s%s", i ? "|" : "", sting_names[i]);
        reader->place = phrase_format(tr("sting \"%s\""), sting_names[i]);
        if (item && !(read_track(reader, item, "under|on_beat", &sting->track) &&
                      json_get_number(item, "under", 0, 1, &sting->under, reader->error) &&
                      json_get_bool(item, "on_beat", &sting->is_on_beat, reader->error))) {
            return error_locate(reader->error, "%s", reader->place.text);
        }
    }
    if (stings) {
        reader->place = phrase_format("stings");
        warn_of_other_keys(reader, stings, names);
    }
    return true;
}

static bool read_description(TuneReader *reader, const cJSON *tree)
{
    Tune *tune = reader->tune;
    Error *error = reader->error;
    warn_of_other_keys(reader, tree, "format|title|tempo|beats|first_beat|layers|stings|calls");
    tune->bar_beats = USUAL_BAR_BEATS;
    return json_get_number(tree, "tempo", SLOWEST_TEMPO, FASTEST_TEMPO, &tune->tempo, error) &&
           json_get_int(tree, "beats", 1, MOST_BAR_BEATS, &tune->bar_beats, error) &&
           json_get_number(tree, "first_beat", 0, LONGEST_SECONDS, &tune->first_beat, error) &&
           read_list(reader, tree, "layer", TUNE_MOST_LAYERS, read_layer) &&
           read_list(reader, tree, "call", TUNE_MOST_CALLS, read_call) &&
           read_stings(reader, tree) &&
           (tune_track(tune, 0) ||
            error_set(error, "has no \"layers\", so nothing would be heard"));
}

bool tune_read(Tune *tune, const char *path, AssetKind kind, const char *assets, Warnings *warnings,
               Error *error)
{
    *tune = (Tune){0};
    tune->path = arena_copy_text(&tune->arena, path);
    if (!text_equal_any_case(path_ending(path), ".json")) {
        tune->layers[tune->layer_count++].track = (TuneTrack){.path = tune->path, .volume = 1};
        return true;
    }

    TuneReader reader = {.tune = tune,
                         .search = asset_search(path, assets),
                         .kind = kind,
                         .warnings = warnings,
                         .error = error};
    cJSON *tree = asset_read_description(path, error);
    bool is_read = tree && (read_description(&reader, tree) || error_locate(error, "%s", path));
    cJSON_Delete(tree);
    if (!is_read) {
        tune_free(tune);
    }
    return is_read;
}
