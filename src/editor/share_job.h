// A worker that writes the one file that a friend needs: of the open level's pack, or of the level
// alone. It proves what is unproved. The level must have been saved.
#pragma once

#include "squall/catalog/packer.h"
#include "squall/platform/worker.h"
#include "workspace.h"

// What the packer last said.
typedef struct {
    PackerStatus status;
    int percent;
    Phrase level; // the name of the one that is being proved, or ""
    int level_count, proved_count;
    long size;
    Warnings notices;
    Error error;
} ShareNews;

// A zeroed ShareJob is none.
typedef struct {
    char source[FILE_PATH_SIZE], output[FILE_PATH_SIZE];
    Worker *worker; // while it works
    ShareNews news;
} ShareJob;

// `output` may be NULL for the usual place, which is shared/ in the user folder.
bool share_job_plan(ShareJob *job, const Workspace *work, const char *output, Error *error);

// Of a job that is planned, and not working.
void share_job_start(ShareJob *job, Workspace *work, bool allows_unproved);

// Call it in every frame while it works. At the end it prints the notices, and where the file went.
void share_job_update(ShareJob *job, Workspace *work);

void share_job_stop(ShareJob *job);
