// Where the time of the last few seconds' frames went.
#pragma once

#include "squall/view/art.h"

enum {
    FRAME_GRAPH_LENGTH = 120
};

// In milliseconds.
typedef struct {
    float input, simulation, drawing;
} FrameTimes;

// A zeroed FrameGraph is empty.
typedef struct {
    FrameTimes frames[FRAME_GRAPH_LENGTH];
    int next;
    int count;
} FrameGraph;

void frame_graph_add(FrameGraph *graph, FrameTimes times);

// In the canvas's top right corner, under the HUD.
void frame_graph_draw(const FrameGraph *graph, Canvas *canvas, const Art *art);
