// The ropes, chains and pipes that show what each switch works.
#pragma once

#include "squall/view/drawing.h"

typedef struct Links Links;

// Routes them all. Under rules that show no links there are none.
Links *links_create(const Level *level);

// NULL is allowed.
void links_destroy(Links *links);

// Sends a pulse along each whose switch has changed, unless `at_once`.
void links_tick(Links *links, const World *world, bool at_once);

void links_draw(const Links *links, const Drawing *drawing);
