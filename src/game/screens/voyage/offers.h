// The two islands ahead, side by side, and the choice between them.
#pragma once

#include "offer_card.h"
#include "squall/ui/menu.h"

enum {
    OFFER_COUNT = 2
};

// Zeroed, it is blank. It must stay where it is. Release it with offers_clear.
typedef struct {
    OfferCard cards[OFFER_COUNT];
    MenuItem items[OFFER_COUNT];
    Menu menu;
} Offers;

// Leaves it blank.
void offers_clear(Offers *offers);

// Call it once a frame, while the voyage is under way.
void offers_update(Offers *offers, const VoyageLog *log, const Paths *paths, Messages *messages);

// The course that the cursor is on.
VoyageCourse offers_considered(const Offers *offers);
void offers_consider(Offers *offers, VoyageCourse course);

// False if its island cannot be made, or he has landed on the other.
bool offers_allow(const Offers *offers, VoyageCourse course);
IslandSurvey *offers_survey(const Offers *offers, VoyageCourse course);

// What to say of the one that the cursor is on.
const char *offers_advice(const Offers *offers, const VoyageLog *log);

// `age` is in ticks.
void offers_draw(Offers *offers, const MenuKit *kit, Canvas *canvas, const Sprites *pieces,
                 Rect area, bool has_focus, int age);
