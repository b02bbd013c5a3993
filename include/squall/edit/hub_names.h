// The names of levels in a pack's hub: where its doors lead, and each "done LEVEL" in a "when".
#pragma once

#include "squall/edit/document.h"
#include "squall/formats/pack.h"

// Has whatever names a level of the pack `before` name the same level of `after`, as one step.
bool hub_names_follow(Document *hub, const Pack *before, const Pack *after, int level,
                      Error *error);
