// One of the two islands on offer: a map of it, its dangers and its prize.
#pragma once

#include "pieces.h"
#include "squall/game/survey.h"
#include "squall/ui/messages.h"

// A zeroed one is blank. Release it with offer_card_free.
typedef struct {
    IslandOffer offer;
    IslandSurvey *survey;
} OfferCard;

// Call it once a frame. It makes the island on offer, unless it has already.
void offer_card_update(OfferCard *card, IslandOffer offer, const Paths *paths, Messages *messages);

// Leaves it blank.
void offer_card_free(OfferCard *card);

// `age` is in ticks.
void offer_card_draw(const OfferCard *card, Canvas *canvas, const Art *art, const Sprites *pieces,
                     Rect area, WidgetState state, int age);
