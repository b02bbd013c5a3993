// What the editor calls the names that levels use, such as `guard`, `patrol` and `left`. In English
// a label is the name itself. assets/source/words.py finds the names in their tables.
#pragma once

#include "squall/base/text.h"

// Marks a cause of harm that is no kind of actor, but is labelled as one is.
#define CAUSE_NAME(text) text
// Marks what the audit calls a finding or a wait.
#define AUDIT_NAME(text) text

const char *label_of_kind(const char *name);
const char *label_of_property(const char *name);
const char *label_of_choice(const char *name);
const char *label_of_prop(const char *name); // with spaces for its underscores
const char *label_in_audit(const char *name);

// Begins with a capital, and adds the name if the label is another word: "Wache (guard)".
Phrase label_in_full(const char *label, const char *name);
