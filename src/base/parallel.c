#include "squall/base/parallel.h"

#include <stdatomic.h>

#include "squall/base/fixed.h"
#include "squall/system/system.h"

typedef struct {
    ParallelWork *work;
    void *context;
    int count;
    atomic_int next_item, next_worker;
} SharedWork;

static void take_items(void *argument)
{
    SharedWork *shared = argument;
    int worker = shared->next_worker++;
    for (int item = shared->next_item++; item < shared->count; item = shared->next_item++) {
        shared->work(shared->context, item, worker);
    }
}

void parallel_for(int count, int threads, ParallelWork *work, void *context)
{
    SharedWork shared = {.work = work, .context = context, .count = count};
    SystemThread *others[MAX_THREADS];
    int other_count = int_min(int_min(threads, MAX_THREADS), count) - 1;
    for (int i = 0; i < other_count; i++) {
        others[i] = system_thread_start(take_items, &shared);
    }
    take_items(&shared);
    for (int i = 0; i < other_count; i++) {
        system_thread_join(others[i]);
    }
}
