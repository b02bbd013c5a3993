// Holds the tune that is playing and the one that is fading out. The caller keeps the device's
// thread away while it changes one.
#pragma once

#include "squall/platform/tune_player.h"

typedef struct {
    TunePlayer *player; // NULL for silence
    uint64_t identity;  // of its tune
    float level;        // 0 to 1
} DeckSide;

// Set the first group, and leave the rest zero.
typedef struct {
    int fade_frames;
    bool overlaps; // the next fades in meanwhile; two tunes would clash, so they take turns

    float gain;
    DeckSide playing, leaving;
} Deck;

void deck_free(Deck *deck);

// If it holds that tune, on either side, goes on with it from where it is and returns true.
bool deck_resume(Deck *deck, uint64_t identity);

// Takes the player. Returns one that it has done with, or NULL, for the caller to destroy.
TunePlayer *deck_change(Deck *deck, TunePlayer *player, uint64_t identity);

// Likewise gives up a player that has faded out.
TunePlayer *deck_take_finished(Deck *deck);

// Adds the next `count` frames, up to SOUND_BLOCK_FRAMES.
void deck_mix(Deck *deck, Stereo *frames, int count);
