// Any names and contents in a sound zip, since few changes to a zip's own bytes pass its checksums.
// Each file is a form feed, its name on a line, and then what it holds.
#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "squall/base/text.h"
#include "squall/formats/archive.h"

enum {
    MOST_FILES = 16
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memory_allocate(size + 1, 1);
    memcpy(text, data, size);
    ArchiveFile files[MOST_FILES];
    int count = 0;
    char *rest = text;
    for (char *file = text_cut(&rest, "\f"); file && count < MOST_FILES;
         file = text_cut(&rest, "\f")) {
        const char *name = text_cut(&file, "\n");
        if (name) {
            files[count++] = (ArchiveFile){name, {file, strlen(file)}};
        }
    }
    FileData zip = {0};
    Error error;
    if (count > 0 && archive_make(files, count, &zip, &error)) {
        exercise_pack(zip.bytes, zip.size);
    }
    free(zip.bytes);
    free(text);
    return 0;
}
