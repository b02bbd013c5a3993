#include "audit_job.h"

#include <stdlib.h>

#include "squall/base/language.h"
#include "squall/edit/storage.h"
#include "squall/search/proofs.h"

static bool note_progress(void *context, AuditProgress progress)
{
    AuditJob *job = context;
    atomic_store(&job->percent, progress.percent);
    atomic_store(&job->task, progress.task);
    return !atomic_load(&job->is_cancelled);
}

static void run_with(AuditJob *job, bool (*on_progress)(void *context, AuditProgress progress))
{
    AuditOptions options = audit_defaults();
    options.proofs = job->proofs;
    options.proof_count = job->proof_count;
    options.on_progress = on_progress;
    options.context = job;
    audit_level(&job->result, job->level, options);
    atomic_store(&job->is_over, true);
}

static void run(void *context)
{
    run_with(context, note_progress);
}

// What a twin sends. After the last, each of the result's lists follows as a message of its own.
typedef struct {
    AuditProgress progress;
    bool is_last;
    Audit result;
} AuditMessage;

static bool send_progress(void *context, AuditProgress progress)
{
    const AuditJob *job = context;
    if (progress.percent != atomic_load(&job->percent) ||
        progress.task != atomic_load(&job->task)) {
        host_twin_send(&(AuditMessage){.progress = progress}, sizeof(AuditMessage));
        host_twin_flush();
    }
    return note_progress(context, progress);
}

static void run_in_twin(void *context)
{
    AuditJob *job = context;
    run_with(job, send_progress);
    const Audit *result = &job->result;
    host_twin_send(&(AuditMessage){.is_last = true, .result = *result}, sizeof(AuditMessage));
    host_twin_send(result->findings, (size_t)result->finding_count * sizeof(Finding));
    host_twin_send(result->route, (size_t)result->route_count * sizeof(Vec));
    host_twin_send(result->mishaps, (size_t)result->mishap_count * sizeof(Mishap));
    host_twin_send(result->waits, (size_t)result->wait_count * sizeof(Wait));
    host_twin_send(result->timings, (size_t)result->timing_count * sizeof(Timing));
}

static void take_result(AuditJob *job, Audit result)
{
    result.findings = host_twin_receive(job->twin);
    result.route = host_twin_receive(job->twin);
    result.mishaps = host_twin_receive(job->twin);
    result.waits = host_twin_receive(job->twin);
    result.timings = host_twin_receive(job->twin);
    job->result = result;
    atomic_store(&job->is_over, true);
}

static void hear_twin(AuditJob *job)
{
    for (AuditMessage *message; (message = host_twin_receive(job->twin)) != NULL; free(message)) {
        if (message->is_last) {
            take_result(job, message->result);
        } else {
            note_progress(job, message->progress);
        }
    }
}

static void wait_for_thread(AuditJob *job)
{
    host_twin_stop(job->twin);
    job->twin = 0;
    system_thread_join(job->thread);
    level_destroy(job->level);
    job->thread = NULL;
    job->level = NULL;
    proofs_free(job->proofs, job->proof_count);
    job->proofs = NULL;
    job->proof_count = 0;
}

void audit_job_stop(AuditJob *job)
{
    atomic_store(&job->is_cancelled, true);
    wait_for_thread(job);
    audit_free(&job->result);
    job->state = AUDIT_JOB_NONE;
}

void audit_job_start(AuditJob *job, Workspace *work)
{
    audit_job_stop(job);
    job->level = workspace_build_level(work);
    if (!job->level) {
        return;
    }
    job->proofs = proofs_load_beside(job->level, storage_origin(work->document), &job->proof_count);
    job->state = AUDIT_JOB_RUNNING;
    job->version = workspace_version(work);
    atomic_store(&job->is_cancelled, false);
    atomic_store(&job->is_over, false);
    note_progress(job, (AuditProgress){"starting", 0});
    job->thread = system_thread_start(run, job);
    job->twin = job->thread ? 0 : host_twin_start(run_in_twin, job);
    if (!job->thread && !job->twin) {
        run(job);
    }
}

void audit_job_update(AuditJob *job, Workspace *work)
{
    if (job->state != AUDIT_JOB_NONE && job->version < work->past_versions) {
        audit_job_stop(job);
    }
    if (job->state != AUDIT_JOB_RUNNING) {
        return;
    }
    app_wake(work->app);
    hear_twin(job);
    if (host_twin_has_failed(job->twin)) {
        audit_job_stop(job);
        messages_notify(&work->app->messages, "The browser has stopped the audit.");
    }
    if (!atomic_load(&job->is_over)) {
        return;
    }
    wait_for_thread(job);
    job->state = AUDIT_JOB_DONE;
    const Audit *audit = &job->result;
    for (int i = 0; i < audit->finding_count; i++) {
        messages_print(&work->app->messages, "%d. %s", i + 1, audit->findings[i].text);
    }
    messages_notify(&work->app->messages,
                    tr_plural("The audit is done, with %d finding",
                              "The audit is done, with %d findings", audit->finding_count),
                    audit->finding_count);
}

bool audit_job_is_outdated(const AuditJob *job, const Workspace *work)
{
    return job->state != AUDIT_JOB_NONE && job->version != workspace_version(work);
}
