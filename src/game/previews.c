#include "squall/game/previews.h"

#include <stdlib.h>
#include <string.h>

#include "preview_reader.h"

typedef struct {
    char path[FILE_PATH_SIZE]; // "" if it is empty
    long last_asked;           // in updates
    FilePreview preview;
} PreviewSlot;

struct Previews {
    PreviewSlot slots[PREVIEWS_KEPT];
    char wanted[FILE_PATH_SIZE];
    long updates;

    Worker *reader;
    PreviewDetail detail;
    PreviewSlot job;  // what is being read, unless it is empty
    bool is_outdated; // since that began
};

Previews *previews_create(const Paths *paths, PreviewDetail detail)
{
    Previews *previews = memory_allocate(1, sizeof *previews);
    previews->reader = preview_reader_create(paths);
    previews->detail = detail;
    return previews;
}

static void empty_slot(PreviewSlot *slot)
{
    texture_destroy(slot->preview.picture);
    texture_destroy(slot->preview.thumbnail);
    memset(slot, 0, sizeof *slot);
}

void previews_forget(Previews *previews)
{
    previews->is_outdated = true;
    worker_call_off(previews->reader);
    for (int i = 0; i < PREVIEWS_KEPT; i++) {
        empty_slot(&previews->slots[i]);
    }
}

void previews_destroy(Previews *previews)
{
    if (previews) {
        previews_forget(previews);
        worker_destroy(previews->reader);
        free(previews);
    }
}

static PreviewSlot *find_slot(Previews *previews, const char *path)
{
    for (int i = 0; path[0] && i < PREVIEWS_KEPT; i++) {
        if (strcmp(previews->slots[i].path, path) == 0) {
            return &previews->slots[i];
        }
    }
    return NULL;
}

const FilePreview *previews_find(Previews *previews, const char *path)
{
    PreviewSlot *slot = find_slot(previews, path);
    if (slot) {
        slot->last_asked = previews->updates;
        return &slot->preview;
    }
    if (!previews->wanted[0] && strcmp(previews->job.path, path) != 0) {
        text_copy(previews->wanted, sizeof previews->wanted, path);
    }
    return NULL;
}

// It takes the place of the one that has gone longest without being asked for.
static void end_job(Previews *previews)
{
    if (previews->is_outdated) {
        empty_slot(&previews->job);
        return;
    }
    PreviewSlot *oldest = previews->slots;
    for (int i = 1; i < PREVIEWS_KEPT; i++) {
        oldest = previews->slots[i].last_asked < oldest->last_asked ? &previews->slots[i] : oldest;
    }
    empty_slot(oldest);
    *oldest = previews->job;
    oldest->last_asked = previews->updates;
    memset(&previews->job, 0, sizeof previews->job);
}

static void begin_job(Previews *previews)
{
    text_copy(previews->job.path, sizeof previews->job.path, previews->wanted);
    previews->is_outdated = false;
    preview_reader_ask(previews->reader, previews->wanted, previews->detail);
}

void previews_update(Previews *previews)
{
    previews->updates++;
    if (preview_reader_collect(previews->reader, &previews->job.preview)) {
        end_job(previews);
    }
    if (!previews->job.path[0] && previews->wanted[0] && !find_slot(previews, previews->wanted)) {
        begin_job(previews);
    }
    previews->wanted[0] = '\0';
}
