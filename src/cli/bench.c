// squall bench: measures the game's own code.
#include "squall/bench/bench.h"

#include <string.h>

#include "command.h"

static const struct {
    const char *name;
    bool (*run)(BenchReport *report, const Paths *paths, Error *error);
    bool takes_minutes; // so it runs only when named
} groups[] = {
    {"physics", bench_physics, false},     {"crowds", bench_crowds, false},
    {"drawing", bench_drawing, false},     {"campaign", bench_campaign, false},
    {"generator", bench_generator, false}, {"mending", bench_mending, true},
    {"rewind", bench_rewind, false},       {"audits", bench_audits, true},
    {"seeds", bench_seeds, true},          {"crews", bench_crews, true},
};

static Status run(const Invocation *invocation)
{
    const char *only = option_text(invocation, "only");
    BenchReport report = {.as_json = option_given(invocation, "json")};
    Error error;
    bool is_done = true;
    bool is_known = false;
    for (int i = 0; is_done && i < COUNT_OF(groups); i++) {
        if (only ? strcmp(only, groups[i].name) == 0 : !groups[i].takes_minutes) {
            is_known = true;
            is_done = groups[i].run(&report, &invocation->paths, &error);
        }
    }
    if (!is_known) {
        error_set(&error, "there is no group of benchmarks called \"%.60s\"", only);
        return command_misused(invocation, &error);
    }
    bench_report_end(&report);
    return is_done ? STATUS_DONE : command_fail(&error);
}

static const Option options[] = {
    {.name = "json", .help = "Print the figures as one JSON object"},
    {.name = "only",
     .value = "GROUP",
     .help = "Run one group: physics, crowds, drawing, campaign, generator, mending, rewind, "
             "audits, seeds or crews"},
};

const Command bench_command = {
    .name = "bench",
    .operands = "",
    .help = "Measure physics, drawing, the solver and the generator, with no window.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};
