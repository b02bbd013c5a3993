// The search for a way to win the open level. It runs by itself after each edit, quietly, by
// mending the last route that won. Prove asks for a longer search from nothing, which shows its
// route.
#pragma once

#include "proof_job.h"
#include "workspace.h"

// A zeroed ProofSearch has not begun.
typedef struct {
    bool waits_to_be_asked; // the maker has turned the quiet search off

    // The rest is about one version of the workspace.
    long version;
    Nanoseconds edited_when;
    bool has_begun;
    bool is_asked;
    ProofJob *job; // NULL unless it is searching
    int percent;
    bool is_won;
    bool has_end; // the route is known to stop short,
    Vec end;      // with the hero's feet here
    Trail route;  // if it was asked for
} ProofSearch;

// Starts the search that Prove asks for, or stops it.
void proof_toggle(ProofSearch *proof, Workspace *work);

// Call it in every frame. An edit forgets the search, and another begins once any drag has ended.
void proof_update(ProofSearch *proof, Workspace *work, bool is_dragging);

// Whether a quiet search is to begin, when the maker leaves off for long enough.
bool proof_is_coming(const ProofSearch *proof, const Workspace *work);

// Forgets the search and its result.
void proof_stop(ProofSearch *proof);

static inline bool proof_is_asked_for(const ProofSearch *proof)
{
    return proof->job && proof->is_asked;
}
