// Play-tests a level. It looks for faults in the level's design, which are its findings, and plays
// a winning route as a fallible player would. A search that fails means "not found", never
// "impossible". The result depends only on the level and the options. docs/audit.md says more.
//
//     Audit audit;
//     if (audit_level(&audit, level, audit_defaults())) { read it }
//     audit_free(&audit);
//
// It only reads the level, so it may run on a thread of its own. Places are in the level's units.
#pragma once

#include "squall/formats/replay.h"

enum {
    AUDIT_NODES = 100000, // for the longest search, by default
    AUDIT_RUNS = 20,      // by the fallible player
    SLACK_LIMIT = 12,     // ticks early, and ticks late, beyond which a timing is not tried
    TIGHT_WINDOW = 8,     // ticks; a timing with a smaller window is tight
    MISHAP_TRAIL = 60,    // ticks
    FINDING_TEXT_SIZE = 512,
};

typedef enum {
    FINDING_UNPROVED,          // no way was found from the start
    FINDING_STRANDED,          // or from a checkpoint
    FINDING_DEADLY_CHECKPOINT, // or start: it harms a hero who has only just appeared there
    FINDING_SELF_TRIGGERED,    // a switch turns on for good with no player
    FINDING_NOT_NEEDED,        // the level is won without a move that it says it needs
    FINDING_TOOTHLESS,         // a route that pays no heed to the watchers wins unhurt
} FindingKind;

typedef struct {
    FindingKind kind;
    int id; // of the object that it is about, or 0
    Vec place;
    char text[FINDING_TEXT_SIZE];
} Finding;

typedef enum {
    MISHAP_HURT,
    MISHAP_DEATH,
    MISHAP_LOST, // he came to no harm, but did not get back to the route
} MishapKind;

// A place where things went wrong for the fallible player.
typedef struct {
    MishapKind kind;
    Vec place;
    int runs;                // in how many of the AUDIT_RUNS
    const char *cause;       // a word such as "spikes" or "crab", or ""; never freed
    Vec trail[MISHAP_TRAIL]; // his feet on the ticks that led to it, the first time
    int trail_count;
} Mishap;

typedef enum {
    WAIT_STANDING,
    WAIT_HIDING,
    WAIT_PUSHING,
} WaitKind;

typedef struct {
    WaitKind kind;
    Vec place;
    int tick, ticks; // when it begins, and how long it lasts
} Wait;

typedef enum {
    TIMING_JUMP,
    TIMING_HOOK,
    TIMING_RELEASE, // of a rope
} TimingKind;

// A press or release on the route, and how far off it may be and still get him back there.
typedef struct {
    TimingKind kind;
    Vec place;
    int tick;
    int early, late; // ticks of slack, each up to SLACK_LIMIT
} Timing;

// A zeroed Audit is empty. Each list but the findings is in the order of the route.
typedef struct {
    Finding *findings;
    int finding_count;

    bool is_proved; // if not, the route is the best that was found, and the lists below are empty
    Vec *route;     // the hero's feet at each tick from 0
    int route_count;

    Mishap *mishaps;
    int mishap_count;
    int unhurt_runs; // of the AUDIT_RUNS
    Wait *waits;
    int wait_count;
    Timing *timings;
    int timing_count;
} Audit;

typedef struct {
    const char *task; // such as "looking for a way from the start"; never freed
    int percent;      // of the whole audit, roughly; it never falls
} AuditProgress;

typedef struct {
    Variables variables;
    int64_t max_nodes; // for the longest search; the others get a share of it
    uint64_t seed;     // of the fallible player's slips
    int threads;       // as in SolverOptions

    // Borrowed runs, from the start or from checkpoints, that save a search if they still win.
    const Replay *proofs;
    int proof_count;

    // Called every few milliseconds, on the auditing thread, unless NULL. False cancels the audit.
    bool (*on_progress)(void *context, AuditProgress progress);
    void *context;
} AuditOptions;

AuditOptions audit_defaults(void);

// Returns false if it was cancelled, leaving `audit` empty.
bool audit_level(Audit *audit, const Level *level, AuditOptions options);

// Leaves it empty.
void audit_free(Audit *audit);

// The number of ticks on which it may be made.
static inline int timing_window(const Timing *timing)
{
    return timing->early + 1 + timing->late;
}

static inline bool timing_is_tight(const Timing *timing)
{
    return timing_window(timing) < TIGHT_WINDOW;
}

// Their names in reports, such as "deadly_checkpoint", "death", "hiding" and "hook".
const char *finding_name(FindingKind kind);
const char *mishap_name(MishapKind kind);
const char *wait_name(WaitKind kind);
const char *timing_name(TimingKind kind);

// The share of the route that is spent waiting.
int audit_waiting_percent(const Audit *audit);

// The route's length, waits, timings and mishaps, in a sentence or two.
Phrase audit_summary(const Audit *audit);

// The whole audit, as lines for a person or as one line of JSON. Release each with free().
char *audit_print(const Audit *audit);
char *audit_print_json(const Audit *audit);
