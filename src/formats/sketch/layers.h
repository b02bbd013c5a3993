// A sketch turned into tile layers.
#pragma once

#include "kit.h"

enum {
    TERRAIN_FIRST_GID = 1,
    LAYER_NAME_SIZE = 48,
};

typedef struct {
    char name[LAYER_NAME_SIZE];
    uint32_t *gids;
} SketchLayer;

typedef struct {
    SketchLayer *items; // from back to front
    int count, capacity;
    int behind_actors; // how many of them
    uint32_t props_first_gid;
    bool has_landmarks;
} SketchLayers;

// Call sketch_layers_free whether or not it succeeds.
bool sketch_layers_build(SketchLayers *layers, const Sketch *sketch, const SketchKit *kit,
                         Error *error);
void sketch_layers_free(SketchLayers *layers);
