// The part of Sounds that chooses the tune and the ambience, and tells the tune what is going on.
#include "squall/view/sounds.h"

#include <stdio.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/terminal.h"
#include "squall/base/text.h"
#include "squall/formats/tune_file.h"
#include "squall/platform/host.h"

static const AssetKind kinds[AUDIO_PART_COUNT] = {
    [AUDIO_MUSIC] = ASSET_MUSIC,
    [AUDIO_AMBIENCE] = ASSET_AMBIENCE,
};

static bool has_come(const Tune *tune, const char *path, AwaitedTune *awaited)
{
    for (int i = 0; tune_track(tune, i); i++) {
        if (!host_has_file(tune_track(tune, i)->path)) {
            text_copy(awaited->path, sizeof awaited->path, path);
            text_copy(awaited->track, sizeof awaited->track, tune_track(tune, i)->path);
            return false;
        }
    }
    awaited->path[0] = '\0';
    return true;
}

// `path` is "" for silence.
static void play(Sounds *sounds, AudioPart part, const char *path, Warnings *warnings)
{
    Tune tune = {0};
    Error error;
    if (path[0] && !tune_read(&tune, path, kinds[part], sounds->assets, warnings, &error)) {
        warnings_add(warnings, "%s", error.text);
    }
    bool is_here = has_come(&tune, path, &sounds->awaited[part]);
    audio_set_tune(sounds->audio, part, is_here ? &tune : &(Tune){0}, warnings);
    tune_free(&tune);
}

// For a change that no level's loading stands behind, to show its warnings.
static void play_and_warn(Sounds *sounds, AudioPart part, const char *path)
{
    Warnings warnings = {0};
    play(sounds, part, path, &warnings);
    for (int i = 0; i < warnings.count; i++) {
        terminal_print(stderr, "warning: %s", warnings.items[i].text);
    }
}

void sounds_update(Sounds *sounds)
{
    for (AudioPart part = 0; part < AUDIO_PART_COUNT; part++) {
        if (sounds->awaited[part].path[0] && host_has_file(sounds->awaited[part].track)) {
            AwaitedTune awaited = sounds->awaited[part];
            play_and_warn(sounds, part, awaited.path);
        }
    }
}

static void play_the_games(Sounds *sounds, AudioPart part, const char *name)
{
    AssetSearch search = asset_search(NULL, sounds->assets);
    char path[FILE_PATH_SIZE];
    Error error;
    if (!asset_find(&search, kinds[part], name, path, &error)) {
        terminal_print(stderr, "warning: %s: %s", sounds->assets, error.text);
    }
    play_and_warn(sounds, part, path);
}

static void tell_mood(Sounds *sounds)
{
    audio_set_mood(sounds->audio, mood_now(&sounds->mood) | mood_up_to_growth(sounds->growth));
}

static void calm_down(Sounds *sounds)
{
    sounds->mood = (MoodTracker){0};
    tell_mood(sounds);
}

static const char *path_for(AudioPart part, const Theme *theme, bool is_stormy)
{
    ThemePart ambience = is_stormy ? THEME_STORM_AMBIENCE : THEME_AMBIENCE;
    return theme->parts[part == AUDIO_MUSIC ? THEME_MUSIC : ambience];
}

static uint64_t hash_of(const char *path)
{
    return hash_bytes(HASH_START, path, strlen(path));
}

void sounds_enter_level(Sounds *sounds, const Theme *theme, Warnings *warnings)
{
    calm_down(sounds);
    for (AudioPart part = 0; part < AUDIO_PART_COUNT; part++) {
        const char *path = path_for(part, theme, theme->has_storm);
        sounds->followed[part] = hash_of(path);
        play(sounds, part, path, warnings);
    }
}

void sounds_enter_menus(Sounds *sounds)
{
    sounds_play_tune(sounds, "title");
    play_the_games(sounds, AUDIO_AMBIENCE, "sea");
}

void sounds_play_tune(Sounds *sounds, const char *name)
{
    calm_down(sounds);
    play_the_games(sounds, AUDIO_MUSIC, name);
}

void sounds_play_tune_file(Sounds *sounds, const char *path)
{
    calm_down(sounds);
    play_and_warn(sounds, AUDIO_MUSIC, path);
}

void sounds_set_growth(Sounds *sounds, int growth)
{
    sounds->growth = growth;
    tell_mood(sounds);
}

void sounds_follow_theme(Sounds *sounds, const Theme *theme, bool is_stormy)
{
    for (AudioPart part = 0; part < AUDIO_PART_COUNT; part++) {
        const char *path = path_for(part, theme, is_stormy);
        if (hash_of(path) != sounds->followed[part]) {
            sounds->followed[part] = hash_of(path);
            play_and_warn(sounds, part, path);
        }
    }
}

void sounds_follow_mood(Sounds *sounds, const World *world, const Level *level,
                        const Events *events)
{
    unsigned due = mood_follow(&sounds->mood, world, level, events);
    tell_mood(sounds);
    sounds->stings = 0;
    for (int sting = 0; sting < STING_COUNT; sting++) {
        if ((due >> sting & 1) && audio_play_sting(sounds->audio, (Sting)sting)) {
            sounds->stings |= 1U << sting;
        }
    }
}

bool sounds_check_tune(const char *path, AssetKind kind, const char *assets, Warnings *warnings,
                       Error *error)
{
    Tune tune;
    bool is_sound = tune_read(&tune, path, kind, assets, warnings, error);
    for (int i = 0; is_sound && tune_track(&tune, i); i++) {
        SoundStream *stream = tune_open_track(&tune, tune_track(&tune, i), false, error);
        is_sound = stream != NULL;
        sound_stream_close(stream);
    }
    tune_free(&tune);
    return is_sound;
}
