#include "audit_job.h"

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

static void run(void *context)
{
    AuditJob *job = context;
    AuditOptions options = audit_defaults();
    options.proofs = job->proofs;
    options.proof_count = job->proof_count;
    options.on_progress = note_progress;
    options.context = job;
    audit_level(&job->result, job->level, options);
    atomic_store(&job->is_over, true);
}

static void wait_for_thread(AuditJob *job)
{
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
    if (!job->thread) {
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
