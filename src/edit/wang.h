// Painting with the terrain sets that Tiled keeps in a tileset. Private to the edit layer.
#pragma once

#include "patch.h"
#include "squall/edit/paint.h"

// Gives `cells` the brush's terrain, and fits their neighbours to them. With no brush the cells are
// left as they are, and any terrain beside them gains an edge. The patch must hold those
// neighbours.
void wang_paint(Patch *patch, const TerrainBrush *brush, const Cell *cells, int count);
