// What the editor's tools and panels share: the document, its picture, the selection and the tool
// in hand.
#pragma once

#include "popup.h"
#include "preview.h"
#include "selection.h"
#include "squall/base/parcel.h"
#include "squall/edit/paint.h"
#include "trail.h"
#include "ui.h"
#include "wins.h"

// In pixels.
enum {
    TOOLBAR_HEIGHT = 28,
    STATUS_HEIGHT = 13,
    PALETTE_WIDTH = 116,
    SIDEBAR_WIDTH = 164,
};

typedef enum {
    TOOL_SELECT,
    TOOL_BRUSH,
    TOOL_SLOPE,
    TOOL_RECTANGLE,
    TOOL_LINE,
    TOOL_FILL,
    TOOL_ERASE,
    TOOL_PICK,
    TOOL_LINK,
    TOOL_ACTOR,
    TOOL_PROP,
    TOOL_COUNT,
} Tool;

static inline bool tool_lays_ink(Tool tool)
{
    return tool >= TOOL_BRUSH && tool <= TOOL_FILL;
}

static inline bool tool_works_on_cells(Tool tool)
{
    return tool >= TOOL_BRUSH && tool <= TOOL_PICK;
}

typedef enum {
    TAB_TERRAIN,
    TAB_ACTORS,
    TAB_PROPS,
    TAB_TILES,
    TAB_STAMPS,
    TAB_COUNT,
} Tab;

typedef enum {
    SIDEBAR_INSPECTOR, // shown while one actor with properties is selected
    SIDEBAR_LEVEL,
    SIDEBAR_LAYERS,
    SIDEBAR_PROBLEMS,
    SIDEBAR_AUDIT,
} Sidebar;

// The property that a popup is open for.
typedef struct {
    int id; // of an actor, or THE_LEVEL
    const Property *property;
} AskedProperty;

// The file that is being imported.
typedef struct {
    AssetKind kind;
    int id;                    // of the actor that it is for, or THE_LEVEL
    char path[FILE_PATH_SIZE]; // "" until it is chosen
} ImportRequest;

typedef struct {
    App *app;
    Document *document;
    long past_versions;   // of the documents before this one
    long opened_revision; // of this one, before any edit
    Preview preview;
    Ui ui;
    Popups popups;
    AskedProperty asked;
    ImportRequest import;
    char last_folder[FILE_PATH_SIZE]; // that a file was chosen in, or ""
    Nanoseconds last_event;

    Tool tool;
    int layer;
    Ink ink;
    int brush_size; // cells
    bool smooths;
    KindId kind;
    uint32_t prop;
    char *clipping; // that is being pasted
    bool flips_clipping;
    PasteResult pasted;

    Selected selected;
    int link_from;          // the switch that waits for a target, or 0
    int link_row;           // of its properties, or -1 for whichever suits
    bool needs_newer_rules; // for what the maker has just tried, so they are about to be offered
    Tab tab;
    uint32_t shown_tiles; // the first gid of the tileset in the Tiles tab
    Sidebar sidebar;
    Wins wins;
    Trail trail; // of the last play-test
} Workspace;

// It has no document yet, and must not move afterwards.
void workspace_init(Workspace *work, App *app);
void workspace_free(Workspace *work);

// Takes over a document, in place of the one that it has.
void workspace_adopt(Workspace *work, Document *document);

// Grows with every change to the document, and with every other document. It is never 0.
long workspace_version(const Workspace *work);

// Forgets the objects, the layer and the brush that a change has taken away.
void workspace_refresh(Workspace *work);

// Shows the error unless `succeeded`, which it returns.
bool workspace_check(Workspace *work, bool succeeded, const Error *error);

// A level of its own for the caller to play or search, and to destroy. If the game would refuse
// it, shows why and returns NULL.
Level *workspace_build_level(Workspace *work);
// The same, but only says whether there would be one.
bool workspace_check_level(Workspace *work);
// For a worker, which takes it with parcel_take_level.
void workspace_put_level(Workspace *work, Parcel *parcel);

// Brings the picture's level up to date and lends it; NULL if the game would refuse it.
const Level *workspace_sound_level(Workspace *work);
// Whether a win is known of the level as it was last built.
bool workspace_is_proved(const Workspace *work);
// Keeps a run as the level's proof. Fails if it is none.
bool workspace_keep_win(Workspace *work, const Replay *run, Error *error);

// Sets a property from text. The second shows any error.
bool workspace_try_set(Workspace *work, AskedProperty asked, const char *text, Error *error);
bool workspace_set(Workspace *work, AskedProperty asked, const char *text);

// The part of the canvas in which the level shows, the sidebar aside.
Rect workspace_viewport(const Workspace *work);

// Where the mouse is, in the level.
Vec workspace_pointer(const Workspace *work);

bool workspace_holds_key(const Workspace *work, SDL_Scancode key);
bool workspace_holds_shift(const Workspace *work);
bool workspace_holds_alt(const Workspace *work);

void workspace_choose_tool(Workspace *work, Tool tool);
void workspace_choose_ink(Workspace *work, Ink ink);

// Selects one object, and shows its properties.
void workspace_select(Workspace *work, int id);

// Brings a place into the part of the view that the sidebar leaves clear, and selects the object.
void workspace_go_to(Workspace *work, Vec place, int id);

// Makes the map cover `area`, in its present cells, and keeps the view where it is.
void workspace_resize(Workspace *work, Rect area);
