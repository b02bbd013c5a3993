#include "audit_job.h"

#include "squall/base/language.h"
#include "squall/edit/storage.h"
#include "squall/formats/parcels.h"
#include "squall/search/proofs.h"

static bool report(void *errand, AuditProgress progress)
{
    errand_report(errand, (WorkerProgress){progress.percent, progress.task});
    return !errand_is_called_off(errand);
}

static void put_audit(Parcel *parcel, const Audit *audit)
{
    PARCEL_PUT(parcel, *audit);
    parcel_put_items(parcel, audit->findings, audit->finding_count, sizeof(Finding));
    parcel_put_items(parcel, audit->route, audit->route_count, sizeof(Vec));
    parcel_put_items(parcel, audit->mishaps, audit->mishap_count, sizeof(Mishap));
    parcel_put_items(parcel, audit->waits, audit->wait_count, sizeof(Wait));
    parcel_put_items(parcel, audit->timings, audit->timing_count, sizeof(Timing));
}

static void take_audit(Parcel *parcel, Audit *audit)
{
    PARCEL_TAKE(parcel, *audit);
    audit->findings = parcel_take_items(parcel, audit->finding_count, sizeof(Finding));
    audit->route = parcel_take_items(parcel, audit->route_count, sizeof(Vec));
    audit->mishaps = parcel_take_items(parcel, audit->mishap_count, sizeof(Mishap));
    audit->waits = parcel_take_items(parcel, audit->wait_count, sizeof(Wait));
    audit->timings = parcel_take_items(parcel, audit->timing_count, sizeof(Timing));
}

static bool work_on(Errand *errand, Error *error)
{
    Level *level = parcel_take_level(&errand->question, error);
    if (!level) {
        return false;
    }
    AuditOptions options = audit_defaults();
    Replay *proofs =
        proofs_load_beside(level, parcel_take_text(&errand->question), &options.proof_count);
    options.proofs = proofs;
    options.on_progress = report;
    options.context = errand;
    Audit audit;
    audit_level(&audit, level, options);
    put_audit(&errand->answer, &audit);
    audit_free(&audit);
    proofs_free(proofs, options.proof_count);
    level_destroy(level);
    return true;
}

void audit_job_stop(AuditJob *job)
{
    worker_destroy(job->worker);
    audit_free(&job->result);
    *job = (AuditJob){0};
}

void audit_job_start(AuditJob *job, Workspace *work)
{
    static const WorkerType type = {.answer = work_on};
    audit_job_stop(job);
    if (!workspace_check_level(work)) {
        return;
    }
    *job = (AuditJob){AUDIT_JOB_RUNNING, workspace_version(work),
                      worker_create(&type, &work->app->paths), .progress.task = "starting"};
    Parcel question = {0};
    workspace_put_level(work, &question);
    parcel_put_text(&question, storage_origin(work->document));
    worker_ask(job->worker, question);
}

// Returns whether it has just been done.
static bool collect(AuditJob *job, Workspace *work)
{
    Parcel answer;
    Error error;
    WorkerStatus status = worker_collect(job->worker, &answer, &error);
    WorkerProgress progress = worker_progress(job->worker);
    if (progress.task) {
        job->progress = (AuditProgress){progress.task, progress.percent};
    }
    if (!workspace_check(work, status != WORKER_FAILED, &error)) {
        audit_job_stop(job);
    }
    if (status != WORKER_ANSWERED) {
        return false;
    }
    take_audit(&answer, &job->result);
    parcel_free(&answer);
    worker_destroy(job->worker);
    job->worker = NULL;
    job->state = AUDIT_JOB_DONE;
    return true;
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
    if (!collect(job, work)) {
        return;
    }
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
