#include "support/random_crew.h"

const char random_crew_yard[] = "rules 2\n"
                                "bottle full\n"
                                "room 150x50\n"
                                "land ground 0,20 30,20 40,25 52,25 52,60 56,60 56,25 80,25 80,46 "
                                "120,46 130,41 150,41\n"
                                "fill ledge 20,17 6x1\n"
                                "fill ladder 80,24 1x22\n"
                                "fill spikes 66,24 2x1\n"
                                "actor player 24,19\n"
                                "actor checkpoint 46,24\n"
                                "actor checkpoint 90,45\n"
                                "actor rain 28,4 14x4\n"
                                "actor ring 54,19\n"
                                "actor ring 84,22\n"
                                "actor barrel 14,19\n"
                                "actor guard 6,19 sight=224\n"
                                "actor musketeer 74,24 sight=224\n"
                                "actor hound 110,45\n"
                                "actor plate 60,24 target=door\n"
                                "actor gate 100,42 1x4 label=door\n"
                                "actor platform 86,34 3x1 dy=160\n"
                                "actor spring 95,45 height=300\n"
                                "actor view 10,0 30x21\n"
                                "actor exit 148,30\n";

// In percent.
static const int chances[BUTTON_COUNT] = {25, 65, 15, 20, 50, 15, 5, 15, 10, 0, 40, 15};

void random_crew_press(Rng *rng, Input inputs[MAX_HEROES])
{
    for (Input *input = inputs; input < inputs + MAX_HEROES; input++) {
        input->buttons &= ~(BUTTON_JOIN | BUTTON_LEAVE | BUTTON_RESTART);
        if (!rng_chance(rng, 4)) {
            continue;
        }
        *input = (Input){.aimed = rng_chance(rng, 20)};
        input->aim = input->aimed ? rng_range(rng, 0, 359) : 0;
        for (int bit = 0; bit < BUTTON_COUNT; bit++) {
            input->buttons |= rng_chance(rng, chances[bit]) ? 1 << bit : 0;
        }
        input->buttons |= rng_chance(rng, 15) ? BUTTON_JOIN : 0;
        input->buttons |= rng_chance(rng, 4) ? BUTTON_LEAVE : 0;
        input->buttons |= rng_range(rng, 0, 999) == 0 ? BUTTON_RESTART : 0;
    }
}
