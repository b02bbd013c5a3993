// Each question has a thread of its own.
#include "squall/platform/worker.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "squall/base/memory.h"
#include "squall/system/system.h"

struct Worker {
    const WorkerType *type;
    bool is_busy;
    SystemThread *thread;
    atomic_bool is_called_off, has_ended;
    atomic_int percent;
    _Atomic(const char *) task;

    // The thread has these to itself until it has ended.
    Errand errand;
    bool has_answer;
    Error error;
};

bool errand_is_called_off(const Errand *errand)
{
    return errand->worker->is_called_off;
}

void errand_report(Errand *errand, WorkerProgress progress)
{
    errand->worker->percent = progress.percent;
    errand->worker->task = progress.task;
}

Worker *worker_create(const WorkerType *type, const Paths *paths)
{
    Worker *worker = memory_allocate(1, sizeof *worker);
    worker->type = type;
    worker->errand = (Errand){worker, paths, .state = memory_allocate(1, type->state_size + 1)};
    return worker;
}

void worker_destroy(Worker *worker)
{
    if (!worker) {
        return;
    }
    worker_call_off(worker);
    system_thread_join(worker->thread);
    if (worker->type->release) {
        worker->type->release(worker->errand.state);
    }
    parcel_free(&worker->errand.answer);
    free(worker->errand.state);
    free(worker);
}

static void work(void *context)
{
    Worker *worker = context;
    worker->has_answer = worker->type->answer(&worker->errand, &worker->error);
    parcel_free(&worker->errand.question);
    worker->has_ended = true;
}

void worker_ask(Worker *worker, Parcel question)
{
    assert(!worker->is_busy);
    worker->errand.question = question;
    worker->is_busy = true;
    worker->is_called_off = false;
    worker->has_ended = false;
    worker->thread = system_thread_start(work, worker);
    if (!worker->thread) {
        work(worker);
    }
}

WorkerStatus worker_collect(Worker *worker, Parcel *answer, Error *error)
{
    if (!worker->is_busy || !worker->has_ended) {
        return worker->is_busy ? WORKER_BUSY : WORKER_IDLE;
    }
    system_thread_join(worker->thread);
    worker->thread = NULL;
    worker->is_busy = false;
    if (!worker->has_answer) {
        parcel_free(&worker->errand.answer);
        *error = worker->error;
        return WORKER_FAILED;
    }
    *answer = worker->errand.answer;
    worker->errand.answer = (Parcel){0};
    return WORKER_ANSWERED;
}

void worker_call_off(Worker *worker)
{
    worker->is_called_off = true;
}

WorkerProgress worker_progress(const Worker *worker)
{
    return (WorkerProgress){worker->percent, worker->task};
}
