// What the play screen shares with the results that it opens.
#pragma once

#include "squall/app/app.h"
#include "squall/game/campaign.h"

typedef struct {
    Session *session;
    ScreenId home;     // where leaving goes
    Campaign campaign; // zeroed if the level is in no pack
    int level;         // in that pack, or PACK_NONE
    bool is_won;
    RunResult result; // once it is won
    Replay ghost;
    Phrase caption; // under the title, or ""
    int age;        // ticks
} Play;
