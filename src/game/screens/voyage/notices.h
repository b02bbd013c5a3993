// The two notices that stand under the chart when there is no island to choose.
#pragma once

#include "dials.h"
#include "pieces.h"

// Before a voyage: what it is, its number, and the scores that a crew of this size has to beat. It
// places the dials.
void notice_draw_port(Canvas *canvas, const Art *art, const Save *save, int crew, Dials *dials,
                      bool has_focus, Rect area);

// After one: how it ended, and its score.
void notice_draw_ending(Canvas *canvas, const Art *art, const Sprites *pieces,
                        const Profile *profile, Rect area);
