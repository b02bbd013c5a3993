// Any bytes as an input script. What is accepted must read back the same once it is written out.
#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "squall/formats/script.h"

static void require_round_trip(const Script *script)
{
    Script again = {0};
    for (int i = 0; i < script->count; i++) {
        char line[SCRIPT_LINE_SIZE];
        Error error;
        script_format_step(&script->steps[i], line);
        if (!script_parse(&again, line, strlen(line), "again", &error)) {
            abort();
        }
    }
    if (again.ticks != script->ticks) {
        abort();
    }
    for (int i = 0; i < script->count; i++) {
        Input input = script_input_at(&again, script->steps[i].start);
        if (memcmp(&input, &script->steps[i].input, sizeof input) != 0) {
            abort();
        }
    }
    script_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_write("fuzzed.txt", data, size);
    Script script = {0};
    Error error;
    if (script_load(&script, "fuzzed.txt", &error)) {
        require_round_trip(&script);
    }
    script_free(&script);
    return 0;
}
