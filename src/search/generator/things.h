// What a pen puts on the land that it draws: actors, treasure and props. A `way` is 1 for the way
// that the pen goes, and -1 for back.
#pragma once

#include "pen.h"
#include "squall/base/text.h"

// What a ring or a pulley hangs from.
typedef enum {
    GALLOWS_CEILING,
    GALLOWS_MAST,
    GALLOWS_PILLAR,
} Gallows;

// Props. One that the theme lacks is left out.
SketchProp *pen_prop(Pen *pen, const char *name, int x, int y);
SketchProp *pen_picture(Pen *pen, const char *name, int x, int top, int width); // by its top left
void pen_ornament(Pen *pen, int x, int y); // one that suits the landscape
void pen_mast(Pen *pen, int x, int foot, int top);
void pen_bracket(Pen *pen, int x, int y, int reach); // its eye is 2, 4 or 6 cells on, or back

SketchObject *pen_stand(Pen *pen, KindId kind, int x, int y);
SketchObject *pen_box(Pen *pen, KindId kind, int x, int y, int width, int height);
SketchObject *pen_deck(Pen *pen, KindId kind, int x, int y, int width); // a platform or the like
void pen_set(Pen *pen, SketchObject *object, const char *name, int number);
void pen_set_text(Pen *pen, SketchObject *object, const char *name, const char *text);
void pen_switch_on(Pen *pen, SketchObject *object, const char *name);
const char *pen_side(const Pen *pen, int way); // "left" or "right"
void pen_face(Pen *pen, SketchObject *object, int way);

void pen_sign(Pen *pen, int x, int y, const char *text);
void pen_checkpoint(Pen *pen, int x, int y);

// Those who walk `patrol` cells each way. A watcher's kind and sight go with the difficulty.
SketchObject *pen_patrol(Pen *pen, KindId kind, int x, int y, int patrol);
SketchObject *pen_watcher(Pen *pen, int x, int y, int patrol);
SketchObject *pen_cannon(Pen *pen, int x, int y, int degrees); // 0 is ahead, and 270 up

// Showers that are drawn after a heist's prize wait for its theft.
SketchObject *pen_shower(Pen *pen, int x, int y, int width, int height);
void pen_rain_on(Pen *pen, int first, int end); // columns that have their floors

Gallows pen_gallows(Pen *pen);
void pen_hang_from(Pen *pen, Gallows gallows, PenSpot eye, int foot);
void pen_beam(Pen *pen, int x, int y, int width); // in that row, for chains to end at
SketchObject *pen_ring(Pen *pen, int x, int y, bool is_on_prop);
SketchObject *pen_hung_ring(Pen *pen, Gallows gallows, PenSpot eye, int foot);

// A line of coins, a step apart; and an arc of them, along a jump.
void pen_coins(Pen *pen, int x, int y, int count, int step_x, int step_y);
void pen_arc(Pen *pen, int from_x, int from_y, int to_x, int to_y);

// The reward for leaving the way: a gem if one is owed. It takes the cells either side too.
void pen_cache(Pen *pen, int x, int y);

// Hints to the solver, which follows them in the order that they are drawn. `script` may be NULL.
SketchObject *pen_waypoint(Pen *pen, PenSpot spot, const char *script);
void pen_wait_for(Pen *pen, SketchObject *waypoint, const SketchObject *actor, const char *state);
