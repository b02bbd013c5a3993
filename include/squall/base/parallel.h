// Work that is shared among threads.
#pragma once

enum {
    MAX_THREADS = 16
};

// `worker` is below the number of threads, and no two calls at one time have the same. The caller's
// thread is worker 0.
typedef void ParallelWork(void *context, int item, int worker);

// Threads that stay between one round of work and the next, so that a round is worth sharing even
// if it takes only tens of microseconds. They sleep when none comes.
typedef struct ThreadPool ThreadPool;

// `threads` counts the caller's. The others are started when there is first work for them, and the
// caller makes up for any that cannot be had.
ThreadPool *thread_pool_create(int threads);

// NULL is allowed.
void thread_pool_destroy(ThreadPool *pool);

// Does items 0 to `count` - 1, beginning them in that order, and returns when all are done. Only
// one thread at a time may call it.
void thread_pool_run(ThreadPool *pool, int count, ParallelWork *work, void *context);

// One round, in a pool of its own.
void parallel_for(int count, int threads, ParallelWork *work, void *context);
