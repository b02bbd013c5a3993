// An audit in words, and as JSON.
#include <cJSON.h>

#include "squall/base/language.h"
#include "squall/formats/labels.h"
#include "squall/search/audit.h"

const char *finding_name(FindingKind kind)
{
    static const char *const names[] = {
        [FINDING_UNPROVED] = AUDIT_NAME("unproved"),
        [FINDING_STRANDED] = AUDIT_NAME("stranded"),
        [FINDING_DEADLY_CHECKPOINT] = AUDIT_NAME("deadly_checkpoint"),
        [FINDING_SELF_TRIGGERED] = AUDIT_NAME("self_triggered"),
        [FINDING_NOT_NEEDED] = AUDIT_NAME("not_needed"),
        [FINDING_TOOTHLESS] = AUDIT_NAME("toothless"),
    };
    return names[kind];
}

const char *mishap_name(MishapKind kind)
{
    static const char *const names[] = {
        [MISHAP_HURT] = "hurt", [MISHAP_DEATH] = "death", [MISHAP_LOST] = "lost"};
    return names[kind];
}

const char *wait_name(WaitKind kind)
{
    static const char *const names[] = {[WAIT_STANDING] = AUDIT_NAME("standing"),
                                        [WAIT_HIDING] = AUDIT_NAME("hiding"),
                                        [WAIT_PUSHING] = AUDIT_NAME("pushing")};
    return names[kind];
}

const char *timing_name(TimingKind kind)
{
    static const char *const names[] = {[TIMING_JUMP] = TR_NOOP("jump"),
                                        [TIMING_HOOK] = TR_NOOP("hook"),
                                        [TIMING_RELEASE] = TR_NOOP("release")};
    return names[kind];
}

static int route_ticks(const Audit *audit)
{
    return int_max(audit->route_count - 1, 0);
}

static double seconds_of(int ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

int audit_waiting_percent(const Audit *audit)
{
    int64_t ticks = 0;
    for (int i = 0; i < audit->wait_count; i++) {
        ticks += audit->waits[i].ticks;
    }
    return (int)divide_nearest(100 * ticks, int_max(route_ticks(audit), 1));
}

Phrase audit_summary(const Audit *audit)
{
    if (!audit->is_proved) {
        return phrase_format(tr("A winning route was not found, so none was played."));
    }
    int tight = 0;
    for (int i = 0; i < audit->timing_count; i++) {
        tight += timing_is_tight(&audit->timings[i]);
    }
    return phrase_format(tr("The route takes %.1f s, %d%% of it waiting. Tight timings: %d of %d. "
                            "A fallible player is unhurt in %d of %d runs."),
                         seconds_of(route_ticks(audit)), audit_waiting_percent(audit), tight,
                         audit->timing_count, audit->unhurt_runs, AUDIT_RUNS);
}

static void print_place(TextBuilder *text, const char *name, Vec place)
{
    text_add_format(text, "  %-8s at x %d, y %d: ", name, fixed_floor(place.x),
                    fixed_floor(place.y));
}

static void print_play(TextBuilder *text, const Audit *audit)
{
    for (int i = 0; i < audit->mishap_count; i++) {
        const Mishap *mishap = &audit->mishaps[i];
        print_place(text, mishap_name(mishap->kind), mishap->place);
        text_add_format(text, "%d of %d runs%s%s\n", mishap->runs, AUDIT_RUNS,
                        mishap->cause[0] ? ", " : "", mishap->cause);
    }
    for (int i = 0; i < audit->wait_count; i++) {
        const Wait *wait = &audit->waits[i];
        print_place(text, wait_name(wait->kind), wait->place);
        text_add_format(text, "%.1f s from tick %d\n", seconds_of(wait->ticks), wait->tick);
    }
    for (int i = 0; i < audit->timing_count; i++) {
        const Timing *timing = &audit->timings[i];
        if (timing_is_tight(timing)) {
            print_place(text, timing_name(timing->kind), timing->place);
            text_add_format(text, "a window of %d tick%s at tick %d (%d early, %d late)\n",
                            timing_window(timing), text_plural(timing_window(timing)), timing->tick,
                            timing->early, timing->late);
        }
    }
}

char *audit_print(const Audit *audit)
{
    TextBuilder text = {0};
    text_add_format(&text, "%s\n", audit_summary(audit).text);
    print_play(&text, audit);
    if (audit->finding_count == 0) {
        text_add(&text, "No findings.\n");
    } else {
        text_add_format(&text, "%d finding%s:\n", audit->finding_count,
                        text_plural(audit->finding_count));
    }
    for (int i = 0; i < audit->finding_count; i++) {
        const Finding *finding = &audit->findings[i];
        text_add_format(&text, "  %d. %s at x %d, y %d: %s\n", i + 1, finding_name(finding->kind),
                        fixed_floor(finding->place.x), fixed_floor(finding->place.y),
                        finding->text);
    }
    return text.text;
}

static cJSON *add_item(cJSON *list, const char *kind)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    cJSON_AddStringToObject(item, "kind", kind);
    return item;
}

