// The inside of a LevelView. level_view.c moves it on, and level_draw.c draws it.
#pragma once

#include "focus.h"
#include "fog.h"
#include "hud.h"
#include "links.h"
#include "particles.h"
#include "signs.h"
#include "sky.h"
#include "squall/view/camera.h"
#include "squall/view/hero_look.h"
#include "squall/view/level_view.h"
#include "squall/view/rainfall.h"
#include "squall/view/scenery.h"

enum {
    WIPE_TICKS = 14, // to close, and again to open
    DUSK_TICKS = 45, // for the dark to fall, or to lift
};

struct LevelView {
    const Art *art;
    const Map *map;
    const Level *level;
    ViewOptions options;
    AssetSearch search;
    Wording wording;
    Scenery *scenery;
    Sky *sky;
    Links *links;
    ActorSprites *actor_sprites;
    Rainfall *rainfall;
    int boss; // an actor's index, or NOBODY
    Fog *fog; // NULL in a level without it

    bool has_started;
    int ticks; // its own clock, which neither deaths nor rewinding turn back
    int since_respawn;
    int darkness; // from 0 to DUSK_TICKS
    Lens lens;
    Camera camera;
    HeroLook heroes[MAX_HEROES];
    ViewFocus focus;
    Hud hud;
    SignBubble bubble;
    Rect sign_area; // on the canvas, as of the last frame
    Dialogue *dialogue;
    Ripples ripples;
    Particles particles;
};

// Jumps to the heroes, with a view of this size.
void level_view_cut_camera(LevelView *view, const World *world, Point size);

// Gives the scenery the sky's light, and the rain its weather.
void level_view_follow_sky(LevelView *view, const World *world, bool at_once);

// Those of the hero with this number.
ButtonNames level_view_buttons(const LevelView *view, const World *world, int number);
