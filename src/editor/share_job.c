#include "share_job.h"

#include "squall/catalog/packs.h"
#include "squall/edit/storage.h"
#include "squall/formats/map_level.h"
#include "squall/formats/parcels.h"

static const Nanoseconds burst_time = MILLISECONDS(100);

// The worker's side. Only the first question holds anything.
typedef struct {
    Packer *packer;
    char level_path[FILE_PATH_SIZE]; // of the open one
} Sharer;

static void begin(Sharer *sharer, Errand *errand)
{
    PackerOptions options = {.seconds = PACKER_SEARCH_SECONDS, .keeps_proofs = true};
    options.source = parcel_take_text(&errand->question);
    options.output = parcel_take_text(&errand->question);
    PARCEL_TAKE(&errand->question, options.allows_unproved);
    text_copy(sharer->level_path, FILE_PATH_SIZE, parcel_take_text(&errand->question));
    sharer->packer = packer_create(errand->paths, options);
}

// The packer may have found it just now. It is empty if there is none.
static void put_proof(Parcel *answer, const char *level_path)
{
    Error has_none;
    Level *level = map_load_level(level_path, NULL, &has_none);
    Replay proof = {0};
    wins_read_proof(level, level_path, &proof);
    parcel_put_replay(answer, &proof);
    replay_free(&proof);
    level_destroy(level);
}

static bool work_on(Errand *errand, Error *error)
{
    (void)error;
    Sharer *sharer = errand->state;
    if (!sharer->packer) {
        begin(sharer, errand);
    }
    Nanoseconds end = system_now() + burst_time;
    PackerStatus status = PACKER_WORKING;
    while (status == PACKER_WORKING && !errand_is_called_off(errand) && system_now() < end) {
        status = packer_step(sharer->packer);
    }
    PackerProgress progress = packer_progress(sharer->packer);
    ShareNews news = {.status = status,
                      .percent = progress.percent,
                      .level = phrase_format("%s", progress.level),
                      .level_count = progress.level_count,
                      .proved_count = progress.proved_count,
                      .size = progress.size,
                      .notices = *progress.notices,
                      .error = *progress.error};
    PARCEL_PUT(&errand->answer, news);
    if (status != PACKER_WORKING) {
        put_proof(&errand->answer, sharer->level_path);
    }
    return true;
}

static void release(void *state)
{
    const Sharer *sharer = state;
    packer_destroy(sharer->packer);
}

bool share_job_plan(ShareJob *job, const Workspace *work, const char *output, Error *error)
{
    const char *path = storage_path(work->document);
    char name[LEVEL_NAME_SIZE];
    Pack *pack = packs_of_level(path, error);
    if (!pack && error->text[0]) {
        return false;
    }
    text_copy(job->source, FILE_PATH_SIZE, pack ? pack->folder : path);
    Phrase usual =
        phrase_format("shared/%s" PACK_ENDING, pack ? pack->id : levels_name(path, name));
    pack_destroy(pack);
    path_join(job->output, work->app->paths.user, usual.text);
    if (output) {
        path_absolute(job->output, output);
    }
    return file_make_folders_for(job->output, error);
}

void share_job_start(ShareJob *job, Workspace *work, bool allows_unproved)
{
    static const WorkerType type = {sizeof(Sharer), work_on, release};
    Parcel question = {0};
    parcel_put_text(&question, job->source);
    parcel_put_text(&question, job->output);
    PARCEL_PUT(&question, allows_unproved);
    parcel_put_text(&question, storage_path(work->document));
    job->news = (ShareNews){.status = PACKER_WORKING};
    job->worker = worker_create(&type, &work->app->paths);
    worker_ask(job->worker, question);
}

static void finish(ShareJob *job, Workspace *work, Parcel *answer)
{
    const ShareNews *news = &job->news;
    for (int i = 0; i < news->notices.count; i++) {
        messages_print_as(&work->app->messages, LINE_WARNING, news->notices.items[i].text);
    }
    if (news->status == PACKER_DONE) {
        messages_print(&work->app->messages, "Shared %s", job->output);
    }
    Replay proof = {0};
    parcel_take_replay(answer, &proof);
    if (proof.won) {
        wins_take(&work->wins, &proof);
    }
    share_job_stop(job);
}

void share_job_update(ShareJob *job, Workspace *work)
{
    Parcel answer;
    WorkerStatus status = worker_collect(job->worker, &answer, &job->news.error);
    if (status == WORKER_FAILED) {
        job->news.status = PACKER_FAILED;
        share_job_stop(job);
    }
    if (status != WORKER_ANSWERED) {
        return;
    }
    PARCEL_TAKE(&answer, job->news);
    if (job->news.status == PACKER_WORKING) {
        worker_ask(job->worker, (Parcel){0});
    } else {
        finish(job, work, &answer);
    }
    parcel_free(&answer);
}

void share_job_stop(ShareJob *job)
{
    worker_destroy(job->worker);
    job->worker = NULL;
}
