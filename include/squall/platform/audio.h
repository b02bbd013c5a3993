// Effects, music and ambience through SDL2_mixer. Files are read when they are first needed.
// With no sound device every call does nothing; a file that cannot be read is reported on stderr
// and stays silent. Only one Audio may be open at a time.
#pragma once

#include <stdbool.h>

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

// How one effect is played.
typedef struct {
    float gain;  // 0 to 1
    float pan;   // -1 (left) to 1 (right)
    float pitch; // 1 as recorded; from 0.5 to 2
} Voice;

// `assets` is the folder that holds sounds/, music/ and ambience/. Never returns NULL.
// Volumes start full.
Audio *audio_open(const char *assets);

// NULL is allowed.
void audio_close(Audio *audio);

bool audio_has_device(const Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

// Plays sounds/<name>.ogg. When every channel is busy it takes the place of the oldest effect.
void audio_play(Audio *audio, const char *name, Voice voice);

// Each fades to a loop, music/<name>.ogg or ambience/<name>.ogg, or to silence for NULL.
// Asking for what is already playing changes nothing. The change is made by audio_update.
void audio_set_music(Audio *audio, const char *name);
void audio_set_ambience(Audio *audio, const char *name);

// Holds everything where it is, and stops decoding, as for a minimised window.
void audio_set_paused(Audio *audio, bool paused);

// Call once a frame, after presenting it. Never waits for a fade.
void audio_update(Audio *audio);
