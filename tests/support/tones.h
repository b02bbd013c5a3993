// Ogg Vorbis files of plain tones, and the means to find those tones in a mix.
#pragma once

#include "squall/platform/sound_stream.h"
#include "support/scratch.h"

#define TONE_LEVEL 0.25

// A cosine, so that it starts at its peak. Channel N has N + 1 times the pitch.
typedef struct {
    double hertz, seconds;
    int rate;     // SOUND_RATE if 0
    int channels; // 1 if 0
} Tone;

// Makes the folders on the way, and returns the file's path.
const char *tone_write(Scratch *scratch, const char *name, Tone tone);

// The amplitude of one pitch in each ear, over `count` frames.
Stereo tone_level(const Stereo *frames, int count, double hertz);

// What SDL's disk driver wrote. It lives as long as the scratch.
Stereo *recording_read(Scratch *scratch, const char *name, int *count);
