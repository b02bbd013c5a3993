// The colours that the hero can be dressed in. They change nothing but his picture.
#pragma once

#include "squall/view/sprites.h"

enum {
    OUTFIT_COUNT = 7 // in the order of the choices of SETTING_OUTFIT
};

const char *outfit_title(int outfit);
const char *outfit_remark(int outfit);

// Recolours every clip of the hero. Outfit 0 is his own.
void outfit_wear(Sprites *sprites, int outfit);

// The same, for the hero with this number in a crew.
void outfit_wear_crew(Sprites *sprites, int number);
