// A pack's hub: a level whose layers and objects come and go with the player's progress, and whose
// doors are rebuilt with doubloons. docs/packs.md describes it.
#pragma once

#include "squall/formats/map.h"
#include "squall/game/campaign.h"
#include "squall/sim/door.h"

// A zeroed Hub is empty.
typedef struct {
    Map *map;
    Level *level;
} Hub;

// Loads it as it stands for this player, under `rules` or RULES_OF_LEVEL. `warnings` may be NULL.
bool hub_load(Hub *hub, const Campaign *campaign, int rules, Warnings *warnings, Error *error);
void hub_free(Hub *hub);

// Whether the hub of the pack in `folder` loads for a new player, which tries every condition.
bool hub_check(const Paths *paths, const char *folder, Error *error);

// The best haul of each level, less what doors have cost. Never below 0.
int hub_purse(const Campaign *campaign);

bool hub_is_built(const Campaign *campaign, const char *building);
bool hub_door_is_open(const Campaign *campaign, const Door *door);

// Pays for it and saves, unless it is open already or the purse is short.
bool hub_rebuild(const Campaign *campaign, Profile *profile, const Door *door);

// Whether a visit is due: it has had none, or since the last an island has been won or a door has
// come within the purse's reach. In a pack with no chart, one is due after every level.
bool hub_has_news(const Campaign *campaign);
void hub_note_visit(const Campaign *campaign, Profile *profile);
