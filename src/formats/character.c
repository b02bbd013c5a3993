#include "squall/formats/character.h"

#include <string.h>

#include "squall/base/language.h"

#define LOWEST_PITCH 0.5
#define HIGHEST_PITCH 2.0
#define PLAIN_COLOR ((Color){255, 197, 61, 255})

const char *character_voice_sound(int number)
{
    static const char *const sounds[] = {"voice_hum", "voice_pluck", "voice_reed", "voice_brass",
                                         "voice_squawk"};
    return number < COUNT_OF(sounds) ? sounds[number] : NULL;
}

typedef struct {
    Troupe *troupe;
    const AssetSearch *search;
    const char *level_path;
    Warnings *warnings;
    Error *error;
    bool is_sound;
} TroupeReader;

static Character plain_character(const char *who)
{
    Character character = {
        .who = who, .color = PLAIN_COLOR, .voice = character_voice_sound(0), .pitch = 1};
    text_copy(character.name, sizeof character.name, who);
    return character;
}

static bool read_mood(TroupeReader *reader, const char *owner, const cJSON *item, Portrait *mood,
                      Error *error)
{
    char path[FILE_PATH_SIZE];
    if (!cJSON_IsString(item)) {
        return json_refuse(item->string, tr("the name of a picture"), item, error);
    }
    if (!text_copy(mood->name, sizeof mood->name, item->string)) {
        return error_set(error, "a mood's name is past the limit of %d bytes", MOOD_NAME_SIZE - 1);
    }
    if (!asset_find_part(reader->search, owner, ASSET_CAST, item->valuestring, path, error)) {
        return error_locate(error, "\"%s\"", mood->name);
    }
    mood->path = arena_copy_text(&reader->troupe->arena, path);
    return true;
}

static bool read_art(TroupeReader *reader, const char *owner, const cJSON *description,
                     Character *character, Error *error)
{
    const cJSON *portraits = NULL;
    const char *sprite = "";
    if (!json_get_object(description, "portraits", &portraits, error) ||
        !json_get_text(description, "sprite", &sprite, error)) {
        return false;
    }
    if (sprite[0]) {
        char path[FILE_PATH_SIZE];
        if (!asset_find_from(reader->search, owner, ASSET_SPRITE, sprite, path, error)) {
            return error_locate(error, "\"sprite\"");
        }
        character->sprite = arena_copy_text(&reader->troupe->arena, path);
    }
    for (const cJSON *item = portraits ? portraits->child : NULL; item; item = item->next) {
        if (character->mood_count == MOST_MOODS) {
            return error_set(error, "\"portraits\" is past the limit of %d moods", MOST_MOODS);
        }
        if (!read_mood(reader, owner, item, &character->moods[character->mood_count++], error)) {
            return error_locate(error, "\"portraits\"");
        }
    }
    return true;
}

static bool read_manner(const cJSON *description, Character *character, Error *error)
{
    const char *name = character->who;
    double pitch = 1;
    int voice = 0;
    int part = PART_BYSTANDER;
    if (!json_get_text(description, "name", &name, error) ||
        !json_get_color(description, "color", &character->color, error) ||
        !json_get_number(description, "pitch", LOWEST_PITCH, HIGHEST_PITCH, &pitch, error) ||
        !json_get_choice(description, "voice", "hum|pluck|reed|brass|squawk", &voice, error) ||
        !json_get_choice(description, "part", "bystander|hero|companion", &part, error)) {
        return false;
    }
    text_copy(character->name, sizeof character->name, name);
    character->voice = character_voice_sound(voice);
    character->pitch = (float)pitch;
    character->part = (CharacterPart)part;
    return true;
}

static bool read_character(TroupeReader *reader, Character *character, Error *error)
{
    char path[FILE_PATH_SIZE];
    if (!asset_find(reader->search, ASSET_CAST, character->who, path, error)) {
        return false;
    }
    character->is_the_games = asset_is_the_games(reader->search, path);
    if (!text_equal_any_case(path_ending(path), ".json")) {
        character->moods[character->mood_count++].path =
            arena_copy_text(&reader->troupe->arena, path);
        text_copy(character->name, sizeof character->name, phrase_capitalised(character->who).text);
        return true;
    }
    cJSON *description = asset_read_description(path, error);
    bool is_sound = description && ((read_manner(description, character, error) &&
                                     read_art(reader, path, description, character, error)) ||
                                    error_locate(error, "%s", path));
    cJSON_Delete(description);
    return is_sound;
}

static void add_character(TroupeReader *reader, const char *who, const char *place)
{
    Troupe *troupe = reader->troupe;
    Character *character = &troupe->characters[troupe->count++];
    const char *meant = NULL;
    for (int i = 0; i < troupe->known.count; i++) {
        const char *known = troupe->known.names[i];
        if (text_equal_any_case(who, known)) {
            Error error;
            *character = plain_character(known);
            if (!read_character(reader, character, &error)) {
                *character = plain_character(known);
                *reader->error = reader->is_sound ? error : *reader->error;
                reader->is_sound = false;
            }
            return;
        }
        meant = text_is_near_miss(who, known) ? known : meant;
    }
    *character = plain_character(who);
    if (meant) {
        warnings_add(reader->warnings, "%s: %s: \"%s\" is not in the cast; did you mean \"%s\"?",
                     reader->level_path, place, who, meant);
    }
}

static void read_talker(TroupeReader *reader, const Level *level, int index)
{
    Troupe *troupe = reader->troupe;
    Speech speech = talker_speech(level, index);
    Phrase place = level_name_of(level, index);
    SpokenLine line = {.who = speech.who};
    const char *cursor = speech.text;
    do {
        if (troupe_find(troupe, line.who) < 0 && troupe->count < MOST_CHARACTERS) {
            add_character(reader, line.who, place.text);
        }
        int found = troupe_find(troupe, line.who);
        if (found < 0) {
            warnings_add(reader->warnings, "%s: %s: past the limit of %d speakers, none is named",
                         reader->level_path, place.text, MOST_CHARACTERS);
            return;
        }
        const Character *character = &troupe->characters[found];
        if (line.mood[0] && character->mood_count > 1 &&
            character_find_mood(character, line.mood) < 0) {
            warnings_add(reader->warnings, "%s: %s: %s has no mood \"%s\", so \"%s\" is shown",
                         reader->level_path, place.text, line.who, line.mood,
                         character->moods[0].name);
        }
    } while (speech_next_line(&speech, &troupe->known, &cursor, &line));
}

bool troupe_read(Troupe *troupe, const Level *level, const AssetSearch *search,
                 const char *level_path, Warnings *warnings, Error *error)
{
    IndexList talkers = talkers_in(level);
    memset(troupe, 0, sizeof *troupe);
    if (talkers.count > 0) {
        troupe->known = asset_names(search, ASSET_CAST);
    }
    TroupeReader reader = {troupe, search, level_path, warnings, error, .is_sound = true};
    for (int i = 0; i < talkers.count; i++) {
        read_talker(&reader, level, talkers.items[i]);
    }
    return reader.is_sound;
}

void troupe_free(Troupe *troupe)
{
    listing_free(&troupe->known);
    arena_free(&troupe->arena);
}

int troupe_find(const Troupe *troupe, const char *who)
{
    for (int i = 0; i < troupe->count; i++) {
        if (text_equal_any_case(troupe->characters[i].who, who)) {
            return i;
        }
    }
    return -1;
}

int character_find_mood(const Character *character, const char *mood)
{
    for (int i = 0; i < character->mood_count; i++) {
        if (text_equal_any_case(character->moods[i].name, mood)) {
            return i;
        }
    }
    return -1;
}
