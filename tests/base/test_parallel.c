// Sharing work among threads.
#include <stdatomic.h>

#include "squall/base/parallel.h"
#include "squall/base/rng.h"
#include "squall/system/system.h"
#include "support/check.h"

enum {
    THREADS = 4,
    MOST_ITEMS = 12,
    PATIENCE = 20000, // naps, before an item gives up waiting for the others
};

typedef struct {
    int times_done[MOST_ITEMS]; // plain, so that a race checker judges the pool's ordering
    atomic_int is_busy[MAX_THREADS];
    atomic_int clashes;
    int slow_item;
} Tally;

static void count_item(void *context, int item, int worker)
{
    Tally *tally = context;
    tally->clashes += worker >= THREADS || tally->is_busy[worker]++ > 0;
    if (item == tally->slow_item) {
        system_sleep(MILLISECONDS(1));
    }
    tally->times_done[item]++;
    tally->is_busy[worker]--;
}

// The slow items outlast the others' wakefulness, and the caller's.
TEST(each_item_is_done_once_before_the_round_ends)
{
    Rng rng = {1};
    ThreadPool *pool = thread_pool_create(THREADS);
    for (int round = 0; round < 2000; round++) {
        int count = rng_range(&rng, 0, MOST_ITEMS);
        Tally tally = {.slow_item = rng_range(&rng, 0, 8 * MOST_ITEMS)};
        thread_pool_run(pool, count, count_item, &tally);
        for (int item = 0; item < MOST_ITEMS; item++) {
            assert_int_equal(tally.times_done[item], item < count);
        }
        assert_int_equal(tally.clashes, 0);
    }
    thread_pool_destroy(pool);
}

typedef struct {
    atomic_int arrived, met, finished;
} Meeting;

// The others leave last, so that the caller must sleep until they have.
static void meet(void *context, int item, int worker)
{
    (void)item;
    Meeting *meeting = context;
    meeting->arrived++;
    for (int nap = 0; nap < PATIENCE && meeting->arrived < THREADS; nap++) {
        system_sleep(MILLISECONDS(1));
    }
    meeting->met += meeting->arrived == THREADS;
    system_sleep(MILLISECONDS(worker == 0 ? 0 : 10));
    meeting->finished++;
}

TEST(threads_that_have_gone_to_sleep_all_come_back)
{
    ThreadPool *pool = thread_pool_create(THREADS);
    for (int round = 0; round < 3; round++) {
        Meeting meeting = {0};
        thread_pool_run(pool, THREADS, meet, &meeting);
        assert_int_equal(meeting.finished, THREADS);
        assert_int_equal(meeting.met, THREADS);
        system_sleep(MILLISECONDS(20));
    }
    thread_pool_destroy(pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_is_done_once_before_the_round_ends),
        cmocka_unit_test(threads_that_have_gone_to_sleep_all_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
