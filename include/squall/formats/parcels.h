// Levels and replays in parcels, which is many times quicker than as text.
#pragma once

#include "squall/base/parcel.h"
#include "squall/formats/json.h"
#include "squall/formats/replay.h"

// A level goes as its map's tree, with the path that map_from_json needs, and is built again as it
// is taken. NULL, with the cause, if that fails.
void parcel_put_level(Parcel *parcel, const cJSON *tree, const char *path);
Level *parcel_take_level(Parcel *parcel, Error *error);

void parcel_put_replay(Parcel *parcel, const Replay *replay);

// Replaces the replay.
void parcel_take_replay(Parcel *parcel, Replay *replay);
