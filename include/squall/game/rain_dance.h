// The Rain Dance mode, and what is drawn over any level that is scored as one.
#pragma once

#include "squall/session/session.h"

enum {
    DANCE_DECKS = 3,
    DANCE_TOP_RANK = 2000,                    // points
    DANCE_HURRY_TIME = 10 * TICKS_PER_SECOND, // the end of a round
};

typedef struct {
    const char *name;
    const char *level;  // in the assets
    const char *record; // its key; a change that makes the old scores unbeatable takes a new one
    const char *hint;
} DanceDeck;

const DanceDeck *rain_dance_deck(int deck);

// The key of the best score on a deck, under the fixed storm (0) or another.
Phrase rain_dance_key(int deck, int storm);

// The clock, the score, and a reminder over each full barrel. It draws nothing for other levels.
void rain_dance_draw_tally(const Session *session, Canvas *canvas);
