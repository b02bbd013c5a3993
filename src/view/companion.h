// The hero's winged companion, who flies in to speak, keeps pace beside him, and flies off.
#pragma once

#include "company.h"

// A zeroed Companion is away.
typedef struct {
    const Performer *performer;
    int nearness;         // ticks: 0 away, and more as he arrives
    int stay;             // ticks for which he lingers, in case there is more to say
    Point perch;          // the place by the hero that he holds to, in level pixels
    Point feet, previous; // now, and a tick ago
    float hero_x;         // a tick ago
    int facing;
    int ticks;
} Companion;

// `wanted` is who should be there, or NULL.
void companion_tick(Companion *companion, const Performer *wanted, const Hero *hero);

// Whether he is near enough to speak.
bool companion_is_here(const Companion *companion);

// Where he will be once he has arrived, in level pixels.
Box companion_box(const Companion *companion);

void companion_draw(const Companion *companion, const Company *company, const Drawing *drawing,
                    bool is_talking);
