// Documents, for the editor's tests. Whatever goes wrong in these fails the test.
#pragma once

#include "squall/edit/clipboard.h"
#include "squall/edit/items.h"
#include "squall/edit/layers.h"
#include "squall/edit/links.h"
#include "squall/edit/paint.h"
#include "squall/edit/properties.h"
#include "squall/edit/resize.h"
#include "squall/edit/storage.h"
#include "squall/edit/theme.h"
#include "squall/edit/tracks.h"
#include "support/process.h"

#define GAME_ASSETS SOURCE_DIR "/assets"
#define COVE_TEMPLATE GAME_ASSETS "/templates/cove.tmj"

// Fails the test with the text of `error`, a variable that `call` fills in.
#define assert_done(call)               \
    do {                                \
        Error error = {""};             \
        if (!(call)) {                  \
            fail_msg("%s", error.text); \
        }                               \
    } while (0)

Document *editing_open(const char *path);

// A copy of the small room, with its image, in the scratch folder. Returns its path.
const char *editing_copy_room(Scratch *scratch);

// The document's JSON as it is now.
const char *editing_text(Scratch *scratch, Document *document);

// Its problems, a line for each. An error's begins with "! ".
const char *editing_problems(Scratch *scratch, Document *document);

// Stands an actor on the bottom of a cell, and returns its id.
int editing_place(Document *document, KindId kind, int column, int row);

// One stroke over an area.
void editing_paint(Document *document, Material material, Rect area);

// What a cell of the solid layer holds.
Terrain editing_terrain(const Document *document, int column, int row);

// How many objects of a kind there are, and the last of them, which must exist.
int editing_count(const Document *document, int kind);
const Item *editing_last(const Document *document, int kind);
