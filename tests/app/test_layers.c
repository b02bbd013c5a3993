// Holds every #include to the table of layers, and the operating system behind its one door.
#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/fixed.h"
#include "squall/base/text.h"
#include "support/scratch.h"

// What each layer uses. It may also include itself, the C library, and whatever those use.
static const struct {
    const char *name;
    const char *uses[8];
} layers[] = {
    {"system", {NULL}},
    {"base", {"system"}},
    {"physics", {"base"}},
    {"sim", {"physics"}},
    {"formats", {"sim", "cJSON", "zlib", "zstd", "expat", "zip"}},
    {"search", {"formats"}},
    {"edit", {"formats"}},
    {"platform", {"base", "SDL", "png", "vorbis"}},
    {"view", {"formats", "platform"}},
    {"catalog", {"search", "platform"}},
    {"ui", {"view"}},
    {"session", {"catalog", "ui"}},
    {"app", {"session"}},
    {"overlay", {"search", "view"}},
    {"editor", {"app", "edit", "overlay"}},
    {"game", {"app", "search"}},
    {"console", {"editor"}},
    {"loop", {"console", "game"}},
    {"bench", {"catalog", "search", "view"}},
    {"cli", {"loop", "bench"}},
};

// Whether `used` can be reached from `user` in at most this many steps through the table.
static bool reaches(const char *user, const char *used, int steps)
{
    if (strcmp(user, used) == 0) {
        return true;
    }
    for (int i = 0; steps > 0 && i < COUNT_OF(layers); i++) {
        for (int j = 0; strcmp(layers[i].name, user) == 0 && layers[i].uses[j]; j++) {
            if (reaches(layers[i].uses[j], used, steps - 1)) {
                return true;
            }
        }
    }
    return false;
}

// Those of ISO C that mean the same everywhere. <time.h>, <locale.h> and the like do not.
static const char portable_headers[] =
    "assert.h|ctype.h|errno.h|float.h|inttypes.h|limits.h|math.h|setjmp.h|stdalign.h|stdarg.h|"
    "stdatomic.h|stdbool.h|stddef.h|stdint.h|stdio.h|stdlib.h|stdnoreturn.h|string.h";

// Each row's words may be used only in files whose paths hold one of its `places`.
static const struct {
    const char *words;
    const char *places[7];
} reserved[] = {
    // What POSIX adds to the headers above, and the switches that would bring the rest into view.
    {"_POSIX_C_SOURCE|_XOPEN_SOURCE|_DEFAULT_SOURCE|_GNU_SOURCE|M_PI|ssize_t|strdup|strndup|"
     "strnlen|strtok_r|strsep|stpcpy|strcasecmp|strncasecmp|realpath|mkstemp|setenv|fileno|fdopen|"
     "popen|getline|open_memstream|fmemopen|asprintf|flockfile|rand_r",
     {"/src/system/"}},
    // Other ways to files, which would not take UTF-8 everywhere or would not be guarded; and
    // threads.
    {"fopen|freopen|tmpfile|IMG_SavePNG|SDL_SaveBMP|SDL_CreateThread", {"/src/system/"}},
    {"system_thread_start", {"/system/", "/base/parallel.c", "/host/desktop/"}},
    {"SDL_SetClipboardText", {"/platform/host"}},
    {"system_create|system_send", {"/system/", "/base/files/write.c"}},
    // Only what prints nothing from a file may go round terminal_print.
    {"printf|fprintf|vprintf|vfprintf|puts|fputs|putchar|fputc|fwrite|perror|SDL_Log",
     {"/base/terminal.c", "/base/memory.c", "/cli/help.c", "/formats/trace.c", "/bench/report.c",
      "/base/error.h"}},
};

// The layer or library that a header belongs to, or NULL for portable C. The header is named as
// in an #include line of `file`, with its opening bracket or quote.
static const char *owner_of(const char *header, const char *file)
{
    static const char *const libraries[] = {"SDL",  "png",  "vorbis", "cJSON",
                                            "zlib", "zstd", "expat",  "zip"};
    char path[FILE_PATH_SIZE];
    path_folder(path, file);
    path_join(path, path, header + 1);

    for (int i = 0; i < COUNT_OF(layers); i++) {
        char shared[64];
        char own[FILE_PATH_SIZE];
        snprintf(shared, sizeof shared, "squall/%s/", layers[i].name);
        snprintf(own, sizeof own, SOURCE_DIR "/src/%s/", layers[i].name);
        if (strstr(header, shared) == header + 1 ||
            (header[0] == '"' && strstr(header, "squall/") == NULL && strstr(path, own) == path)) {
            return layers[i].name;
        }
    }
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        if (strstr(header, libraries[i])) {
            return libraries[i];
        }
    }
    if (header[0] == '<') {
        return text_is_among(header + 1, portable_headers) ? NULL : "the operating system";
    }
    return "outside";
}

