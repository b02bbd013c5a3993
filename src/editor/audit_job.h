// The audit of the open level, which a worker does while editing goes on.
#pragma once

#include "squall/platform/worker.h"
#include "squall/search/audit.h"
#include "workspace.h"

typedef enum {
    AUDIT_JOB_NONE,
    AUDIT_JOB_RUNNING,
    AUDIT_JOB_DONE,
} AuditJobState;

// A zeroed AuditJob is none.
typedef struct {
    AuditJobState state;
    long version;   // of the workspace, when it began
    Worker *worker; // while it runs
    AuditProgress progress;
    Audit result;
} AuditJob;

// In place of any earlier one. Shows why not if the game would refuse the level.
void audit_job_start(AuditJob *job, Workspace *work);

// Call it in every frame. Announces the result, and forgets one that is of another level.
void audit_job_update(AuditJob *job, Workspace *work);

// Cancels it, and forgets its result.
void audit_job_stop(AuditJob *job);

// Whether the level has been edited since it began. Its marks stay, to be worked through.
bool audit_job_is_outdated(const AuditJob *job, const Workspace *work);
