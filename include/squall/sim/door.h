// The doors of a pack's hub. The simulation only says where they are; the hub's screen opens them.
#pragma once

#include "squall/sim/level.h"

// What `to` may say in place of a level.
#define DOOR_PLACES "chart|voyage|rain-dance|outfits|tunes"

// Its text is the level's.
typedef struct {
    int id; // its Tiled object's
    Box box;
    const char *title, *to, *choices;
    const char *building; // its `to`, unless it has a name of its own
    int price;            // doubloons
} Door;

int doors_count(const Level *level);
Door door_at(const Level *level, int number);
