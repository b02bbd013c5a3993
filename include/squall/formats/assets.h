// Finds art and sound by name: in the level's folder, then at the top of its pack, then among the
// game's own assets. Each has a subfolder for each kind, such as music/. Nothing that a level in a
// pack refers to can lie outside that pack and the game's assets, even by way of a link.
#pragma once

#include "squall/formats/json.h"

enum {
    ASSET_NAME_SIZE = 128,
    ASSET_FORMAT = 1, // of the descriptions in JSON
};

typedef enum {
    ASSET_THEME,    // themes/NAME.json
    ASSET_TILESET,  // tilesets/NAME.tsj
    ASSET_TEMPLATE, // templates/NAME.tmj
    ASSET_BACKDROP, // backdrops/NAME.json
    ASSET_LIGHT,    // lights/NAME.json
    ASSET_SPRITE,   // sprites/NAME.json
    ASSET_CAST,     // cast/NAME.json, or else NAME.png
    ASSET_MUSIC,    // music/NAME.json, or else NAME.ogg
    ASSET_AMBIENCE, // ambience/NAME.json, or else NAME.ogg
    ASSET_KIND_COUNT,
} AssetKind;

// Absolute folders, with links followed.
typedef struct {
    char level[FILE_PATH_SIZE]; // "" to search only the game's assets
    char pack[FILE_PATH_SIZE];  // the nearest at or above `level` with a pack.json, or ""
    char game[FILE_PATH_SIZE];
    bool may_leave_pack; // for the packer, which brings what is outside in
} AssetSearch;

// `file` is a level, a sketch or a pack.json, and need not exist; NULL for none.
AssetSearch asset_search(const char *file, const char *assets);

// The kind that is kept in the subfolder of this name, which must be one of them.
AssetKind asset_kind_in(const char *subfolder);
const char *asset_subfolder(AssetKind kind);

// Whether a reference is "", "none" or "auto", and so names no file.
bool asset_is_unnamed(const char *reference);

// `reference` is a name; or, if it has a slash or the kind's ending, a path from the level's
// folder. On failure `path` is "", and the error says what was sought and where; the caller adds
// who asked for it.
bool asset_find(const AssetSearch *search, AssetKind kind, const char *reference,
                char path[FILE_PATH_SIZE], Error *error);

// The same for a reference in the file at `owner`, so that a path is from that file's folder.
bool asset_find_from(const AssetSearch *search, const char *owner, AssetKind kind,
                     const char *reference, char path[FILE_PATH_SIZE], Error *error);

// Finds an image or a recording that the description at `owner` names: by its path from there, or
// else as the file of that name in the game's subfolder for `kind`.
bool asset_find_part(const AssetSearch *search, const char *owner, AssetKind kind, const char *file,
                     char path[FILE_PATH_SIZE], Error *error);

// Whether a path that was found is the game's own, so that a pack need not hold it.
bool asset_is_the_games(const AssetSearch *search, const char *path);

// The name by which the file at `path` is found: its own, less the ending. Returns `name`.
const char *asset_name(const char *path, char name[ASSET_NAME_SIZE]);

// Every name of a kind that can be found, once each, in strcmp's order.
Listing asset_names(const AssetSearch *search, AssetKind kind);

// Reads a description, and checks that it is an object of a known `format`. Release it with
// cJSON_Delete. NULL on failure, with an error that names the file.
cJSON *asset_read_description(const char *path, Error *error);
