// A list with a small picture in each row, a page about the chosen one beside it, and a row of
// buttons below. My levels, Replays and a pack's list of levels are each one.
#pragma once

#include "squall/app/app.h"
#include "squall/game/previews.h"

// Returned in place of a button.
enum {
    GALLERY_NOTHING = -1,
    GALLERY_BACK = -2,
    GALLERY_OPEN = -3, // the chosen row was pressed
};

// A zeroed one is blank.
typedef struct {
    Phrase title, remark; // its two lines in the list
    Phrase page;          // what is said of it when it is chosen
    const FilePreview *preview;
    const char *icon; // a clip, in place of the preview's pictures
    bool has_medals;
    Record record;
} GalleryRow;

typedef struct {
    Menu list, buttons; // exactly one of them is idle; fill in the buttons' items and count
    MenuItem *blanks;
    Previews *previews;
    void (*describe)(const App *app, void *context, int index, GalleryRow *row);
    void *context;
} Gallery;

// Fill in the last two fields first. Release it with gallery_free.
void gallery_open(Gallery *gallery, const Paths *paths);
void gallery_free(Gallery *gallery);

void gallery_set_rows(Gallery *gallery, int count, int cursor);
void gallery_focus_buttons(Gallery *gallery, int button);

// Returns the button that was pressed, or one of the three above.
int gallery_handle(Gallery *gallery, const MenuKit *kit, const ScreenEvent *event);

// `advice` is the page of an empty list.
void gallery_draw(Gallery *gallery, App *app, Canvas *canvas, const char *heading,
                  const char *advice);

// Adds a level's best time and par to a page, or else why it cannot be opened.
void gallery_add_facts(GalleryRow *row);
