// Plays a tune into a buffer. It knows no device and no clock but the frames that it has mixed.
// Layers come in on the next beat and go out from the next bar line; with no tempo they just fade.
#pragma once

#include "squall/base/tune.h"
#include "squall/platform/sound_stream.h"

typedef struct TunePlayer TunePlayer;

// As sound_stream_open, but the error names the tune too.
SoundStream *tune_open_track(const Tune *tune, const TuneTrack *track, bool is_loop, Error *error);

// Opens every file, and keeps nothing of `tune`. The layers that suit `mood` are there from the
// start. `seed` places the calls, and picks where loops with no tempo begin; with 0 they begin at
// their starts. A file that cannot be played is warned of and left out. Never returns NULL.
TunePlayer *tune_player_create(const Tune *tune, Mood mood, uint64_t seed, Warnings *warnings);

// NULL is allowed.
void tune_player_destroy(TunePlayer *player);

void tune_player_set_mood(TunePlayer *player, Mood mood);

// Returns false if the tune has no such sting. One that is still sounding is not started again.
bool tune_player_sting(TunePlayer *player, Sting sting);

// Gives the next `count` frames, up to SOUND_BLOCK_FRAMES. Layers that are out are not decoded.
void tune_player_mix(TunePlayer *player, Stereo *frames, int count);
