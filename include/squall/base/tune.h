// What a tune is made of, and the moods that it answers. An ambience is a tune with no tempo.
#pragma once

#include <stdint.h>

#include "squall/base/files.h"

enum {
    TUNE_MOST_LAYERS = 12,
    TUNE_MOST_CALLS = 12,
    MOOD_MOST_STAGES = 8,
    MOOD_MOST_GROWTH = 8,
};

// Bits for what is going on.
typedef uint32_t Mood;
enum {
    MOOD_SNEAK = 1 << 0,
    MOOD_SUSPICION = 1 << 1,
    MOOD_CHASE = 1 << 2,
    MOOD_FIRST_STAGE = 1 << 3,                                // and a bit for each later one
    MOOD_FIRST_GROWTH = MOOD_FIRST_STAGE << MOOD_MOST_STAGES, // likewise
};

// The bits for every stage of a fight, or step of a place's growth, from 1 to this one.
Mood mood_up_to_stage(int stage);
Mood mood_up_to_growth(int growth);

typedef enum {
    STING_SPOTTED,
    STING_PRIZE,
    STING_STAGE,
    STING_WIN,
    STING_COUNT,
} Sting;

// One file, as a tune plays it.
typedef struct {
    const char *path; // NULL for a sting that the tune lacks
    double volume;    // 0 to 1
    double pan;       // -1 (left) to 1 (right)
} TuneTrack;

// A loop. It is heard while any mood of `when` holds, or always if that is 0; but never while one
// of `unless` does.
typedef struct {
    TuneTrack track;
    Mood when, unless;
    double start; // seconds into its file
} TuneLayer;

typedef struct {
    TuneTrack track;
    double under; // the share of their volume that the layers keep meanwhile
    bool is_on_beat;
} TuneSting;

// A sound that comes now and then, each time from another side and at another strength.
typedef struct {
    TuneTrack track;
    double mean_gap; // seconds of quiet between one time and the next
} TuneCall;

// A zeroed one is silence. Release it with tune_free.
typedef struct {
    Arena arena;
    const char *path; // of the file that describes it
    double tempo;     // beats a minute, or 0
    int bar_beats;
    double first_beat; // seconds
    TuneLayer layers[TUNE_MOST_LAYERS];
    int layer_count;
    TuneSting stings[STING_COUNT];
    TuneCall calls[TUNE_MOST_CALLS];
    int call_count;
} Tune;

void tune_free(Tune *tune);

bool tune_layer_suits(const TuneLayer *layer, Mood mood);

// Changes if any of its files is saved again. 0 for silence.
uint64_t tune_identity(const Tune *tune);

// Every track that has a file, in turn from 0; NULL after the last.
const TuneTrack *tune_track(const Tune *tune, int index);
