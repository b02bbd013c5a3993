// The two dialogs that choose a level: an island for a new one, or a file from a list.
#pragma once

#include "squall/catalog/levels.h"
#include "squall/formats/theme.h"
#include "ui.h"

typedef struct {
    char title[ASSET_NAME_SIZE];
    Texture *picture; // once it has been seen
} IslandCard;

// A zeroed LevelPicker is ready for use.
typedef struct {
    int cursor; // for the keys
    int first;  // row in sight
    Listing themes;
    IslandCard *islands; // one for each theme
    LevelList levels;
    const char **faults; // of the first `checked` levels: NULL for one that loads
    int checked;
} LevelPicker;

typedef struct {
    bool is_made, is_closed;
    const char *path;  // borrowed from the picker; "" for a new level
    const char *theme; // likewise; "" unless it is a new level
} LevelChoice;

LevelChoice level_picker_run_new(LevelPicker *picker, Ui *ui, MenuAction action);
LevelChoice level_picker_run_open(LevelPicker *picker, Ui *ui, MenuAction action);

// Frees what it holds, and leaves it zeroed.
void level_picker_reset(LevelPicker *picker);