static bool may_include(int layer, const char *header, const char *file)
{
    const char *owner = owner_of(header, file);
    if (!owner || strcmp(owner, layers[layer].name) == 0) {
        return true;
    }
    if (strcmp(owner, "the operating system") == 0) {
        return strstr(file, SOURCE_DIR "/src/system/") == file;
    }
    bool is_private = header[0] == '"' && strstr(header, "squall/") != header + 1;
    return !is_private && reaches(layers[layer].name, owner, 10);
}

static bool may_use(const char *word, const char *file)
{
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        if (text_is_among(word, reserved[i].words)) {
            const char *const *place = reserved[i].places;
            while (*place && !strstr(file + strlen(SOURCE_DIR), *place)) {
                place++;
            }
            return *place != NULL;
        }
    }
    return true;
}

// The first word outside comments and strings that the file may not use, or "".
static Phrase find_reserved_word(const char *text, const char *file)
{
    for (const char *at = text; *at;) {
        int length = 0;
        while (isalnum((unsigned char)at[length]) || at[length] == '_') {
            length++;
        }
        if (length > 0) {
            Phrase word = phrase_format("%.*s", length, at);
            if (!may_use(word.text, file)) {
                return word;
            }
            at += length;
        } else if (text_starts_with(at, "//")) {
            at += strcspn(at, "\n");
        } else {
            at += 1 + (*at == '"' ? strcspn(at + 1, "\"\n") + 1 : 0);
        }
    }
    return (Phrase){""};
}

static void check_file(Scratch *scratch, int layer, const char *path)
{
    static const char directive[] = "\n#include ";
    const char *text = scratch_format(scratch, "\n%s", scratch_read(scratch, path));
    Phrase word = find_reserved_word(text, path);
    if (word.text[0]) {
        fail_msg("%s: may not use %s", path, word.text);
    }
    for (const char *at = strstr(text, directive); at; at = strstr(at + 1, directive)) {
        const char *name = at + strlen(directive);
        const char *header =
            scratch_format(scratch, "%.*s", (int)strcspn(name + 1, ">\"") + 1, name);
        if (!may_include(layer, header, path)) {
            fail_msg("%s: the %s layer may not include %s", path, layers[layer].name, header + 1);
        }
    }
}

// Returns the number of files checked.
static int check_folder(Scratch *scratch, int layer, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        return 0;
    }
    int count = 0;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *path = scratch_format(scratch, "%s/%s", folder, entry->d_name);
        if (file_exists(path)) {
            check_file(scratch, layer, path);
            count++;
        } else if (entry->d_name[0] != '.') {
            count += check_folder(scratch, layer, path);
        }
    }
    closedir(listing);
    return count;
}

SCRATCH_TEST(each_layer_includes_only_what_it_may_use)
{
    int count = 0;
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        const char *name = layers[layer].name;
        count += check_folder(scratch, layer, scratch_format(scratch, SOURCE_DIR "/src/%s", name));
        count += check_folder(scratch, layer,
                              scratch_format(scratch, SOURCE_DIR "/include/squall/%s", name));
    }
    assert_true(count > 100);
}

TEST(the_check_notices_a_breach)
{
    enum {
        SIM = 3
    };
    const char *file = SOURCE_DIR "/src/sim/actors/crab.c";
    assert_true(may_include(SIM, "<string.h", file));
    assert_true(may_include(SIM, "\"../tick.h", file));
    assert_true(may_include(SIM, "\"squall/physics/grid.h", file));
    assert_false(may_include(SIM, "<SDL.h", file));
    assert_false(may_include(SIM, "<unistd.h", file));
    assert_string_equal(find_reserved_word("// fopen\nf(\"puts\", snprintf);", file).text, "");
    assert_string_equal(find_reserved_word("f(\"a\", strdup(b));", file).text, "strdup");
    assert_false(may_include(SIM, "\"squall/view/draw.h", file));
    assert_false(may_include(SIM, "\"../../physics/cell.h", file));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(each_layer_includes_only_what_it_may_use),
        cmocka_unit_test(the_check_notices_a_breach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
