// What the editor needs to know of spawners.
#pragma once

#include "squall/sim/actor.h"

// Whether a property with ROLE_KIND may name this kind.
bool brood_may_be(KindId kind);
