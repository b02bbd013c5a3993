#include "offers.h"

#include "squall/base/language.h"

enum {
    CARD_GAP = 6 // px
};

static VoyageCourse course_of(int card)
{
    return card == 0 ? COURSE_SAFE : COURSE_BOLD;
}

static int card_of(VoyageCourse course)
{
    return course == COURSE_BOLD;
}

void offers_clear(Offers *offers)
{
    for (int i = 0; i < OFFER_COUNT; i++) {
        offer_card_free(&offers->cards[i]);
    }
    offers->menu = (Menu){offers->items, OFFER_COUNT, .is_row = true};
}

void offers_update(Offers *offers, const VoyageLog *log, const Paths *paths, Messages *messages)
{
    VoyageCourse taken = log->legs[log->won].course;
    for (int i = 0; i < OFFER_COUNT; i++) {
        OfferCard *card = &offers->cards[i];
        offer_card_update(card, voyage_offer(log, log->won, course_of(i)), paths, messages);
        offers->items[i].is_disabled =
            survey_has_failed(card->survey) || (taken != COURSE_NONE && taken != course_of(i));
    }
}

VoyageCourse offers_considered(const Offers *offers)
{
    return course_of(offers->menu.cursor);
}

void offers_consider(Offers *offers, VoyageCourse course)
{
    offers->menu.cursor = card_of(course);
}

bool offers_allow(const Offers *offers, VoyageCourse course)
{
    return !offers->items[card_of(course)].is_disabled;
}

IslandSurvey *offers_survey(const Offers *offers, VoyageCourse course)
{
    return offers->cards[card_of(course)].survey;
}

const char *offers_advice(const Offers *offers, const VoyageLog *log)
{
    VoyageCourse course = offers_considered(offers);
    if (log->stage == VOYAGE_ASHORE) {
        return offers_allow(offers, course) ? tr("Go on from the spot where you left off.")
                                            : tr("You have landed on the other island.");
    }
    return course == COURSE_SAFE ? tr("The safer course, for a small prize.")
                                 : tr("The bolder course, for a great prize.");
}

void offers_draw(Offers *offers, const MenuKit *kit, Canvas *canvas, const Sprites *pieces,
                 Rect area, bool has_focus, int age)
{
    offers->menu.area = rect_padded(area, CARD_GAP / 2, 0);
    for (int i = 0; i < OFFER_COUNT; i++) {
        Rect place = rect_padded(menu_item_area(kit, &offers->menu, i), -CARD_GAP / 2, 0);
        WidgetState state = has_focus && i == offers->menu.cursor ? WIDGET_HOT : WIDGET_NORMAL;
        offer_card_draw(&offers->cards[i], canvas, kit->art, pieces, place,
                        offers->items[i].is_disabled ? WIDGET_DISABLED : state, age);
    }
}
