// Each worker has a twin: another copy of the program, which ports/web/site/twins.js runs. So there
// is a Worker at both ends.
#include "squall/platform/worker.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"
#include "squall/base/text.h"
#include "squall/platform/languages.h"

// The twin calls this with each question, and with NULL at the end. It gives it what it last
// returned, and at first NULL.
typedef Worker *TwinServer(Worker *worker, char *bytes, int size);

// In ports/web/imports.js. Bytes that arrive are to be released with free().
int twin_open(TwinServer *serve);
void twin_close(int twin);
void twin_ask(int twin, const char *bytes, int size);
char *twin_receive(int twin, int *size); // NULL if nothing has come
bool twin_has_failed(int twin);
void twin_reply(const char *bytes, int size);

struct Worker {
    const WorkerType *type;
    Paths paths;
    WorkerProgress progress;

    // At the page's end.
    int twin; // 0 for none
    bool is_busy;

    // At the twin's.
    void *state;
};

// What goes before a question, and before all that comes back.
typedef struct {
    const WorkerType *type;
    Paths paths;
    char language[LANGUAGE_CODE_SIZE];
} QuestionHead;

typedef struct {
    WorkerStatus status;
    WorkerProgress progress;
    Error error;
} ReplyHead;

static Parcel join(const void *head, size_t size, const Parcel *body)
{
    Parcel whole = {0};
    parcel_put(&whole, head, size);
    parcel_put(&whole, body->bytes, (size_t)body->size);
    return whole;
}

static void reply(const ReplyHead *head, const Parcel *body)
{
    Parcel whole = join(head, sizeof *head, body);
    twin_reply(whole.bytes, whole.size);
    parcel_free(&whole);
}

bool errand_is_called_off(const Errand *errand)
{
    (void)errand;
    return false;
}

void errand_report(Errand *errand, WorkerProgress progress)
{
    WorkerProgress *last = &errand->worker->progress;
    if (progress.percent != last->percent || progress.task != last->task) {
        *last = progress;
        reply(&(ReplyHead){WORKER_BUSY, .progress = progress}, &(Parcel){0});
    }
}

Worker *worker_create(const WorkerType *type, const Paths *paths)
{
    Worker *worker = memory_allocate(1, sizeof *worker);
    worker->type = type;
    worker->paths = *paths;
    return worker;
}

void worker_destroy(Worker *worker)
{
    if (!worker) {
        return;
    }
    if (worker->state && worker->type->release) {
        worker->type->release(worker->state);
    }
    twin_close(worker->twin);
    free(worker->state);
    free(worker);
}

static Worker *serve(Worker *worker, char *bytes, int size)
{
    if (!bytes) {
        worker_destroy(worker);
        return NULL;
    }
    Parcel question = {bytes, .size = size};
    QuestionHead asked;
    PARCEL_TAKE(&question, asked);
    if (strcmp(asked.language, language_code()) != 0) {
        languages_choose(&asked.paths, asked.language, NULL);
    }
    if (!worker) {
        worker = worker_create(asked.type, &asked.paths);
        worker->state = memory_allocate(1, asked.type->state_size + 1);
    }

    Errand errand = {worker, &worker->paths, worker->state, .question = question};
    ReplyHead head = {0};
    head.status = worker->type->answer(&errand, &head.error) ? WORKER_ANSWERED : WORKER_FAILED;
    head.progress = worker->progress;
    reply(&head, &errand.answer);
    parcel_free(&errand.question);
    parcel_free(&errand.answer);
    return worker;
}

void worker_ask(Worker *worker, Parcel question)
{
    assert(!worker->is_busy);
    QuestionHead head = {worker->type, .paths = worker->paths};
    text_copy(head.language, sizeof head.language, language_code());
    Parcel whole = join(&head, sizeof head, &question);
    worker->twin = worker->twin ? worker->twin : twin_open(serve);
    worker->is_busy = true;
    twin_ask(worker->twin, whole.bytes, whole.size);
    parcel_free(&whole);
    parcel_free(&question);
}

// Passes over reports of progress.
static WorkerStatus hear(Worker *worker, Parcel *answer, Error *error)
{
    Parcel message = {0};
    while ((message.bytes = twin_receive(worker->twin, &message.size)) != NULL) {
        ReplyHead head;
        PARCEL_TAKE(&message, head);
        worker->progress = head.progress;
        if (head.status == WORKER_ANSWERED) {
            *answer = message;
            return WORKER_ANSWERED;
        }
        parcel_free(&message);
        if (head.status == WORKER_FAILED) {
            *error = head.error;
            return WORKER_FAILED;
        }
    }
    return WORKER_BUSY;
}

WorkerStatus worker_collect(Worker *worker, Parcel *answer, Error *error)
{
    WorkerStatus status = worker->is_busy ? hear(worker, answer, error) : WORKER_IDLE;
    if (status == WORKER_BUSY && twin_has_failed(worker->twin)) {
        twin_close(worker->twin);
        worker->twin = 0;
        error_set(error, "The browser has stopped this work. It may have run out of memory.");
        status = WORKER_FAILED;
    }
    worker->is_busy = status == WORKER_BUSY;
    return status;
}

void worker_call_off(Worker *worker)
{
    (void)worker;
}

WorkerProgress worker_progress(const Worker *worker)
{
    return worker->progress;
}
