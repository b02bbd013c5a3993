#include "squall/game/voyage.h"

#include <assert.h>

#include "squall/base/hash.h"
#include "squall/base/rng.h"

enum {
    STARTING_HEARTS = 5,
    STARTING_SHOTS = 3,
    STARTING_DOUBLOONS = 10,
    BARGAIN_PERCENT = 60,
};

enum {
    POINTS_PER_DIFFICULTY = 300,
    POINTS_PER_GEM = 250,
    POINTS_FOR_STEALTH = 400,
    POINTS_PER_SECOND = 15, // under par
};

// What a number decides, each by numbers of its own.
typedef enum {
    DRAW_THEMES,
    DRAW_SHAPES,
    DRAW_ISLANDS,
    DRAW_BARGAIN,
} Draw;

// The safe course's, and the bold one's.
static const int difficulties[VOYAGE_ISLANDS][2] = {{1, 2}, {1, 3}, {2, 4}, {3, 5}, {4, 5}};

// A leg's prizes are one of these. Supplies are of no use after the last island.
static const Lot prizes[][2] = {
    {{GOODS_STEW, 1}, {GOODS_CHEST, 70}},        {{GOODS_STEW, 2}, {GOODS_IDOL, 1000}},
    {{GOODS_POWDER, 4}, {GOODS_STEW, 3}},        {{GOODS_CHEST, 20}, {GOODS_STOUT_HEART, 1}},
    {{GOODS_POWDER, 3}, {GOODS_STOUT_HEART, 1}}, {{GOODS_CHEST, 25}, {GOODS_IDOL, 1200}},
};
static const Lot last_prizes[2] = {{GOODS_CHEST, 40}, {GOODS_IDOL, 2000}};

static const struct {
    int amount;
    int price, rise; // in doubloons: at first, and with each island won
} stock[TRADED_GOODS] = {
    [GOODS_STEW] = {1, 14, 3},  [GOODS_STOUT_HEART] = {1, 40, 5}, [GOODS_POWDER] = {3, 8, 1},
    [GOODS_WAGER] = {1, 10, 8}, [GOODS_NEW_CHARTS] = {1, 8, 2},
};

int voyage_today(void)
{
    LocalTime today = system_local_time(system_calendar_time());
    return today.year * 10000 + today.month * 100 + today.day;
}

VoyageLog voyage_begin(int number)
{
    return (VoyageLog){
        .stage = VOYAGE_AT_SEA,
        .number = number,
        .supplies = {STARTING_HEARTS, STARTING_HEARTS, STARTING_SHOTS, STARTING_DOUBLOONS},
        .crew = 1,
    };
}

static Rng rng_for(const VoyageLog *log, Draw draw, int turn)
{
    return (Rng){HASH_NUMBERS(HASH_START, log->number, draw, turn)};
}

