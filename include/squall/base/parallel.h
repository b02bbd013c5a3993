// Work that is shared among threads.
#pragma once

enum {
    MAX_THREADS = 16
};

// `worker` is below the number of threads, and no two calls at one time have the same.
typedef void ParallelWork(void *context, int item, int worker);

// Does items 0 to `count` - 1 in any order, on up to `threads` threads of which the caller's is
// one, and returns when all are done. A thread takes tens of microseconds to start, so each should
// have much more than that to do.
void parallel_for(int count, int threads, ParallelWork *work, void *context);
