// Everything that is drawn in play. It reads worlds and never changes them; the camera, particles
// and the fog's memory are its own.
#pragma once

#include "squall/formats/theme.h"
#include "squall/formats/wording.h"
#include "squall/sim/world.h"
#include "squall/view/dialogue.h"
#include "squall/view/hero_look.h"
#include "squall/view/widgets.h"

// The player's choices. A zeroed ViewOptions gives the defaults.
typedef struct {
    bool no_shake;
    bool no_flashes;
    bool timer;
    bool no_hud;
    bool no_gauges;  // hints and speech stay, but not hearts, treasure or the clock
    bool no_margins; // the backdrop beyond a narrow level is not shaded
    bool debug;
    bool no_peeking;   // debug drawing leaves fog and darkness, and what they hide
    bool tile_by_tile; // one copy for each tile instead of baking, for comparison
    int footer;        // px along the bottom that a screen covers, and the HUD keeps clear of
    DialogueAmount dialogue;
    ButtonNames buttons;
    ButtonNames crew_buttons[MAX_HEROES]; // each player's own, in place of those
} ViewOptions;

// One frame's worth of what to draw. Only `world` is required.
typedef struct {
    const World *world;
    const World *previous; // a tick earlier
    float blend;           // 0 shows `previous` and 1 shows `world`

    // For each hero's number.
    const Pose *ghosts[MAX_HEROES];
    const Pose *previous_ghosts[MAX_HEROES];
    const Point *reticles[MAX_HEROES]; // on the canvas
} Moment;

typedef struct LevelView LevelView;

// Borrows all that it is given. Missing images become stand-ins, with warnings; `warnings` may be
// NULL. Needs no window.
LevelView *level_view_create(const Art *art, const Map *map, const Level *level,
                             Warnings *warnings);

// NULL is allowed. Destroy it before the display that it was drawn on.
void level_view_destroy(LevelView *view);

// Signs and dialogue show as they are written until the view is given a wording, which it then
// owns.
void level_view_take_wording(LevelView *view, Wording wording);
const Wording *level_view_wording(const LevelView *view);

// The options, to read or to change at any time.
ViewOptions *level_view_options(LevelView *view);

// Makes the camera, the fog and signs follow a ghost, and hides the heroes. Call it before each
// tick or reset; NULL goes back to the heroes.
void level_view_follow(LevelView *view, const Pose *ghost);

// Cuts to a world that does not follow from the last: at the start, or after a seek or a warp.
void level_view_reset(LevelView *view, const World *world);

// Call it after each world_step. `events` may be NULL, as when rewinding.
void level_view_tick(LevelView *view, const World *world, const Events *events);

// Call it in place of a step while a scene holds play.
void level_view_hold(LevelView *view, const World *world);

// It lives as long as the view.
Dialogue *level_view_dialogue(const LevelView *view);

// Covers the whole canvas.
void level_view_draw(LevelView *view, Canvas *canvas, Moment moment);

// As of the last frame: for aiming with the mouse, panning sounds and drawing over the level.
Lens level_view_lens(const LevelView *view);

// Its art and sound, as the sky now stands.
const Theme *level_view_theme(const LevelView *view);

bool level_view_is_stormy(const LevelView *view, const World *world);

// Whether the last tick calls for a clap of thunder.
bool level_view_thunders(const LevelView *view);

// How many textures hold baked tiles.
int level_view_baked_textures(const LevelView *view);

// Draws `region` of the level, in the map's own pixels, as it is at its start: backdrop, tiles and
// actors, with no fog or HUD. `image` is as large as the region.
void level_view_render(LevelView *view, Rect region, Image *image);
