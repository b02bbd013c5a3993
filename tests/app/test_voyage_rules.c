// What a voyage offers and pays, and its log.
#include <string.h>

#include "squall/game/voyage.h"
#include "support/scratch.h"

#define SAMPLE SOURCE_DIR "/tests/formats/saves/voyage-1.json"

static IslandOffer offer_of(const VoyageLog *log, int leg, int side)
{
    return voyage_offer(log, leg, side ? COURSE_BOLD : COURSE_SAFE);
}

static void assert_unlike(IslandOffer one, IslandOffer other)
{
    assert_string_not_equal(one.recipe.theme, other.recipe.theme);
    assert_int_not_equal(one.recipe.shape, other.recipe.shape);
    assert_true(one.recipe.seed != other.recipe.seed);
}

TEST(no_island_is_like_its_neighbours_and_the_bold_one_is_harder_and_pays_more)
{
    for (int number = VOYAGE_NUMBERS - 1; number > 0; number = number * 2 / 3) {
        VoyageLog log = voyage_begin(number);
        for (int leg = 0; leg < VOYAGE_ISLANDS; leg++) {
            IslandOffer first_charted = offer_of(&log, leg, 0);
            log.legs[leg].charts = 1 + (number + leg) % 3;
            IslandOffer safe = offer_of(&log, leg, 0);
            IslandOffer bold = offer_of(&log, leg, 1);
            assert_true(safe.recipe.seed != first_charted.recipe.seed);
            assert_unlike(safe, bold);
            assert_between(bold.recipe.difficulty, safe.recipe.difficulty + 1, DIFFICULTY_HARDEST);
            assert_true(bold.points > safe.points);
            for (int i = 0; leg > 0 && i < 4; i++) {
                assert_unlike(offer_of(&log, leg - 1, i / 2), offer_of(&log, leg, i % 2));
            }
        }
    }
}

static void buy(VoyageLog *log, Goods goods)
{
    int left = log->supplies.doubloons - voyage_price(log, goods);
    assert_true(voyage_buy(log, goods));
    assert_int_equal(log->supplies.doubloons, left);
}

TEST(the_trader_sells_only_what_he_can_use_and_pay_for)
{
    VoyageLog log = voyage_begin(1);
    log.supplies = (Supplies){4, 5, 8, 500};
    for (Goods goods = GOODS_STEW; goods <= GOODS_WAGER; goods++) {
        buy(&log, goods);
        assert_int_equal(voyage_has_use_for(&log, goods), goods == GOODS_STOUT_HEART);
    }
    assert_false(voyage_buy(&log, GOODS_WAGER));
    buy(&log, GOODS_NEW_CHARTS);
    assert_int_equal(log.legs[0].charts, 1);
    assert_int_equal(log.supplies.hearts, 6);
    assert_int_equal(log.supplies.max_hearts, 6);
    assert_int_equal(log.supplies.shots, HERO_MAX_SHOTS);

    log.supplies.doubloons = voyage_price(&log, GOODS_STOUT_HEART) - 1;
    assert_false(voyage_buy(&log, GOODS_STOUT_HEART));
    log.supplies.doubloons++;
    buy(&log, GOODS_STOUT_HEART);
}

TEST(a_wager_pays_double_only_if_he_is_unhurt)
{
    for (int was_hurt = 0; was_hurt < 2; was_hurt++) {
        VoyageLog log = voyage_begin(1);
        log.has_wager = true;
        voyage_land(&log, COURSE_SAFE);
        Outing outing = {{.ticks = 50 * TICKS_PER_SECOND, .gems = 2, .medals[MEDAL_UNSEEN] = true},
                         log.supplies,
                         60 * TICKS_PER_SECOND,
                         was_hurt};
        assert_int_equal(voyage_win_island(&log, outing).total,
                         (300 + 2 * 250 + 400 + 10 * 15) * (was_hurt ? 1 : 2));
        assert_false(log.has_wager);
    }
}

