// Finds levels by name. A level's name is its file's, less ".tmj" or ".tmx".
#pragma once

#include "squall/base/files.h"
#include "squall/base/memory.h"
#include "squall/platform/paths.h"

#define VOYAGE_FOLDER "voyages" // in the user folder

enum {
    LEVEL_NAME_SIZE = 256
};

typedef struct {
    const char *name;
    const char *path;
} LevelEntry;

// A zeroed LevelList is empty.
typedef struct {
    Arena arena;
    LevelEntry *items;
    int count;
    int capacity;
} LevelList;

// Appends the .tmj and .tmx files in a folder, in order of name, without opening them. A .tmx with
// a .tmj of the same name is listed with its ending. A folder that is not there has none.
void level_list_add_folder(LevelList *list, const char *folder);

// The same for files with another ending, such as ".replay".
void level_list_add_files(LevelList *list, const char *folder, const char *ending);

// The shipped levels, then the player's own, then those of each pack as PACK/LEVEL.
LevelList level_list_all(const Paths *paths);

void level_list_free(LevelList *list);

// Takes a LEVEL as people give it: a path, else the name of a shipped level, else of one of the
// player's, else PACK/LEVEL. FILE.squall and FILE.squall/LEVEL open that file.
// An unknown name fails, with a suggestion; a path is left for the loader to judge.
bool levels_resolve(const Paths *paths, const char *level, char path[FILE_PATH_SIZE], Error *error);

// Whether the file is one of the campaign's.
bool levels_is_shipped(const Paths *paths, const char *path);

// Whether `folder` is the campaign's. It is known by its place, since any pack could take its id.
bool levels_is_campaign(const Paths *paths, const char *folder);

// The name of the level at `path`. Returns `name`.
const char *levels_name(const char *path, char name[LEVEL_NAME_SIZE]);

// "01-castaway" also answers to "castaway". The result points into `name`.
const char *levels_without_number(const char *name);
