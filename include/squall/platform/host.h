// What the game runs inside: a desktop, or a browser's page. src/platform/host/ has a folder for
// each, which supplies this and worker.h. A page is never to be kept waiting.
#pragma once

#include <stdbool.h>

#include "squall/system/system.h"

struct SDL_Window;

// A page has no Quit and no window's size to choose, and it can be sent as a link.
bool host_is_page(void);

// Calls `frame` until that gives a negative time; any other is how long a desktop may rest. A page
// goes at the pace of its screen, and never returns from this.
void host_run(Nanoseconds (*frame)(void *context), void *context);

typedef enum {
    NEWS_NONE,
    NEWS_STORAGE_REFUSED,
    NEWS_LINK_DAMAGED,
    NEWS_LINK_COPIED,
    NEWS_FILE_UNREADABLE,
    NEWS_HELD_UPRIGHT,
} HostNews;

// The next thing that the player should be told.
HostNews host_take_news(void);

// The window.

// Gives the real pixels that a page has for the picture. False on a desktop.
bool host_room(int *width, int *height);

// After host_room: makes the window this size, and has the page magnify it.
void host_stretch(struct SDL_Window *window, int width, int height, float scale);

void host_set_fullscreen(struct SDL_Window *window, bool fullscreen);
bool host_is_fullscreen(struct SDL_Window *window);

// As SDL_SetClipboardText, which in a page would reach no other program. Returns whether it worked.
bool host_copy_text(const char *text);

// Files. On a desktop they are all there, and the rest of these do nothing.

// False while one of the game's own files is still to be fetched, which asking brings about.
// Reading it before then works, but holds the page up.
bool host_has_file(const char *path);

// Whether this level, replay or pack can be opened with no such wait; NULL stands for any. If not,
// the page shows the progress of the art, and gives the game no more frames until that has come.
bool host_has_art_for(const char *path);

// What is picked arrives as if it had been dropped. `endings` is a list such as ".png|.ogg".
void host_pick_file(const char *endings);

void host_download(const char *path);

enum {
    LINK_SIZE_LIMIT = 48 * 1000 // bytes of a pack; a third more as text
};

// Puts a link to the page on the clipboard, which opens the pack at `path`, or offers that voyage.
void host_copy_pack_link(const char *path);
void host_copy_voyage_link(int number);
