// The screens. Each is one row here, and one file in a layer above this one. They open
// each other by these numbers, and only the main loop links to their definitions.
#pragma once

#include "squall/ui/screen_event.h"

#define SCREENS(ROW)                            \
    ROW(SCREEN_TITLE, title_screen)             \
    ROW(SCREEN_OPENING, opening_screen)         \
    ROW(SCREEN_STORY, story_screen)             \
    ROW(SCREEN_ENDING, ending_screen)           \
    ROW(SCREEN_CREDITS, credits_screen)         \
    ROW(SCREEN_CHART, chart_screen)             \
    ROW(SCREEN_LEVEL_LIST, level_list_screen)   \
    ROW(SCREEN_TIMES, times_screen)             \
    ROW(SCREEN_RACE, race_screen)               \
    ROW(SCREEN_HUB, hub_screen)                 \
    ROW(SCREEN_OUTFITS, outfits_screen)         \
    ROW(SCREEN_TUNES, tunes_screen)             \
    ROW(SCREEN_OPEN_PACK, open_pack_screen)     \
    ROW(SCREEN_KEEP, keep_screen)               \
    ROW(SCREEN_RESULTS, results_screen)         \
    ROW(SCREEN_OPTIONS, options_screen)         \
    ROW(SCREEN_CREW, crew_screen)               \
    ROW(SCREEN_MAP_PAD, map_pad_screen)         \
    ROW(SCREEN_MY_LEVELS, my_levels_screen)     \
    ROW(SCREEN_REPLAYS, replays_screen)         \
    ROW(SCREEN_RAIN_DANCE, rain_dance_screen)   \
    ROW(SCREEN_VOYAGE, voyage_screen)           \
    ROW(SCREEN_TRADER, trader_screen)           \
    ROW(SCREEN_TAKINGS, takings_screen)         \
    ROW(SCREEN_OLD_ISLANDS, old_islands_screen) \
    ROW(SCREEN_EDITOR, editor_screen)           \
    ROW(SCREEN_PLAYTEST, playtest_screen)       \
    ROW(SCREEN_PLAY, play_screen)               \
    ROW(SCREEN_REPLAY, replay_screen)           \
    ROW(SCREEN_PAUSE, pause_screen)

#define SCREEN_CONSTANT(constant, definition) constant,
typedef enum {
    SCREENS(SCREEN_CONSTANT) SCREEN_COUNT
} ScreenId;
#undef SCREEN_CONSTANT

// What a screen is opened with. Each screen's file says which of these it reads.
typedef struct {
    const char *path; // copied when the change is asked for; `enter` sees "" in place of NULL
    int number;
} ScreenArguments;

// For the `number` of SCREEN_VOYAGE.
enum {
    VOYAGE_SHOWS_ENDING = 1, // a voyage has just ended
    VOYAGE_OFFERS,           // plus the number to put on the dials
};

typedef struct App App;
typedef struct Session Session;

// Only `draw` is required. `state` is `state_size` bytes, zeroed before `enter`.
typedef struct {
    const char *name; // in the console's status
    size_t state_size;
    bool is_overlay;    // the screen below is drawn first
    bool is_still;      // it changes only after events or app_wake, so it is seldom drawn
    bool hides_pointer; // the desktop's own
    bool uses_all_art;  // and not just that of the level at `path`, so a page first waits for it
    bool takes_crew;    // players may join on it, though it has no session

    // Runs before the screens that it replaces leave. If it fails, `leave` is not called, the
    // error is shown, and they go on.
    bool (*enter)(App *app, void *state, ScreenArguments arguments, Error *error);
    void (*leave)(App *app, void *state);
    // The screen above it has gone.
    void (*resume)(App *app, void *state);
    // Asked before app_switch or app_quit takes it away. One that refuses should ask the player,
    // and then call app_insist if the answer is to go on.
    bool (*may_leave)(App *app, void *state);

    // These two go only to the top screen, and not while the console is open.
    void (*event)(App *app, void *state, const ScreenEvent *event);
    void (*tick)(App *app, void *state);
    // Once a frame, even when covered or not drawn: for watching files and the like.
    void (*update)(App *app, void *state);
    // `blend` is how far the frame is from the last tick but one (0) to the last (1).
    void (*draw)(App *app, void *state, Canvas *canvas, float blend);

    // A file has been dropped on the window while it is on top. Returns false to have that opened
    // as it would be anywhere else.
    bool (*take_file)(App *app, void *state, const char *path);
    // For a screen with text fields. Text arrives only while this says that one has the focus.
    bool (*is_typing)(const void *state);

    // The level that it is playing, or NULL. The console works on this.
    Session *(*session)(void *state);
} Screen;
