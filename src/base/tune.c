#include "squall/base/tune.h"

#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/hash.h"

static Mood run_of_bits(Mood first, int count, int most)
{
    return (first << int_clamp(count, 0, most)) - first;
}

Mood mood_up_to_stage(int stage)
{
    return run_of_bits(MOOD_FIRST_STAGE, stage, MOOD_MOST_STAGES);
}

Mood mood_up_to_growth(int growth)
{
    return run_of_bits(MOOD_FIRST_GROWTH, growth, MOOD_MOST_GROWTH);
}

void tune_free(Tune *tune)
{
    arena_free(&tune->arena);
    *tune = (Tune){0};
}

bool tune_layer_suits(const TuneLayer *layer, Mood mood)
{
    return (layer->when == 0 || (layer->when & mood)) && !(layer->unless & mood);
}

uint64_t tune_identity(const Tune *tune)
{
    if (!tune->path) {
        return 0;
    }
    uint64_t hash = hash_bytes(HASH_START, tune->path, strlen(tune->path));
    hash = hash_add(hash, (int64_t)file_stamp(tune->path));
    for (int i = 0; tune_track(tune, i); i++) {
        hash = hash_add(hash, (int64_t)file_stamp(tune_track(tune, i)->path));
    }
    return hash;
}

const TuneTrack *tune_track(const Tune *tune, int index)
{
    if (index < tune->layer_count) {
        return &tune->layers[index].track;
    }
    index -= tune->layer_count;
    if (index < tune->call_count) {
        return &tune->calls[index].track;
    }
    index -= tune->call_count;
    for (int sting = 0; sting < STING_COUNT; sting++) {
        if (tune->stings[sting].track.path && index-- == 0) {
            return &tune->stings[sting].track;
        }
    }
    return NULL;
}
