// A level made from a sketch, with its world and its view, drawn into an image with no window.
#pragma once

#include "squall/formats/sketch.h"
#include "squall/view/level_view.h"
#include "support/check.h"

typedef struct {
    Art art;
    Map *map;
    Level *level;
    World *world, *previous;
    Events events; // of the last tick
    LevelView *view;
    Image image; // 640x360
    Canvas *canvas;
} Studio;

// Only the map, with the game's own tilesets. It destroys the sketch.
Map *studio_map(Sketch *sketch);

// From a sketch's text.
Studio *studio_open(const char *text);
void studio_close(Studio *studio);

// Holds Button bits for some ticks.
void studio_run(Studio *studio, int buttons, int ticks);

// Draws the present frame into `image`.
void studio_draw(Studio *studio);

// The same, and returns a copy for the caller to free.
Image studio_snapshot(Studio *studio);

// For drawing single parts of the view, with the level's top left at the canvas's.
Drawing studio_drawing(Studio *studio, Scene *scene);

Image image_copy(const Image *image);
Color pixel_at(const Image *image, int x, int y);
bool pixels_equal(Color a, Color b);

// Both count within `area`.
int count_color(const Image *image, Rect area, Color color);
int count_differences(const Image *a, const Image *b, Rect area);
