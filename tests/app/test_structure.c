// Holds the source files to two rules: their calls run one way, and each type has a name of its
// own.
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/text.h"
#include "support/process.h"

enum {
    MAX_FILES = 1024,
    MAX_NAMES = 1 << 16,
};

// Files that call each other because their subjects do. A row gives the ways in which their paths
// start, and calls within a row are not counted.
static const char *const families[][16] = {
    // The rules of play: a hero tips a barrel, whose water rings on a helmet, whose owner strikes.
    {"sim/hero/", "sim/actors/", "sim/watch/", "sim/noise.c", "sim/projectile.c", "sim/rainfall.c",
     "sim/solid.c", "sim/tick.c", "sim/world.c", "sim/crew/boarding.c", "sim/crew/rescue.c",
     "sim/crew/springing.c"},
    // Tiled's format: a tile's shapes are objects, and an object's template names a tileset.
    {"formats/tiled/objects.c", "formats/tiled/tiles.c", "formats/tiled/tilesets.c"},
};

// A function or a type, and a file that defines it or uses it.
typedef struct {
    const char *name;
    int file;
} Mention;

typedef struct {
    Mention items[MAX_NAMES];
    int count;
} Mentions;

typedef struct {
    const char *files[MAX_FILES];
    int file_count;
    const char *calls[MAX_FILES][MAX_FILES]; // a function by which one calls another, or NULL
    bool is_cleared[MAX_FILES];              // no circle can be reached from it
} CallGraph;

static int compare_mentions(const void *a, const void *b)
{
    return strcmp(((const Mention *)a)->name, ((const Mention *)b)->name);
}

static void mention(Mentions *mentions, const char *name, int file)
{
    assert_true(mentions->count < MAX_NAMES);
    mentions->items[mentions->count++] = (Mention){name, file};
}

// Ends the text at its first newline, and moves on to the next line. NULL after the last.
static char *take_line(char **text)
{
    char *line = *text;
    char *end = strchr(line, '\n');
    if (!end) {
        return NULL;
    }
    *end = '\0';
    *text = end + 1;
    return line;
}

static char *run_script(Scratch *scratch, const char *script)
{
    Outcome outcome = process_run(scratch, WORDS("sh", "-c", script, "sh", SOURCE_DIR, BUILD_DIR));
    assert_int_equal(outcome.status, 0);
    return scratch_format(scratch, "%s", outcome.out);
}

// The same pointer for all files of a family.
static const char *family_of(const char *file)
{
    for (int i = 0; i < COUNT_OF(families); i++) {
        for (int j = 0; families[i][j]; j++) {
            if (text_starts_with(file, families[i][j])) {
                return families[i][0];
            }
        }
    }
    return file;
}

static int file_index(CallGraph *graph, const char *file)
{
    for (int i = graph->file_count - 1; i >= 0; i--) {
        if (strcmp(graph->files[i], file) == 0) {
            return i;
        }
    }
    assert_true(graph->file_count < MAX_FILES);
    graph->files[graph->file_count] = file;
    return graph->file_count++;
}

// Asks nm what each compiled file defines and needs. Only functions count, so a table may list the
// kinds or the commands that call the table's own file.
static void read_calls(Scratch *scratch, CallGraph *graph)
{
    static const char script[] =
        "cd \"$2\" && nm -A -g -P $(find CMakeFiles -path '*.dir/src/*.c.o' | while read -r o; do"
        " s=${o#*.dir/}; [ ! -f \"$1/${s%.o}\" ] || echo \"$o\"; done)";
    Mentions *defined = arena_allocate(&scratch->arena, 1, sizeof(Mentions));
    Mentions *needed = arena_allocate(&scratch->arena, 1, sizeof(Mentions));
    char *text = run_script(scratch, script);
    for (char *line = take_line(&text); line; line = take_line(&text)) {
        char *file = strstr(line, "/src/") + strlen("/src/");
        char *colon = strstr(file, ".o: ");
        char *name = colon + strlen(".o: ");
        char *space = strchr(name, ' ');
        *colon = *space = '\0';
        if (space[1] == 'T' || space[1] == 'U') {
            mention(space[1] == 'T' ? defined : needed, name, file_index(graph, file));
        }
    }
    assert_true(defined->count > 500);

    qsort(defined->items, (size_t)defined->count, sizeof(Mention), compare_mentions);
    for (int i = 0; i < needed->count; i++) {
        const Mention *call = &needed->items[i];
        const Mention *home = bsearch(call, defined->items, (size_t)defined->count, sizeof(Mention),
                                      compare_mentions);
        if (home && family_of(graph->files[home->file]) != family_of(graph->files[call->file])) {
            graph->calls[call->file][home->file] = call->name;
        }
    }
}

