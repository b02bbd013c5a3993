// Chooses what is heard: an effect for each event, varied a little and placed by where it
// happened, the interface's own sounds, and each level's music and ambience.
#pragma once

#include "squall/base/files.h"
#include "squall/base/rng.h"
#include "squall/formats/theme.h"
#include "squall/platform/audio.h"
#include "squall/view/mood.h"

// Sounds that no event in the world causes.
typedef enum {
    CUE_MENU_MOVE,
    CUE_MENU_ACCEPT,
    CUE_MENU_BACK,
    CUE_MENU_DENY,
    CUE_MEDAL,
    CUE_PURCHASE,
    CUE_EDITOR_PLACE,
    CUE_EDITOR_ERASE,
    CUE_THUNDER, // play it with each flash of lightning
    CUE_COUNT,
} Cue;

typedef struct {
    char path[FILE_PATH_SIZE];  // or ""
    char track[FILE_PATH_SIZE]; // one of its files that has not come yet
} AwaitedTune;

// Start one as `(Sounds){.audio = audio, .assets = folder}`. It borrows both and owns nothing.
typedef struct {
    Audio *audio;
    const char *assets;
    Rng rng;
    int32_t ticks;                       // calls to sounds_play_events so far
    int32_t rest_ends[EVENT_TYPE_COUNT]; // the tick from which each type may sound again
    int32_t coin_run;                    // coins taken in quick succession, which rise in pitch
    int32_t last_coin;                   // the tick of the latest
    Fixed ropes[MAX_HEROES];             // their lengths a moment ago, to hear them reeled

    MoodTracker mood;
    int growth;
    unsigned stings;                     // a bit for each Sting that this tick began
    uint64_t followed[AUDIO_PART_COUNT]; // hashes of the paths that the level last asked for
    AwaitedTune awaited[AUDIO_PART_COUNT];
} Sounds;

// Call once a frame. It starts a tune that has had to be fetched.
void sounds_update(Sounds *sounds);

// Call once for every tick, before sounds_play_events: a sting takes the place of an effect.
void sounds_follow_mood(Sounds *sounds, const World *world, const Level *level,
                        const Events *events);

// Call once for every tick, with its events. `listener` is the middle of the view, in the level.
void sounds_play_events(Sounds *sounds, const Events *events, Vec listener);

// Call once for every tick too. It plays what lasts: slides, the wind of speed, and kinds'
// refrains.
void sounds_follow_world(Sounds *sounds, const World *world, Vec listener);

void sounds_play_cue(Sounds *sounds, Cue cue);

// Each fades to the music and ambience of a place, and changes nothing if they are playing.
// `warnings` may be NULL.
void sounds_enter_level(Sounds *sounds, const Theme *theme, Warnings *warnings);
void sounds_enter_menus(Sounds *sounds);

// Changes only the music, to one of the game's own tunes or to one that asset_find has found.
void sounds_play_tune(Sounds *sounds, const char *name);
void sounds_play_tune_file(Sounds *sounds, const char *path);

// How far the hub has been rebuilt, from 0 to MOOD_MOST_GROWTH. A tune may gain a layer with each.
void sounds_set_growth(Sounds *sounds, int growth);

// Reads a tune or an ambience, and fails on the first of its files that could not be played.
bool sounds_check_tune(const char *path, AssetKind kind, const char *assets, Warnings *warnings,
                       Error *error);

// Call once for every tick. Keeps both true to a theme that changes, and to a storm that blows over
// or comes back with a restart.
void sounds_follow_theme(Sounds *sounds, const Theme *theme, bool is_stormy);

// The names of the files behind all this, without folder or ending; NULL for silence.
const char *sounds_event_effect(const Event *event);
const char *sounds_cue_effect(Cue cue);
