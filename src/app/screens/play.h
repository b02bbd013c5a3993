// What the play screen shares with the results that it opens.
#pragma once

#include "squall/app/campaign.h"

typedef struct {
    Session *session;
    ScreenId home; // where leaving goes
    bool is_finale;
    bool is_won;
    RunResult result; // once it is won
    Replay ghost;
    int age; // ticks
} Play;
