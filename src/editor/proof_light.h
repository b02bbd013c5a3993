// The small light in the corner: proved, searching, or pointing at where the route now ends.
#pragma once

#include "proof.h"

// At the left of `room`. A click goes to that place.
void proof_light_run(const ProofSearch *proof, Workspace *work, Rect room);

// In a word, for the console's status: "proved", "searching", "stuck" or "off".
const char *proof_light_name(const ProofSearch *proof, const Workspace *work);
