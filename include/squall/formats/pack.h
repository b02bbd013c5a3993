// pack.json, which makes a folder of levels a pack: their order, and what surrounds them.
// docs/packs.md describes the file.
#pragma once

#include "squall/formats/json.h"

#define PACK_FILE "pack.json"
#define PACK_ENDING ".squall"

enum {
    PACK_FORMAT = 1,
    PACK_ID_SIZE = 65,    // bytes, with the zero
    PACK_PATH_SIZE = 201, // the same, for a path inside a pack
    PACK_LEVEL_LIMIT = 500,
    PACK_PAGE_LIMIT = 100, // in one story
    PACK_NONE = -1,        // in place of an index
};

// Text is never NULL, and is "" where the file has none. An image is a path that stays inside the
// pack, to be looked for at the pack's top and then in the game's assets.
typedef struct {
    const char *image;
    const char *text;
    int rain; // streaks that fall across it
} PackPage;

// A line of the credits; a heading, if it has only a name.
typedef struct {
    const char *name, *remark;
    const char *clip; // a figure to go beside it
} PackCredit;

typedef struct {
    const PackPage *pages;
    int count;
} PackStory;

typedef struct {
    const char *file; // from the pack's top: "cove/01-reef.tmj"
    const char *name; // "cove/01-reef"
    const char *key;  // "cove/reef"; or its name, if another level would have the same key
    bool has_spot;
    int spot_x, spot_y; // px on the chart's image
    int island;         // or PACK_NONE
    bool is_bonus;      // off the main way, and opened by its island's gems
    int gems_needed;
    PackStory before, after;
} PackLevel;

typedef struct {
    const char *title;
} PackIsland;

// Read only. Each change makes all but `folder` and `tree` anew, so keep no pointer across one.
typedef struct {
    char folder[FILE_PATH_SIZE]; // its top
    const char *id;
    const char *title; // its id, if it has none
    const char *author, *description, *picture, *chart_image;
    const char *hub; // the file of a level to walk about in between the others, or ""
    bool has_hub_spot;
    int hub_x, hub_y; // px on the chart's image
    PackLevel *levels;
    int level_count;
    PackIsland *islands;
    int island_count;
    PackStory opening, ending;
    cJSON **pictures; // every member of the tree that names an image
    int picture_count, picture_capacity;
    PackCredit *credits;
    int credit_count;
    cJSON *tree; // the whole file, unknown members too
    Arena arena;
} Pack;

// Reads pack.json in `folder`, and opens no other file. NULL on failure. A name in the chart, the
// islands or the story that is no level's only adds to `warnings`, which may be NULL.
Pack *pack_read(const char *folder, Warnings *warnings, Error *error);

// The same from a tree, which it takes even if it fails. The caller adds the file to the error.
Pack *pack_from_tree(cJSON *tree, const char *folder, Warnings *warnings, Error *error);

// One with no levels, and an id made from `title`. Nothing is written.
Pack *pack_create(const char *folder, const char *title, const char *author);

// Writes pack.json in its folder, which must exist.
bool pack_write(const Pack *pack, Error *error);

// NULL is allowed.
void pack_destroy(Pack *pack);

// Changes. One that would make a file that cannot be read fails, and changes nothing.

// Sets a member at the top, and takes `value`. NULL removes the member.
bool pack_set(Pack *pack, const char *key, cJSON *value, Error *error);
bool pack_set_text(Pack *pack, const char *key, const char *text, Error *error);

// Adds, removes and orders levels. `files` may point into the pack.
bool pack_set_levels(Pack *pack, const char *const *files, int count, Error *error);

// For a level whose file has been renamed. Its spot, island and story follow it.
bool pack_rename_level(Pack *pack, int index, const char *file, Error *error);

// Finding.

// Whether the folder has a pack.json.
bool pack_is_in(const char *folder);

// The nearest folder above the file at `path` that has a pack.json. Absolute.
bool pack_find_top(const char *path, char top[FILE_PATH_SIZE]);

// The level that has this file, name or key, or PACK_NONE.
int pack_find_level(const Pack *pack, const char *name);

// The level whose file is at `path`, or PACK_NONE.
int pack_level_at(const Pack *pack, const char *path);

// Where a file that the pack names is, such as a level's `file`, or should be. Returns `path`.
const char *pack_path(const Pack *pack, const char *file, char path[FILE_PATH_SIZE]);

// Names. Each failure gives the cause alone.

// Makes backslashes slashes, and returns what follows any "./" at the start.
char *pack_tidy_path(char *path);

// Whether any system would take it so.
bool pack_path_is_absolute(const char *path);

// Whether a path from a pack's top stays inside it.
bool pack_check_inside(const char *path, Error *error);

// The same for names that differ only in letter case, in the Latin, Greek or Cyrillic alphabet.
void pack_fold_case(const char *path, char folded[PACK_PATH_SIZE]);

// Whether every system can hold a file at this path from a pack's top, and it stays inside.
bool pack_check_path(const char *path, Error *error);

// Whether it can be the name of a folder on every system.
bool pack_check_id(const char *id, Error *error);

// "The Reef!" gives "the-reef". Returns `id`, which always passes that check.
const char *pack_id_from(const char *title, char id[PACK_ID_SIZE]);
