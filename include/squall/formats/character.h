// The cast: whoever has cast/NAME.json on a level's search path, or only a portrait, cast/NAME.png.
#pragma once

#include "squall/formats/assets.h"
#include "squall/sim/talker.h"

enum {
    MOST_MOODS = 16,
    MOST_CHARACTERS = 64, // who speak in one level
    CHARACTER_NAME_SIZE = 96,
};

// Where his bubbles point.
typedef enum {
    PART_BYSTANDER, // to an actor who is that character, or to the talker
    PART_HERO,
    PART_COMPANION, // he flies in beside the hero
} CharacterPart;

typedef struct {
    char name[MOOD_NAME_SIZE];
    const char *path; // of its portrait
} Portrait;

typedef struct {
    const char *who;                // as talkers call him
    char name[CHARACTER_NAME_SIZE]; // as players read it
    bool is_the_games;
    Color color;
    const char *voice; // a file of assets/sounds
    float pitch;
    CharacterPart part;
    const char *sprite;         // the path of his own atlas, or NULL
    Portrait moods[MOST_MOODS]; // the first is his usual one
    int mood_count;
} Character;

// Those who speak in a level. Release it with troupe_free.
typedef struct {
    Arena arena;
    Listing known; // every name that a line may begin with
    Character characters[MOST_CHARACTERS];
    int count;
} Troupe;

// Reads everyone who has a line. One who is not in the cast, or whose file is faulty, is given a
// plain voice and his name as written. Returns false with the first such fault. Likely slips in
// names and moods go to `warnings`, which may be NULL, and which begin with `level_path`.
bool troupe_read(Troupe *troupe, const Level *level, const AssetSearch *search,
                 const char *level_path, Warnings *warnings, Error *error);
void troupe_free(Troupe *troupe);

// His place in `characters`, or -1 if there was no room for him.
int troupe_find(const Troupe *troupe, const char *who);

// The place of a mood in `moods`, or -1.
int character_find_mood(const Character *character, const char *mood);

// The name of each voice's sound, and NULL after the last.
const char *character_voice_sound(int number);
