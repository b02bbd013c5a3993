// The ways that a hero went or could go: a play-test's trail, the proof and the jump guide's arcs.
#pragma once

#include "guide_pen.h"
#include "jump_guide.h"
#include "proof.h"

void guide_trail(const Guides *guides, Trail trail, Color color);
void guide_proof(const Guides *guides, const ProofSearch *proof);
void guide_jumps(const Guides *guides, const JumpGuide *guide);
