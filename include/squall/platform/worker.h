// Long work, out of the frames' way. A worker answers one question at a time, and keeps a state of
// its own between them. On a desktop it is a thread. In a page it is a second copy of the program,
// so it shares only the files and the language: all else goes in the parcels.
//
//     Worker *worker = worker_create(&type, paths);
//     worker_ask(worker, question);
//     while (worker_collect(worker, &answer, &error) == WORKER_BUSY) { draw a frame }
//     worker_destroy(worker);
#pragma once

#include "squall/base/parcel.h"
#include "squall/platform/paths.h"

typedef struct Worker Worker;

// One question, as the worker has it.
typedef struct {
    Worker *worker; // only for the two functions below
    const Paths *paths;
    void *state; // `state_size` bytes, zeroed before the first question
    Parcel question, answer;
} Errand;

typedef struct {
    int percent;
    const char *task; // a constant; NULL until the first report
} WorkerProgress;

// Whether to cut the work short. A page cannot say so, and stops a worker that outstays its use.
bool errand_is_called_off(const Errand *errand);

void errand_report(Errand *errand, WorkerProgress progress);

// It must be a constant. `release` may be NULL.
typedef struct {
    size_t state_size;
    bool (*answer)(Errand *errand, Error *error);
    void (*release)(void *state);
} WorkerType;

typedef enum {
    WORKER_IDLE, // it has no question
    WORKER_BUSY,
    WORKER_ANSWERED,
    WORKER_FAILED, // a browser may have stopped it, and then its state is zeroed
} WorkerStatus;

// Borrows `paths`.
Worker *worker_create(const WorkerType *type, const Paths *paths);

// Calls off any question, and on a desktop waits for that. NULL is allowed.
void worker_destroy(Worker *worker);

// Takes over the question. The worker must be idle.
void worker_ask(Worker *worker, Parcel question);

// Gives each answer or failure once, after which it is idle. The caller frees an answer.
WorkerStatus worker_collect(Worker *worker, Parcel *answer, Error *error);

// Lets the present question be answered early. The answer must still be collected.
void worker_call_off(Worker *worker);

// The latest report, as of the last worker_collect or later.
WorkerProgress worker_progress(const Worker *worker);
