// The player's settings and progress, and their files. Nothing here fails: trouble is shown to the
// player, and what could not be written is tried again later.
#pragma once

#include "squall/base/language.h"
#include "squall/formats/save.h"
#include "squall/formats/settings.h"
#include "squall/formats/voyage_log.h"
#include "squall/ui/messages.h"

// Screens may read the first four.
typedef struct {
    Settings settings;
    Save save;
    VoyageLog voyage;
    bool is_unsaved; // there is progress that is not on the disk

    bool is_voyage_unsaved;
    const char *folder;
    Messages *messages;
    Nanoseconds settings_due; // when changed settings will be written, or 0
    Warnings notices;
    int notices_told;
} Profile;

// Reads the files in the user folder. Borrows both arguments.
void profile_open(Profile *profile, const char *folder, Messages *messages);

// Writes whatever is still to be written.
void profile_close(Profile *profile);

// Has the settings written once the player has stopped adjusting them.
void profile_settings_changed(Profile *profile, Nanoseconds now);

// Improves a record, and writes the save.
void profile_record(Profile *profile, const char *key, Record record);

// Writes `voyage` and the save, after a change to either.
void profile_keep_voyage(Profile *profile);

// For a screen's footer: a warning while progress is not being saved, or else `otherwise`.
const char *profile_warning(const Profile *profile, const char *otherwise);

// Forgets every record and the voyage, and tells the player how that went.
void profile_erase(Profile *profile);

// Call it once a frame.
void profile_update(Profile *profile, Nanoseconds now);
