// Shapes made of whole view pixels, so that they match the art at any scale.
#pragma once

#include "squall/platform/canvas.h"
#include "squall/view/palette.h"

void draw_clear(Canvas *canvas, Color color);
void draw_rect(Canvas *canvas, Rect rect, Color color);
void draw_quad(Canvas *canvas, Quad quad, Color color);

// A line one pixel wide, just inside the rectangle.
void draw_frame(Canvas *canvas, Quad quad, Color color);

void draw_line(Canvas *canvas, Point from, Point to, Color color);
void draw_arrow(Canvas *canvas, Point from, Point to, Color color);
void draw_circle(Canvas *canvas, Point centre, float radius, Color color);
void draw_disc(Canvas *canvas, Point centre, float radius, Color color);

// `dash` pixels drawn, then as many left out.
void draw_dashed_line(Canvas *canvas, Point from, Point to, int dash, Color color);

void draw_texture(Canvas *canvas, Texture *texture, int x, int y);

enum {
    BATCH_CAPACITY = 1024
};

// Gathers many shapes of one colour into a draw call. It lives on the stack: batch_begin, add
// shapes, batch_end. Shapes may reach any distance outside the canvas.
typedef struct {
    Canvas *canvas;
    Color color;
    Blend blend;
    int count;
    Quad quads[BATCH_CAPACITY];
} Batch;

void batch_begin(Batch *batch, Canvas *canvas, Color color, Blend blend);
void batch_end(Batch *batch);

void batch_quad(Batch *batch, Quad quad);
void batch_disc(Batch *batch, Point centre, float radius);

// `dash` is 0 for an unbroken line.
void batch_line(Batch *batch, Point from, Point to, int dash);
void batch_circle(Batch *batch, Point centre, float radius, int dash);

// Fills by the even-odd rule.
void batch_polygon(Batch *batch, const Point *corners, int count);
