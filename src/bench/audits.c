// How long the whole campaign takes to audit, with a level to each core.
#include <stdlib.h>

#include "squall/base/parallel.h"
#include "squall/bench/bench.h"
#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"
#include "squall/search/audit.h"
#include "squall/search/proofs.h"

typedef struct {
    Level *level;
    AuditOptions options;
    Replay *proofs;
    Nanoseconds wall_time;
    int findings;
} TimedAudit;

static void run_audit(void *context, int item, int worker)
{
    (void)worker;
    TimedAudit *timed = (TimedAudit *)context + item;
    Nanoseconds began = system_now();
    Audit audit;
    audit_level(&audit, timed->level, timed->options);
    timed->findings = audit.finding_count;
    audit_free(&audit);
    timed->wall_time = system_now() - began;
}

static bool load(TimedAudit *timed, const char *path, Error *error)
{
    timed->level = map_load_level(path, NULL, error);
    if (!timed->level) {
        return false;
    }
    timed->options = audit_defaults();
    timed->proofs = proofs_load_beside(timed->level, path, &timed->options.proof_count);
    timed->options.proofs = timed->proofs;
    return true;
}

static void time_audits(BenchReport *report, LevelList levels, TimedAudit *audits)
{
    Nanoseconds began = system_now();
    Nanoseconds processor_began = system_processor_time();
    parallel_for(levels.count, system_processor_count(), run_audit, audits);
    double wall_seconds = bench_milliseconds(system_now() - began) / 1000;
    double processor_seconds = bench_milliseconds(system_processor_time() - processor_began) / 1000;

    int findings = 0;
    for (int i = 0; i < levels.count; i++) {
        findings += audits[i].findings;
        bench_report(report, bench_milliseconds(audits[i].wall_time) / 1000, "s", "audit %s",
                     levels.items[i].name);
    }
    bench_report(report, findings, "findings", "auditing the campaign");
    bench_report(report, processor_seconds, "s", "auditing the campaign, processor time");
    bench_report(report, wall_seconds, "s", "auditing the campaign, wall time");
}

bool bench_audits(BenchReport *report, const Paths *paths, Error *error)
{
    LevelList levels = {0};
    level_list_add_folder(&levels, paths->levels);
    TimedAudit *audits = memory_allocate((size_t)levels.count, sizeof(TimedAudit));
    bool is_loaded = true;
    for (int i = 0; is_loaded && i < levels.count; i++) {
        is_loaded = load(&audits[i], levels.items[i].path, error);
    }
    if (is_loaded) {
        time_audits(report, levels, audits);
    }
    for (int i = 0; i < levels.count; i++) {
        proofs_free(audits[i].proofs, audits[i].options.proof_count);
        level_destroy(audits[i].level);
    }
    free(audits);
    level_list_free(&levels);
    return is_loaded;
}