TEST(the_purse_and_the_hearts_score_only_if_they_are_brought_home)
{
    VoyageLog log = voyage_begin(1);
    int points = 0;
    int purse = log.supplies.doubloons;
    for (int leg = 0; leg < VOYAGE_ISLANDS; leg++) {
        VoyageLog lost = log;
        voyage_lose(&lost);
        assert_int_equal(voyage_score(&lost), points);

        IslandOffer offer = offer_of(&log, leg, 1);
        voyage_land(&log, COURSE_BOLD);
        voyage_win_island(&log, (Outing){.run.coins = 30, .left = {.hearts = 2, .shots = 1}});
        points += offer.points + (offer.prize.goods == GOODS_IDOL ? offer.prize.amount : 0);
        purse += 30 + (offer.prize.goods == GOODS_CHEST ? offer.prize.amount : 0);
        assert_int_equal(log.supplies.doubloons, purse);
        assert_int_equal(log.supplies.shots, 1);
    }
    assert_int_equal(log.stage, VOYAGE_HOME);
    assert_int_equal(voyage_score(&log), points + 10 * purse + 200 * 2);
}

SCRATCH_TEST(a_log_reads_back_as_it_was_written)
{
    scratch_copy(scratch, SAMPLE, "a/voyage.json");
    VoyageLog log = {0};
    Warnings notices = {0};
    Error error;
    for (int i = 0; i < 2; i++) {
        log = (VoyageLog){0};
        voyage_log_read(&log, scratch_path(scratch, i ? "b" : "a"), &notices);
        assert_int_equal(log.stage, VOYAGE_AT_SEA);
        assert_memory_equal(&log.supplies, &((Supplies){1, 6, 0, 42}), sizeof(Supplies));
        assert_memory_equal(log.legs, &((VoyageLeg){2, COURSE_BOLD, 1250}), sizeof(VoyageLeg));
        assert_true(log.number == 7 && log.won == 1 && log.has_wager);
        assert_true(voyage_log_write(&log, scratch_path(scratch, "b"), &notices, &error));
    }
    assert_int_equal(notices.count, 0);
}

SCRATCH_TEST(a_log_that_cannot_be_so_is_set_aside_with_its_cause)
{
    static const char *const faults[][3] = {
        {"\"at_sea\"", "\"adrift\"", "\"stage\" must be"},
        {"\"at_sea\"", "\"ashore\"", "leg 2 has been sailed"},
        {"\"won\": 1", "\"won\": 5", "\"stage\" must be home"},
        {"\"hearts\": 1", "\"hearts\": 7", "\"hearts\" must be"},
        {"\"hearts\": 1", "\"hearts\": 0", "\"hearts\" must be above 0"},
        {"\"bold\"", "\"west\"", "leg 1: \"course\" must be"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char *text = scratch_read(scratch, SAMPLE);
        memcpy(strstr(text, faults[i][0]), faults[i][1], strlen(faults[i][1]));
        scratch_write(scratch, "voyage.json", text);
        VoyageLog log = {0};
        Warnings notices = {0};
        voyage_log_read(&log, scratch->folder, &notices);
        assert_int_equal(log.stage, VOYAGE_NONE);
        assert_contains(notices.items[0].text, faults[i][2]);
        assert_string_equal(
            scratch_read(scratch, scratch_format(scratch, "voyage.damaged-%d.json", i + 1)), text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_island_is_like_its_neighbours_and_the_bold_one_is_harder_and_pays_more),
        cmocka_unit_test(the_trader_sells_only_what_he_can_use_and_pay_for),
        cmocka_unit_test(a_wager_pays_double_only_if_he_is_unhurt),
        cmocka_unit_test(the_purse_and_the_hearts_score_only_if_they_are_brought_home),
        scratch_unit_test(a_log_reads_back_as_it_was_written),
        scratch_unit_test(a_log_that_cannot_be_so_is_set_aside_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
