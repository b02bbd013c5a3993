// Grids drawn as text, one character a cell:
//
//   # W S   solid stone, wood and sand     -   a one-way, along the top of its cell
//   / \     floors at 45 degrees           H   a ladder
//   1 2     a 1:2 floor rising rightward   ^   spikes, in the lower half of the cell
//   3 4     a 1:2 floor falling rightward  ~   water
//   7 9     ceilings at 45 degrees, solid  |   a thin wall, down the middle of its cell
//           at the top left and top right  _   a solid slab, in the lower half of the cell
//   ( )     walls at 2:1, solid at the bottom right and bottom left
//
// Every other character is empty. Rows end with NULL, and may differ in length.
#pragma once

#include "squall/physics/grid.h"

// Release the grid with grid_free. `mirrored` swaps left and right.
void terrain_build(Grid *grid, const char *const *rows, bool mirrored);

// Whether the box overlaps a solid or a side wall. This reads only the text and shares no method
// with the physics layer, so that each is a check on the other.
bool terrain_overlaps(const char *const *rows, bool mirrored, Box box);
