// Shows a run and makes its sounds. It only reads worlds and events.
#pragma once

#include "squall/platform/controls.h"
#include "squall/platform/display.h"
#include "squall/session/run.h"
#include "squall/view/level_view.h"
#include "squall/view/sounds.h"

// Fill in the first group, which it borrows. Release it with presenter_free.
typedef struct {
    const Art *art;
    const ViewOptions *options;
    Display *display;
    Sounds *sounds;

    const Replay *ghost; // borrowed; its heroes are drawn too, unless NULL
    bool is_afloat;      // the level is a ship, with open sea to either side
    bool never_waits;    // for a scene, which is said in bubbles instead
    bool no_peeking;     // as in ViewOptions
    int footer;          // as in ViewOptions
    LevelView *view;
} Presenter;

void presenter_free(Presenter *presenter);

// Changes to this level's pictures and music. Borrows both. `warnings` may be NULL.
void presenter_show_level(Presenter *presenter, const Map *map, const Level *level,
                          Warnings *warnings);

// After a seek or a warp: the view jumps to the run's world, or follows it there in silence.
void presenter_cut(Presenter *presenter, const Run *run);
void presenter_glide(Presenter *presenter, const Run *run);

// Call it after each step of the run.
void presenter_tick(Presenter *presenter, const Run *run);

// Call it in place of a step while a scene holds play.
void presenter_hold(Presenter *presenter, const Run *run);

// `blend` is how far to go from the run's previous world to its present one. The players' aim is
// shown too, unless `controls` is NULL.
void presenter_draw(Presenter *presenter, const Run *run, Canvas *canvas, float blend,
                    const Controls *controls);

// Where the mouse is, in the level.
Vec presenter_pointer(const Presenter *presenter, const Controls *controls);
