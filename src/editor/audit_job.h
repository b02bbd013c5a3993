// The audit of the open level, which runs on a thread of its own, or in a twin, so that editing
// goes on.
#pragma once

#include <stdatomic.h>

#include "squall/platform/host.h"
#include "squall/search/audit.h"
#include "workspace.h"

typedef enum {
    AUDIT_JOB_NONE,
    AUDIT_JOB_RUNNING,
    AUDIT_JOB_DONE,
} AuditJobState;

// A zeroed AuditJob is none. It must not move while it runs.
typedef struct {
    AuditJobState state;
    long version; // of the workspace, when it began
    Audit result; // belongs to the thread until the job is done

    SystemThread *thread;
    HostTwin twin;
    Level *level; // the thread's own, like the proofs
    Replay *proofs;
    int proof_count;
    atomic_bool is_cancelled, is_over;
    atomic_int percent;
    _Atomic(const char *) task;
} AuditJob;

// In place of any earlier one. Shows why not if the game would refuse the level.
void audit_job_start(AuditJob *job, Workspace *work);

// Call it in every frame. Announces the result, and forgets one that is of another level.
void audit_job_update(AuditJob *job, Workspace *work);

// Cancels it, and forgets its result.
void audit_job_stop(AuditJob *job);

// Whether the level has been edited since it began. Its marks stay, to be worked through.
bool audit_job_is_outdated(const AuditJob *job, const Workspace *work);
