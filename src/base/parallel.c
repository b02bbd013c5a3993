// The caller never waits for a thread to arrive, but only for items that one has begun. So on a
// busy machine, where the others seldom get a turn, it simply does the work itself.
#include "squall/base/parallel.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "squall/base/fixed.h"
#include "squall/base/memory.h"
#include "squall/system/system.h"

// How long a thread with nothing to do stays awake. Being woken takes a good part of this.
static const Nanoseconds wakefulness = MILLISECONDS(1) / 5;

struct ThreadPool {
    SystemThread *others[MAX_THREADS];
    int other_count, most_others;
    atomic_int last_worker;
    SystemSemaphore *has_work, *is_done;
    atomic_int sleepers; // on `has_work`, for whom nobody has posted yet
    atomic_bool is_closing;

    // The round. Only one who holds an item of it may read the first three.
    ParallelWork *work;
    void *context;
    int count;
    atomic_int untaken;
    atomic_int unfinished; // with one more for the caller, until it has gone to sleep
};

// Takes one off a count that is above 0. Returns what it was.
static int take_one(atomic_int *count)
{
    int before = *count;
    while (before > 0 && !atomic_compare_exchange_weak(count, &before, before - 1)) {
    }
    return before;
}

static void take_items(ThreadPool *pool, int worker)
{
    for (int left = take_one(&pool->untaken); left > 0; left = take_one(&pool->untaken)) {
        pool->work(pool->context, pool->count - left, worker);
        if (--pool->unfinished == 0) {
            system_semaphore_post(pool->is_done);
        }
    }
}

static void wake(ThreadPool *pool, int count)
{
    for (int i = 0; i < count && take_one(&pool->sleepers) > 0; i++) {
        system_semaphore_post(pool->has_work);
    }
}

static bool is_wanted(const ThreadPool *pool)
{
    return pool->untaken > 0 || pool->is_closing;
}

static void wait_until_wanted(ThreadPool *pool)
{
    for (Nanoseconds end = system_now() + wakefulness; system_now() < end; system_thread_yield()) {
        if (is_wanted(pool)) {
            return;
        }
    }
    pool->sleepers++;
    wake(pool, is_wanted(pool)); // the call may have come just before it was counted
    system_semaphore_wait(pool->has_work);
}

static void serve(void *argument)
{
    ThreadPool *pool = argument;
    int worker = ++pool->last_worker;
    while (!pool->is_closing) {
        take_items(pool, worker);
        wait_until_wanted(pool);
    }
}

ThreadPool *thread_pool_create(int threads)
{
    ThreadPool *pool = memory_allocate(1, sizeof(ThreadPool));
    if (threads > 1) {
        pool->has_work = system_semaphore_create();
        pool->is_done = system_semaphore_create();
        pool->most_others = pool->has_work && pool->is_done ? int_min(threads, MAX_THREADS) - 1 : 0;
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool)
{
    if (!pool) {
        return;
    }
    pool->is_closing = true;
    wake(pool, pool->other_count);
    for (int i = 0; i < pool->other_count; i++) {
        system_thread_join(pool->others[i]);
    }
    system_semaphore_destroy(pool->has_work);
    system_semaphore_destroy(pool->is_done);
    free(pool);
}

static void start_others(ThreadPool *pool, int wanted)
{
    while (pool->other_count < int_min(wanted, pool->most_others)) {
        pool->others[pool->other_count] = system_thread_start(serve, pool);
        if (pool->others[pool->other_count]) {
            pool->other_count++;
        } else {
            pool->most_others = pool->other_count;
        }
    }
}

// It does not yield, since on a busy machine that would cost it far more than the wait.
static void wait_until_done(ThreadPool *pool)
{
    if (pool->unfinished > 1) {
        Nanoseconds end = system_now() + wakefulness;
        while (pool->unfinished > 1 && system_now() < end) {
        }
    }
    if (--pool->unfinished > 0) {
        system_semaphore_wait(pool->is_done);
    }
}

void thread_pool_run(ThreadPool *pool, int count, ParallelWork *work, void *context)
{
    if (count == 1) {
        work(context, 0, 0);
        return;
    }
    pool->work = work;
    pool->context = context;
    pool->count = count;
    pool->unfinished = count + 1;
    pool->untaken = count;
    wake(pool, count - 1);
    start_others(pool, count - 1);
    take_items(pool, 0);
    wait_until_done(pool);
}

void parallel_for(int count, int threads, ParallelWork *work, void *context)
{
    ThreadPool *pool = thread_pool_create(threads);
    thread_pool_run(pool, count, work, context);
    thread_pool_destroy(pool);
}