static void add_place(cJSON *item, Vec place)
{
    cJSON_AddNumberToObject(item, "x", fixed_floor(place.x));
    cJSON_AddNumberToObject(item, "y", fixed_floor(place.y));
}

static void add_play(cJSON *tree, const Audit *audit)
{
    cJSON *list = cJSON_AddArrayToObject(tree, "mishaps");
    for (int i = 0; i < audit->mishap_count; i++) {
        const Mishap *mishap = &audit->mishaps[i];
        cJSON *item = add_item(list, mishap_name(mishap->kind));
        add_place(item, mishap->place);
        cJSON_AddNumberToObject(item, "runs", mishap->runs);
        cJSON_AddStringToObject(item, "cause", mishap->cause);
    }
    list = cJSON_AddArrayToObject(tree, "waits");
    for (int i = 0; i < audit->wait_count; i++) {
        const Wait *wait = &audit->waits[i];
        cJSON *item = add_item(list, wait_name(wait->kind));
        add_place(item, wait->place);
        cJSON_AddNumberToObject(item, "tick", wait->tick);
        cJSON_AddNumberToObject(item, "ticks", wait->ticks);
    }
    list = cJSON_AddArrayToObject(tree, "timings");
    for (int i = 0; i < audit->timing_count; i++) {
        const Timing *timing = &audit->timings[i];
        cJSON *item = add_item(list, timing_name(timing->kind));
        add_place(item, timing->place);
        cJSON_AddNumberToObject(item, "tick", timing->tick);
        cJSON_AddNumberToObject(item, "early", timing->early);
        cJSON_AddNumberToObject(item, "late", timing->late);
        cJSON_AddNumberToObject(item, "window", timing_window(timing));
        cJSON_AddBoolToObject(item, "tight", timing_is_tight(timing));
    }
}

char *audit_print_json(const Audit *audit)
{
    cJSON *tree = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(tree, "findings");
    for (int i = 0; i < audit->finding_count; i++) {
        const Finding *finding = &audit->findings[i];
        cJSON *item = add_item(list, finding_name(finding->kind));
        cJSON_AddNumberToObject(item, "id", finding->id);
        add_place(item, finding->place);
        cJSON_AddStringToObject(item, "text", finding->text);
    }
    cJSON_AddBoolToObject(tree, "proved", audit->is_proved);
    cJSON_AddNumberToObject(tree, "ticks", route_ticks(audit));
    cJSON_AddNumberToObject(tree, "waiting_percent", audit_waiting_percent(audit));
    cJSON_AddNumberToObject(tree, "runs", audit->is_proved ? AUDIT_RUNS : 0);
    cJSON_AddNumberToObject(tree, "unhurt_runs", audit->unhurt_runs);
    add_play(tree, audit);

    char *line = cJSON_PrintUnformatted(tree);
    cJSON_Delete(tree);
    return line;
}