// The item at `place` in a shuffle of the numbers below `count`.
static int shuffled(Rng rng, int count, int place)
{
    int order[COUNT_OF(prizes)] = {0};
    assert(count <= COUNT_OF(order));
    for (int i = 0; i < count; i++) {
        int other = rng_range(&rng, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    return order[place];
}

// Legs take turns with two of the four themes, and two of the four shapes, so that no island is
// like the one before it or the one beside it. When a pair comes round again, or new charts are
// bought, its themes and shapes are matched the other way.
IslandOffer voyage_offer(const VoyageLog *log, int leg, VoyageCourse course)
{
    static const char *const themes[] = {"cove", "fort", "cave", "parch"};
    assert(course != COURSE_NONE && leg >= 0 && leg < VOYAGE_ISLANDS);
    int side = course == COURSE_BOLD;
    int charts = log->legs[leg].charts;
    int pair = leg % 2 * 2;
    Rng rng = rng_for(log, DRAW_ISLANDS, leg);
    int which = side + rng_range(&rng, 0, 1);
    int theme = pair + (which + charts) % 2;
    int shape = pair + (which + leg / 2 + charts / 2) % 2;
    int prize = shuffled(rng_for(log, DRAW_ISLANDS, VOYAGE_ISLANDS), COUNT_OF(prizes),
                         (leg + charts) % COUNT_OF(prizes));

    IslandOffer offer = {.prize =
                             leg == VOYAGE_ISLANDS - 1 ? last_prizes[side] : prizes[prize][side]};
    offer.recipe = (Recipe){
        .seed = HASH_NUMBERS(rng.state, side, charts) >> 1,
        .difficulty = difficulties[leg][side],
        .theme = themes[shuffled(rng_for(log, DRAW_THEMES, 0), COUNT_OF(themes), theme)],
        .shape = (IslandShape)(SHAPE_STRIP + shuffled(rng_for(log, DRAW_SHAPES, 0),
                                                      SHAPE_COUNT - SHAPE_STRIP, shape)),
    };
    offer.points = POINTS_PER_DIFFICULTY * offer.recipe.difficulty;
    return offer;
}

Lot voyage_stock(Goods goods)
{
    return (Lot){goods, stock[goods].amount};
}

bool voyage_is_bargain(const VoyageLog *log, Goods goods)
{
    return shuffled(rng_for(log, DRAW_BARGAIN, 0), TRADED_GOODS, log->won % TRADED_GOODS) ==
           (int)goods;
}

int voyage_price(const VoyageLog *log, Goods goods)
{
    int price = stock[goods].price + stock[goods].rise * log->won;
    return voyage_is_bargain(log, goods) ? price * BARGAIN_PERCENT / 100 : price;
}

bool voyage_has_use_for(const VoyageLog *log, Goods goods)
{
    const Supplies *supplies = &log->supplies;
    switch (goods) {
    case GOODS_STEW:
        return supplies->hearts < supplies->max_hearts;
    case GOODS_STOUT_HEART:
        return supplies->max_hearts < HERO_MAX_HEARTS;
    case GOODS_POWDER:
        return supplies->shots < HERO_MAX_SHOTS;
    case GOODS_WAGER:
        return !log->has_wager;
    default:
        return log->legs[log->won].charts < MOST_CHARTS;
    }
}

static void add_up_to(int *count, int more, int most)
{
    *count = int_min(*count + more, most);
}

static void receive(VoyageLog *log, Lot lot)
{
    Supplies *supplies = &log->supplies;
    switch (lot.goods) {
    case GOODS_STOUT_HEART:
        add_up_to(&supplies->max_hearts, lot.amount, HERO_MAX_HEARTS);
        add_up_to(&supplies->hearts, lot.amount, supplies->max_hearts);
        break;
    case GOODS_STEW:
        add_up_to(&supplies->hearts, lot.amount, supplies->max_hearts);
        break;
    case GOODS_POWDER:
        add_up_to(&supplies->shots, lot.amount, HERO_MAX_SHOTS);
        break;
    case GOODS_WAGER:
        log->has_wager = true;
        break;
    case GOODS_NEW_CHARTS:
        log->legs[log->won].charts++;
        break;
    case GOODS_CHEST:
        add_up_to(&supplies->doubloons, lot.amount, MOST_DOUBLOONS);
        break;
    default:
        break;
    }
}

bool voyage_buy(VoyageLog *log, Goods goods)
{
    int price = voyage_price(log, goods);
    if (log->stage != VOYAGE_AT_SEA || !voyage_has_use_for(log, goods) ||
        price > log->supplies.doubloons) {
        return false;
    }
    log->supplies.doubloons -= price;
    receive(log, voyage_stock(goods));
    return true;
}

void voyage_land(VoyageLog *log, VoyageCourse course)
{
    assert(log->stage == VOYAGE_AT_SEA);
    log->stage = VOYAGE_ASHORE;
    log->legs[log->won].course = course;
    log->has_run = false;
}

Takings voyage_win_island(VoyageLog *log, Outing outing)
{
    assert(log->stage == VOYAGE_ASHORE);
    IslandOffer offer = voyage_offer(log, log->won, log->legs[log->won].course);
    Takings takings = {
        .island = offer.points,
        .gems = POINTS_PER_GEM * outing.run.gems,
        .unseen = outing.run.medals[MEDAL_UNSEEN] ? POINTS_FOR_STEALTH : 0,
        .speed = POINTS_PER_SECOND * (int_max(outing.par - outing.run.ticks, 0) / TICKS_PER_SECOND),
        .idol = offer.prize.goods == GOODS_IDOL ? offer.prize.amount : 0,
    };
    int earned = takings.island + takings.gems + takings.unseen + takings.speed;
    takings.wager = log->has_wager && !outing.was_hurt ? earned : 0;
    takings.total = earned + takings.wager + takings.idol;

    log->supplies.hearts = int_clamp(outing.left.hearts, 1, log->supplies.max_hearts);
    log->supplies.shots = outing.left.shots;
    receive(log, (Lot){GOODS_CHEST, outing.run.coins});
    receive(log, offer.prize);
    log->has_wager = false;
    log->has_run = false;
    log->legs[log->won++].points = takings.total;
    log->stage = log->won == VOYAGE_ISLANDS ? VOYAGE_HOME : VOYAGE_AT_SEA;
    return takings;
}

void voyage_lose(VoyageLog *log)
{
    log->stage = VOYAGE_LOST;
    log->supplies.hearts = 0;
    log->supplies.doubloons = 0;
    log->has_wager = false;
    log->has_run = false;
}

int voyage_score(const VoyageLog *log)
{
    int score = 0;
    for (int i = 0; i < log->won; i++) {
        score += log->legs[i].points;
    }
    if (log->stage == VOYAGE_HOME) {
        score += POINTS_PER_DOUBLOON * log->supplies.doubloons;
        score += POINTS_PER_HEART * log->supplies.hearts;
    }
    return score;
}

Phrase voyage_key(int number, int crew)
{
    return records_crew_key(phrase_format("voyages/%0*d", VOYAGE_DIGITS, number), crew);
}

Phrase voyage_best_key(int crew)
{
    return records_crew_key(phrase_format("voyages/best"), crew);
}

void voyage_keep(Profile *profile)
{
    const VoyageLog *log = &profile->voyage;
    if (!voyage_is_under_way(log) && !log->is_unfair) {
        Record record = {.is_done = log->stage == VOYAGE_HOME, .score = voyage_score(log)};
        save_improve(&profile->save, voyage_key(log->number, log->crew).text, record);
        save_improve(&profile->save, voyage_best_key(log->crew).text, record);
    }
    profile_keep_voyage(profile);
}
