#include "deck.h"

#include <stddef.h>

void deck_free(Deck *deck)
{
    tune_player_destroy(deck->playing.player);
    tune_player_destroy(deck->leaving.player);
}

static void swap_sides(Deck *deck)
{
    DeckSide other = deck->leaving;
    deck->leaving = deck->playing;
    deck->playing = other;
}

bool deck_resume(Deck *deck, uint64_t identity)
{
    if (deck->playing.identity != identity && deck->leaving.identity == identity) {
        swap_sides(deck);
    }
    return deck->playing.identity == identity;
}

TunePlayer *deck_change(Deck *deck, TunePlayer *player, uint64_t identity)
{
    // Of the two, the fainter is the one to cut off.
    if (deck->playing.level >= deck->leaving.level) {
        swap_sides(deck);
    }
    TunePlayer *dropped = deck->playing.player;
    deck->playing = (DeckSide){.player = player, .identity = identity};
    return dropped;
}

TunePlayer *deck_take_finished(Deck *deck)
{
    TunePlayer *finished = deck->leaving.level <= 0 ? deck->leaving.player : NULL;
    if (finished) {
        deck->leaving = (DeckSide){0};
    }
    return finished;
}

static void mix_side(DeckSide *side, float gain, float step, Stereo *frames, int count)
{
    Stereo heard[SOUND_BLOCK_FRAMES];
    tune_player_mix(side->player, heard, count);
    for (int i = 0; i < count; i++) {
        float level = side->level + step;
        side->level = level > 1 ? 1 : level > 0 ? level : 0;
        frames[i].left += heard[i].left * side->level * gain;
        frames[i].right += heard[i].right * side->level * gain;
    }
}

void deck_mix(Deck *deck, Stereo *frames, int count)
{
    if (deck->gain <= 0) {
        deck->leaving.level = 0;
        return;
    }
    float step = 1.0F / (float)deck->fade_frames;
    bool is_leaving = deck->leaving.level > 0;
    if (is_leaving) {
        mix_side(&deck->leaving, deck->gain, -step, frames, count);
    }
    if (deck->playing.player && (deck->overlaps || !is_leaving || deck->playing.level > 0)) {
        mix_side(&deck->playing, deck->gain, step, frames, count);
    }
}
