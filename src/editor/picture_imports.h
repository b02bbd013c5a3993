// Making a backdrop, a sprite atlas or a character out of one picture. Each imports the picture and
// a description of it, as imports.h describes, and gives the description's path.
#pragma once

#include "squall/base/text.h"
#include "squall/formats/assets.h"

// An opaque picture is a whole sky. Any other goes in front of the layers of the backdrop at
// `present`, unless that is "".
bool picture_import_backdrop(const AssetSearch *search, const char *picture, const char *present,
                             char path[FILE_PATH_SIZE], Error *error);
// `frames` is a number as it was typed, or NULL for the suggestion.
bool picture_import_sprite(const AssetSearch *search, const char *picture, const char *frames,
                           char path[FILE_PATH_SIZE], Error *error);
Phrase picture_suggest_frames(const char *picture);
// `name` is "Bosun", or "Bosun (cross)" to add a mood to him; or NULL for the suggestion.
bool picture_import_portrait(const AssetSearch *search, const char *picture, const char *name,
                             char path[FILE_PATH_SIZE], Error *error);
Phrase picture_suggest_name(const char *picture);

// Fails for a description that someone else wrote, if it could not be drawn as that kind.
bool picture_check_description(const AssetSearch *search, AssetKind kind, const char *path,
                               Error *error);
