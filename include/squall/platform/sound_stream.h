// An Ogg Vorbis file of any rate and any number of channels, decoded a little at a time and heard
// in stereo at SOUND_RATE.
#pragma once

#include <stdint.h>

#include "squall/base/error.h"

enum {
    SOUND_RATE = 44100,       // frames a second
    SOUND_BLOCK_FRAMES = 256, // the most that can be read at once
};

// Full scale is 1.
typedef struct {
    float left, right;
} Stereo;

typedef struct SoundStream SoundStream;

// Checks the whole file for damage, without decoding it. A loop starts again after its end, with
// any step there smoothed; anything else is silent. Returns NULL with an error that begins with the
// path.
SoundStream *sound_stream_open(const char *path, bool is_loop, Error *error);

// NULL is allowed.
void sound_stream_close(SoundStream *stream);

// In frames, to the nearest.
int64_t sound_stream_length(const SoundStream *stream);

// Gives `count` frames from frame `first`. They depend on nothing that was read before, so streams
// that are asked for the same frames cannot drift apart. Reading on is cheaper than jumping.
void sound_stream_read(SoundStream *stream, int64_t first, Stereo *frames, int count);
