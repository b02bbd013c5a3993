#include "squall/search/audit.h"

#include <stdlib.h>

#include "fallible.h"
#include "idle.h"
#include "squall/base/language.h"
#include "timings.h"
#include "waits.h"
#include "ways.h"

AuditOptions audit_defaults(void)
{
    return (AuditOptions){.variables = variables_default(), .max_nodes = AUDIT_NODES};
}

static void keep_route(Audit *audit, const Course *course)
{
    audit->route_count = course->ticks + 1;
    audit->route = memory_allocate((size_t)audit->route_count, sizeof(Vec));
    for (int tick = 0; tick <= course->ticks; tick++) {
        audit->route[tick] = course->points[tick].feet;
    }
}

static void play_route(Auditor *auditor, const Replay *route)
{
    Course course = course_record(auditor->level, route);
    keep_route(auditor->audit, &course);
    if (auditor->audit->is_proved) {
        waits_list(auditor->audit, &course);
        auditor_begin(auditor, TR_NOOP("timing each jump"), 85);
        timings_measure(auditor, &course);
        auditor_begin(auditor, TR_NOOP("playing as a person would"), 100);
        fallible_play(auditor, &course);
    }
    course_free(&course);
}

bool audit_level(Audit *audit, const Level *level, AuditOptions options)
{
    *audit = (Audit){0};
    Auditor auditor = {.audit = audit, .level = level, .options = options};
    Replay route = {0};

    auditor_begin(&auditor, TR_NOOP("looking for a way from the start"), 20);
    audit->is_proved = ways_prove(&auditor, &route);
    auditor_begin(&auditor, TR_NOOP("looking for a way from each checkpoint"), 40);
    Respawns respawns = respawns_list(level, &route);
    ways_check_checkpoints(&auditor, respawns);
    auditor_begin(&auditor, TR_NOOP("standing still at each checkpoint"), 42);
    idle_check_respawns(&auditor, respawns);
    respawns_free(&respawns);
    auditor_begin(&auditor, TR_NOOP("watching the level with no player"), 45);
    idle_check_switches(&auditor);
    if (audit->is_proved) {
        auditor_begin(&auditor, TR_NOOP("doing without each move that it needs"), 60);
        ways_check_needs(&auditor, &route);
        auditor_begin(&auditor, TR_NOOP("paying no heed to the watchers"), 70);
        ways_check_watch(&auditor);
    }
    play_route(&auditor, &route);
    replay_free(&route);

    if (!auditor_goes_on(&auditor, 1, 1)) {
        audit_free(audit);
    }
    return !auditor.is_cancelled;
}

void audit_free(Audit *audit)
{
    free(audit->findings);
    free(audit->route);
    free(audit->mishaps);
    free(audit->waits);
    free(audit->timings);
    *audit = (Audit){0};
}
