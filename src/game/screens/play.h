// What the play screen shares with the results that it opens.
#pragma once

#include "squall/app/app.h"
#include "squall/game/landing.h"
#include "squall/game/race.h"
#include "squall/game/rival.h"

typedef struct {
    Session *session;
    ScreenId home;     // where leaving goes
    Campaign campaign; // zeroed if the level is in no pack
    int level;         // in that pack, or PACK_NONE
    bool is_won;
    RunResult result; // once it is won
    Rival rival;
    bool has_chosen_rival; // else it is the player's best run
    int rival_crew;        // the size of crew whose best run that is
    bool is_round_over;    // if the chosen rival is a round of Rain Dance
    Race *race;            // that the level is part of, or NULL
    bool has_split;        // in that race
    VoyageLanding landing; // if it is a voyage's island
    Phrase caption;        // under the title, or ""
    int age;               // ticks
} Play;
