// What talkers say, on the screen: in bubbles while play goes on, or as scenes, for which it waits.
// It only reads worlds, so nothing that is done with it can change a run.
#pragma once

#include "squall/formats/assets.h"
#include "squall/view/drawing.h"
#include "squall/view/widgets.h"

typedef enum {
    DIALOGUE_ALL,
    DIALOGUE_BUBBLES, // scenes are said in bubbles too
    DIALOGUE_NONE,    // but for those who are spoken to
} DialogueAmount;

typedef struct {
    DialogueAmount amount;
    ButtonNames buttons;
} DialogueOptions;

// What the rest of the view is showing.
typedef struct {
    DialogueOptions options;
    Box view;         // the part of the level on the screen
    const Hero *hero; // whom it follows
    Rect taken;       // by a sign's text, on the canvas
} DialogueSetting;

// A sound to make as a letter is typed.
typedef struct {
    const char *sound; // a file of assets/sounds
    float pitch;
} Blip;

typedef struct Dialogue Dialogue;

// Borrows the art, the level and its wording. Faults in the cast become warnings; `warnings` may be
// NULL.
Dialogue *dialogue_create(const Art *art, const Level *level, const AssetSearch *search,
                          const Wording *wording, const char *level_path, Warnings *warnings);

// NULL is allowed.
void dialogue_destroy(Dialogue *dialogue);

// Only gives those warnings.
void dialogue_check(const Level *level, const AssetSearch *search, const char *level_path,
                    Warnings *warnings);

// Call it once a tick, whether or not the world has stepped. With NULL for `events`, as after a
// seek, it only follows the world to its tick: what was heard later than that is forgotten.
void dialogue_tick(Dialogue *dialogue, const Scene *scene, const Events *events,
                   DialogueSetting setting);

// Whether a scene is on, so that the world must not step.
bool dialogue_holds_play(const Dialogue *dialogue);

// The index of the talker whose line is showing, or NOBODY.
int dialogue_talker(const Dialogue *dialogue);

// The bubble, or a scene's prompt to skip it, on the canvas; empty if there is neither.
Rect dialogue_click_area(const Dialogue *dialogue);

// The first shows the rest of the page, or else the next; the second ends the talker's lines. A
// scene ignores both as it opens, when the player may still be pressing for play.
void dialogue_advance(Dialogue *dialogue, const World *world);
void dialogue_skip(Dialogue *dialogue);

// Whether the last tick calls for a blip.
bool dialogue_blip(const Dialogue *dialogue, Blip *blip);

// Those who stand in the level, behind its creatures; the companion, before them; and the words.
void dialogue_draw_bystanders(const Dialogue *dialogue, const Drawing *drawing);
void dialogue_draw_companion(const Dialogue *dialogue, const Drawing *drawing);
void dialogue_draw_words(const Dialogue *dialogue, const Drawing *drawing);
