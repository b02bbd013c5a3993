// Voyage's screens have room for their text, in every language.
#include "../../src/game/screens/voyage/offer_card.h"
#include "squall/formats/island_names.h"
#include "squall/formats/wording.h"
#include "support/fit.h"
#include "support/playing.h"

enum {
    NUMBERS_TRIED = 1000,
    NAMES_TRIED = 8000,
};

static OfferCard card;
static Sprites *pieces;
static const char *dash;

// With room for the largest figures.
static VoyageLog last_leg(int number, VoyageStage stage)
{
    VoyageLog log = voyage_begin(number);
    log.stage = stage;
    log.won = stage == VOYAGE_HOME ? VOYAGE_ISLANDS : VOYAGE_ISLANDS - 1;
    log.supplies.doubloons = 100;
    for (int leg = 0; leg < VOYAGE_ISLANDS; leg++) {
        bool is_taken = leg < log.won || stage == VOYAGE_ASHORE;
        log.legs[leg] =
            (VoyageLeg){0, is_taken ? COURSE_BOLD : COURSE_NONE, leg < log.won ? 2500 : 0};
    }
    return log;
}

static void tour_chart(App *app)
{
    VoyageLog *log = &app->profile.voyage;
    *log = (VoyageLog){0};
    fit_open(app, SCREEN_VOYAGE, NULL, 0);
    fit_look_after(app, "Right*4 Up", "port");
    *log = last_leg(7, VOYAGE_HOME);
    fit_open(app, SCREEN_VOYAGE, NULL, VOYAGE_SHOWS_ENDING);
    fit_look(app, "home");
    log->is_unfair = true;
    fit_look(app, NULL);

    *log = last_leg(7, VOYAGE_AT_SEA);
    fit_open(app, SCREEN_VOYAGE, NULL, 0);
    fit_look_after(app, "Right", "at-sea");
    fit_look_after(app, "Down Return", "trader");
    log->supplies.doubloons = 0;
    fit_press(app, "Return");
    for (int goods = 0; goods < TRADED_GOODS; goods++) {
        log->supplies = (Supplies){.hearts = 1, .max_hearts = 5, .doubloons = 999};
        fit_press(app, "Return Return Down");
    }
    fit_look_after(app, "Escape Right Return", "give-up");
    fit_look_after(app, "Return", "lost");
}

SCRATCH_TEST(the_chart_and_the_trader_fit)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_in_each_language(app, tour_chart);
    rig_close(app);
}

static Phrase widest_name(const Art *art)
{
    Rng rng = {1};
    Phrase widest = {""};
    int most = 0;
    for (int i = 0; i < NAMES_TRIED; i++) {
        Phrase name = island_name_invent(&rng, (Landscape)(i % LANDSCAPE_COUNT));
        int width = font_width(art->title, wording_title(&GAMES_WORDING, name.text).text);
        if (width > most) {
            most = width;
            widest = name;
        }
    }
    return widest;
}

static IslandReport *island_on_card(void)
{
    return (IslandReport *)survey_island(card.survey);
}

static void draw_cards(App *app, Canvas *canvas)
{
    const Rect area = {0, 0, 299, 113};
    static const Goods prizes[] = {GOODS_STEW, GOODS_STOUT_HEART, GOODS_POWDER, GOODS_CHEST,
                                   GOODS_IDOL};
    static const char *const perils[] = {"Beware of the flood!", "Beware of the fog!",
                                         "Beware of falling shells!", "Beware of the alarm!"};
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        island_on_card()->peril = perils[i % COUNT_OF(perils)];
        card.offer.prize = (Lot){prizes[i], prizes[i] == GOODS_IDOL ? 1000 : 2};
        card.offer.recipe.shape = (IslandShape)(SHAPE_STRIP + i % (SHAPE_COUNT - SHAPE_STRIP));
        offer_card_draw(&card, canvas, &app->art, pieces,
                        rect_moved(area, i % 2 * VIEW_WIDTH / 2, i / 2 * VIEW_HEIGHT / 3),
                        WIDGET_HOT, 0);
    }
}

static void tour_cards(App *app)
{
    island_on_card()->title = widest_name(&app->art);
    fit_look_at(app, draw_cards, "cards");
}

SCRATCH_TEST(an_islands_card_fits_with_the_widest_name_and_each_prize)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    IslandOffer offer = {{.seed = 1, .difficulty = 1}, .points = 1500};
    pieces = pieces_load(&app->art, &(Error){0});
    while (!survey_map(card.survey)) {
        offer_card_update(&card, offer, &app->paths, &app->messages);
        assert_false(survey_has_failed(card.survey));
        system_sleep(MILLISECONDS(5));
    }
    island_on_card()->watchers = island_on_card()->pits = 12;
    fit_in_each_language(app, tour_cards);
    offer_card_free(&card);
    sprites_destroy(pieces);
    rig_close(app);
}

static void win_island(App *app, VoyageLog log)
{
    app->profile.voyage = log;
    fit_open(app, SCREEN_PLAY, dash, SCREEN_VOYAGE);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, MOST_TICKS);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_string_equal(rig_screen_name(app), "takings");
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
}

static void tour_takings(App *app)
{
    bool is_seen[GOODS_COUNT] = {0};
    for (int number = 0; number < NUMBERS_TRIED; number++) {
        VoyageLog log = last_leg(number, VOYAGE_ASHORE);
        log.won = number % VOYAGE_ISLANDS;
        log.legs[log.won].course = number % 2 ? COURSE_SAFE : COURSE_BOLD;
        log.has_wager = true;
        Goods prize = voyage_offer(&log, log.won, log.legs[log.won].course).prize.goods;
        if (!is_seen[prize]) {
            is_seen[prize] = true;
            win_island(app, log);
            fit_look(app, phrase_format("takings-%d", prize).text);
        }
    }
    app->profile.voyage.stage = VOYAGE_LOST;
    app_pop(app);
    app_push(app, SCREEN_TAKINGS, (ScreenArguments){0});
    rig_settle(app);
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
    fit_look(app, "takings-lost");
}

SCRATCH_TEST(the_takings_fit_with_each_prize)
{
    dash = playing_write_dash(scratch, "dash.tmj", ".@.GX....g");
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_in_each_language(app, tour_takings);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_chart_and_the_trader_fit),
        scratch_unit_test(an_islands_card_fits_with_the_widest_name_and_each_prize),
        scratch_unit_test(the_takings_fit_with_each_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
