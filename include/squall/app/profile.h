// The player's settings and progress, in effect and on the disk. Nothing here fails: trouble is
// shown to the player, and what could not be written is tried again later.
#pragma once

#include "squall/app/screen.h"
#include "squall/formats/save.h"
#include "squall/formats/settings.h"

#define UNSAVED_WARNING "Your progress is not being saved: the console (F2) says why."

// Screens may read the first three.
typedef struct {
    Settings settings;
    Save save;
    bool is_unsaved; // there is progress that is not on the disk

    Nanoseconds settings_due; // when changed settings will be written, or 0
    Warnings notices;
    int notices_told;
} Profile;

// Each takes effect at once, and is written when the player has stopped adjusting.
void profile_set(App *app, Setting setting, int value);
void profile_set_bindings(App *app, const Bindings *bindings);

// Improves a record, and writes the save.
void profile_record(App *app, const char *key, Record record);

// Forgets every record, and tells the player how that went.
void profile_erase(App *app);

// For the App: before there is a window, once there is, each frame, and at the end.
void profile_load(App *app);
void profile_apply(App *app);
void profile_update(App *app);
void profile_close(App *app);
