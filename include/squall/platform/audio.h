// The sound device: effects through SDL2_mixer, with a tune and an ambience streamed over them, and
// a limiter after all three. With no device every call does nothing. Only one Audio may be open at
// a time.
#pragma once

#include "squall/platform/tune_player.h"

typedef struct Audio Audio;

enum {
    VOLUME_FULL = 100
};

// Each is 0 to VOLUME_FULL. Ambience follows `effects`.
typedef struct {
    int master;
    int music;
    int effects;
} Volumes;

typedef enum {
    AUDIO_MUSIC,
    AUDIO_AMBIENCE,
    AUDIO_PART_COUNT,
} AudioPart;

// How one effect is played.
typedef struct {
    float gain;  // 0 to 1
    float pan;   // -1 (left) to 1 (right)
    float pitch; // 1 as recorded; from 0.5 to 2
} Voice;

// `assets` is the folder that holds sounds/. Never returns NULL. Volumes start full.
Audio *audio_open(const char *assets);

// NULL is allowed.
void audio_close(Audio *audio);

bool audio_has_device(const Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

// Plays sounds/<name>.ogg, which is read when it is first needed; one that cannot be is reported
// on stderr. When every channel is busy it takes the place of the oldest effect.
void audio_play(Audio *audio, const char *name, Voice voice);

// Fades to this tune, of which it keeps nothing. If that is playing already, or still fading out,
// it goes on from where it is. `warnings` may be NULL.
void audio_set_tune(Audio *audio, AudioPart part, const Tune *tune, Warnings *warnings);

// For both parts, and for the tunes that follow.
void audio_set_mood(Audio *audio, Mood mood);

// Returns false if it will not be heard: the tune has no such sting, or the music is off.
bool audio_play_sting(Audio *audio, Sting sting);

// Holds everything where it is, and stops decoding, as for a minimised window.
void audio_set_paused(Audio *audio, bool paused);

// Call once a frame, to close the files of what has faded out.
void audio_update(Audio *audio);