// A file that `file` calls and that is not cleared, or -1.
static int uncleared_callee(const CallGraph *graph, int file)
{
    for (int other = 0; other < graph->file_count; other++) {
        if (graph->calls[file][other] && !graph->is_cleared[other]) {
            return other;
        }
    }
    return -1;
}

// Clears each file that calls only cleared ones, for as long as it can. Returns a file on a circle,
// or -1 if there is none.
static int find_circle(CallGraph *graph)
{
    int left = -1;
    for (bool has_cleared = true; has_cleared;) {
        has_cleared = false;
        left = -1;
        for (int file = 0; file < graph->file_count; file++) {
            if (uncleared_callee(graph, file) >= 0) {
                left = file;
            } else if (!graph->is_cleared[file]) {
                graph->is_cleared[file] = has_cleared = true;
            }
        }
    }
    for (int steps = 0; left >= 0 && steps < graph->file_count; steps++) {
        left = uncleared_callee(graph, left);
    }
    return left;
}

SCRATCH_TEST(no_files_call_each_other_in_a_circle)
{
    CallGraph *graph = arena_allocate(&scratch->arena, 1, sizeof(CallGraph));
    read_calls(scratch, graph);
    int first = find_circle(graph);
    for (int file = first; file >= 0;) {
        int next = uncleared_callee(graph, file);
        print_error("%s calls %s in %s\n", graph->files[file], graph->calls[file][next],
                    graph->files[next]);
        file = next == first ? -1 : next;
    }
    assert_int_equal(first, -1);
}

// Each system, and each host, may define the same type in its own way.
static bool are_alternatives(const char *one, const char *other)
{
    return (text_starts_with(one, "src/system/") && text_starts_with(other, "src/system/")) ||
           (strstr(one, "/platform/host/") && strstr(other, "/platform/host/"));
}

// Each line gives a file, and the end of a typedef or the start of a named struct.
SCRATCH_TEST(no_two_files_define_a_type_of_the_same_name)
{
    char *text = run_script(
        scratch, "cd \"$1\" && grep -rE '^(} [A-Z][A-Za-z0-9]*;|struct [A-Z][A-Za-z0-9]* [{])'"
                 " src include");
    const char **files = arena_allocate(&scratch->arena, MAX_NAMES, sizeof(const char *));
    Mentions *types = arena_allocate(&scratch->arena, 1, sizeof(Mentions));
    for (char *line = take_line(&text); line; line = take_line(&text)) {
        char *name = strchr(line, ' ') + 1;
        name[strcspn(name, "; ")] = '\0';
        line[strcspn(line, ":")] = '\0';
        files[types->count] = line;
        mention(types, name, types->count);
    }
    assert_true(types->count > 100);

    int doubles = 0;
    qsort(types->items, (size_t)types->count, sizeof(Mention), compare_mentions);
    for (const Mention *type = types->items + 1; type < types->items + types->count; type++) {
        if (compare_mentions(type - 1, type) == 0 &&
            !are_alternatives(files[type[-1].file], files[type->file])) {
            print_error("%s is in both %s and %s\n", type->name, files[type[-1].file],
                        files[type->file]);
            doubles++;
        }
    }
    assert_int_equal(doubles, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(no_files_call_each_other_in_a_circle),
        scratch_unit_test(no_two_files_define_a_type_of_the_same_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
