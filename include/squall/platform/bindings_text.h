// Bindings as the settings keep them: for each action, a list such as "key:44 mouse:1 pad:a".
#pragma once

#include "squall/base/text.h"
#include "squall/platform/bindings.h"

Phrase bindings_write(const Bindings *bindings, Action action);

// Always gives a set in which nothing does two jobs, and every action can be worked on each of the
// layout's devices. What the lists say comes first. Where an action's list has nothing for a
// device, it gets its defaults less any that are taken, or else a spare. `notices` gets each such
// clash, and each word that could not be used.
Bindings bindings_read(Layout layout, const char *const lists[ACTION_COUNT], Warnings *notices);
