// What the parts of the view share while they draw one frame.
#pragma once

#include "squall/formats/wording.h"
#include "squall/sim/scene.h"
#include "squall/view/actor_sprites.h"
#include "squall/view/art.h"
#include "squall/view/lens.h"

// The heroes through whose eyes a level is shown. Each is in the place of his number, or NULL.
typedef struct {
    const Hero *at[MAX_HEROES];
} Viewers;

// Borrows all that it points to.
typedef struct {
    Canvas *canvas;
    const Art *art;
    Lens lens;
    const Scene *scene;
    const World *previous; // a tick before the scene's world, or NULL to draw that as it is
    float blend;           // 0 shows `previous`, and 1 the scene's world
    const Viewers *fogged; // leaves out creatures that none of these can see, unless NULL
    const ActorSprites *actor_sprites; // the level's own, or NULL
    Box cleared;                       // where the fog hides nothing; may be empty
    const Wording *wording;            // of the level's text; needed only for signs
} Drawing;

// Where the top left of an actor's box, or of a hero's by his id, is between the two worlds, in
// level pixels. After a respawn or any other leap it is simply where it has arrived.
Point drawing_position(const Drawing *drawing, int index);

// That box on the canvas, on whole real pixels. A rider keeps his place on what carries him.
Quad drawing_box(const Drawing *drawing, int index);

// From where the world has that box to where this frame shows it, on the canvas.
Point drawing_shift(const Drawing *drawing, int index);

// How far something that moves by `velocity` each tick still is from where the world has it.
Point drawing_lag(const Drawing *drawing, Point velocity);

// Whether `box` is within `margin` level pixels of the canvas.
bool drawing_is_near(const Drawing *drawing, Box box, int margin);

// The level's cells that show on the canvas.
Rect drawing_cells(const Drawing *drawing);

bool drawing_has_watchers(const Drawing *drawing);

// Whether the fog hides this actor.
bool drawing_hides(const Drawing *drawing, int index);
