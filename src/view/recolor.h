// Gives a creature another coat, and leaves its face, its outline and its shading.
#pragma once

#include "squall/view/sprites.h"

// Changes the commonest strong colour in the first frame of `sample`, and all its shades, to
// `tint`. A creature with little colour, such as a white gull, is dyed all over.
void recolor_sprites(Sprites *sprites, const Clip *sample, Color tint);
