// Makes one .squall file of a pack's folder, or of a level. The same input gives the same bytes.
//
//     Packer *packer = packer_create(paths, options);
//     while (packer_step(packer) == PACKER_WORKING) { draw a frame, or give up }
//     packer_destroy(packer);
//
// The file is written by the last step, so to cancel is to stop. Any one thread may do the steps.
#pragma once

#include "squall/base/error.h"
#include "squall/platform/paths.h"

enum {
    PACKER_SEARCH_SECONDS = 60
};

typedef struct {
    const char *source; // a folder, a pack.json or a level
    const char *output;
    bool allows_unproved; // a level with no proof beside it then goes in without one
    double seconds;       // for the solver to find each missing proof in; 0 for no limit
    bool keeps_proofs;    // each that the solver finds is also kept beside its level
} PackerOptions;

typedef enum {
    PACKER_WORKING,
    PACKER_DONE,
    PACKER_UNPROVED, // it would have been done with `allows_unproved`
    PACKER_FAILED,
} PackerStatus;

typedef struct {
    int percent;
    const char *level; // the name of the one that is being proved, or ""
    int level_count, proved_count;
    int file_count;          // once it is done
    long size;               // the same, in bytes
    const Warnings *notices; // such as each file that was taken from outside the folder
    const Error *error;      // once it has failed
} PackerProgress;

typedef struct Packer Packer;

// Copies the options, and does no work yet.
Packer *packer_create(const Paths *paths, PackerOptions options);

// Reads one level, or searches for a few milliseconds, or writes the file.
PackerStatus packer_step(Packer *packer);

// What it points to is the packer's.
PackerProgress packer_progress(const Packer *packer);

// NULL is allowed.
void packer_destroy(Packer *packer);
