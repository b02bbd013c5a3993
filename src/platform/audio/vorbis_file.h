// Ogg Vorbis at its own rate, mixed down to two channels.
#pragma once

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "squall/platform/sound_stream.h"

typedef struct {
    OggVorbis_File decoder;
    int rate;       // frames a second
    int64_t length; // frames
    bool has_failed;
} VorbisFile;

// It must stay where it is until it is closed. The caller adds the path to the error.
bool vorbis_file_open(VorbisFile *file, const char *path, Error *error);
void vorbis_file_close(VorbisFile *file);

// The frames must lie inside the file. If it can no longer be decoded they are silent.
void vorbis_file_read(VorbisFile *file, int64_t first, Stereo *frames, int count);
