// The pictures that a pack names, for its story and its chart.
#pragma once

#include "pack_edit.h"

// The one that was last looked at. A zeroed PackPicture is ready for use.
typedef struct {
    char name[PACK_PATH_SIZE];
    Texture *texture;
} PackPicture;

// Loads it only if the name has changed. NULL if there is none.
Texture *pack_picture_get(PackPicture *picture, const PackEdit *edit, const char *name);
void pack_picture_free(PackPicture *picture);

// Copies a picture into the pack, and gives the name that the pack has for it. One that the game or
// the pack has already is only named.
bool pack_picture_import(const PackEdit *edit, const char *path, char name[FILE_PATH_SIZE],
                         Error *error);
