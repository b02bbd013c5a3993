// Props: the palms, crates and torches that dress a level. Those that follow the terrain are cells
// of the background and foreground layers. Those that the maker places are tile objects.
#pragma once

#include "squall/edit/cell_geometry.h"
#include "squall/edit/document.h"
#include "squall/formats/theme.h"
#include "squall/sim/level.h"

// A prop's custom property, or else 0 or "".
int prop_number(const MapTile *tile, const char *name);
const char *prop_text(const MapTile *tile, const char *name);

// Where a prop's picture goes, in the level, when its foot or its hook is at `place`.
Box prop_box(const Map *map, uint32_t gid, Vec place);

// Whether the tile is a prop that is worth offering, as against a piece of a post or a rope.
bool prop_is_placeable(const MapTile *tile);

// Returns the new object's id, or 0.
int prop_place(Document *document, uint32_t gid, Vec place, Error *error);

// Finds the smallest prop in a cell whose picture covers `place`.
bool prop_find_in_cells(const Document *document, Vec place, int *layer, Cell *cell);

// Loads the theme whose tiles the map uses. Returns false if they are no theme's.
bool scenery_theme(const Document *document, Theme *theme);

// Whether it holds some theme's props.
bool scenery_is_props(const MapTileset *tileset);

// The props tileset that goes with the map's terrain, or NULL.
const MapTileset *scenery_tileset(const Document *document);

// Whether a tileset is none of the theme's, so that its tiles are the maker's to mark.
bool scenery_is_makers(const Document *document, int tileset);

// Whether plants, posts and shallows follow changes to the terrain. At first they do.
bool scenery_follows(const Document *document);
void scenery_set_follows(Document *document, bool follows);
