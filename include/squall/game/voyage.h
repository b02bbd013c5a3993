// The rules of a voyage: which islands are on offer, what they pay, what the trader asks, and the
// score. All of it follows from the log. docs/voyage.md gives the figures.
#pragma once

#include "squall/formats/voyage_log.h"
#include "squall/game/records.h"
#include "squall/search/generator.h"

// What can be won on an island, or bought.
typedef enum {
    GOODS_STEW,        // hearts back
    GOODS_STOUT_HEART, // room for more hearts, and filled
    GOODS_POWDER,      // shots
    GOODS_WAGER,       // the next island's points are doubled if he is not hurt there
    GOODS_NEW_CHARTS,  // two other islands
    GOODS_CHEST,       // doubloons
    GOODS_IDOL,        // points
    GOODS_COUNT,
} Goods;

enum {
    TRADED_GOODS = GOODS_CHEST, // how many of them, from the first
    POINTS_PER_DOUBLOON = 10,   // that is brought home
    POINTS_PER_HEART = 200,     // likewise
};

typedef struct {
    Goods goods;
    int amount;
} Lot;

typedef struct {
    Recipe recipe;
    Lot prize;
    int points; // for winning it at all
} IslandOffer;

// What came of an island that was won.
typedef struct {
    Record run;
    Supplies left; // its doubloons are ignored
    int par;       // ticks
    bool was_hurt;
} Outing;

// The points for that.
typedef struct {
    int island, gems, unseen, speed, idol, wager;
    int total;
} Takings;

// The local date, as YYYYMMDD.
int voyage_today(void);

VoyageLog voyage_begin(int number);

static inline bool voyage_is_under_way(const VoyageLog *log)
{
    return log->stage == VOYAGE_AT_SEA || log->stage == VOYAGE_ASHORE;
}

// `course` is not COURSE_NONE. It is the same for everyone who sails that number.
IslandOffer voyage_offer(const VoyageLog *log, int leg, VoyageCourse course);

// At sea: what the trader gives, and asks, for one of the TRADED_GOODS.
Lot voyage_stock(Goods goods);
int voyage_price(const VoyageLog *log, Goods goods);
bool voyage_is_bargain(const VoyageLog *log, Goods goods);
bool voyage_has_use_for(const VoyageLog *log, Goods goods);

// Returns false, changing nothing, if he has no use for it or cannot pay.
bool voyage_buy(VoyageLog *log, Goods goods);

// From sea to shore, and back to sea or else home.
void voyage_land(VoyageLog *log, VoyageCourse course);
Takings voyage_win_island(VoyageLog *log, Outing outing);

// The purse goes down with the ship.
void voyage_lose(VoyageLog *log);

int voyage_score(const VoyageLog *log);

// The keys of the best scores with a crew of this size: on one number, and on any.
Phrase voyage_key(int number, int crew);
Phrase voyage_best_key(int crew);

// Writes the profile's log, and its score if the voyage is over.
void voyage_keep(Profile *profile);
