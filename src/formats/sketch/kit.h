// A theme's props, as its tileset describes them.
#pragma once

#include "squall/base/files.h"
#include "squall/formats/sketch.h"

enum {
    GID_ROUNDING = 10000 // leaves room for a tileset to grow under existing levels
};

typedef enum {
    PLACE_FLOOR,
    PLACE_CEILING,
    PLACE_EAVES,  // under an overhang that juts from a back wall
    PLACE_WALL,   // on a back wall
    PLACE_BROW,   // over the face of the ground, just under its cap
    PLACE_BURIED, // deep in the ground
    PLACE_SEABED,
    PLACE_WATER,
    PLACE_SUPPORT, // holds up ledges
    PLACE_COUNT,
} PropPlace;

// From back to front. The terrain and the actors come before the last.
typedef enum {
    PLANE_FAR,
    PLANE_MIDDLE,
    PLANE_NEAR,
    PLANE_FRONT,
    PLANE_COUNT,
} PropPlane;

typedef struct {
    const char *name;
    int tile;
    int columns, rows;
    int anchor_column, anchor_row; // the cell of its picture that is put at the place asked for
    int footing;                   // cells to each side that it also rests on
    int chance;                    // in a thousand
    PropPlace place;
    PropPlane plane;
    unsigned on, behind; // a bit for each Material that suits it
} PropKind;

struct SketchKit {
    Arena arena;
    Theme theme;
    const char *terrain_path, *props_path, *landmarks_path; // absolute; the last two may be NULL
    int first_landmark; // the landmarks' tiles are numbered from here, after the props'
    Autotiler *autotiler;
    PropKind *props;
    int prop_count, prop_capacity;
};

// NULL if there is none of that name.
const PropKind *kit_find_prop(const SketchKit *kit, const char *name);
