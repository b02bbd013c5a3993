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

    // While it is busy, the thread has the last two to itself.
    bool is_busy;
    SystemThread *thread;
    atomic_bool is_over;
    PreviewReader reader;
    PreviewSlot job;
};

Previews *previews_create(const Paths *paths, PreviewDetail detail)
{
    Previews *previews = memory_allocate(1, sizeof *previews);
    previews->reader.paths = paths;
    previews->reader.detail = detail;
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
    atomic_store(&previews->reader.is_unwanted, true);
    for (int i = 0; i < PREVIEWS_KEPT; i++) {
        empty_slot(&previews->slots[i]);
    }
}

void previews_destroy(Previews *previews)
{
    if (previews) {
        previews_forget(previews);
        system_thread_join(previews->thread);
        empty_slot(&previews->job);
        preview_reader_free(&previews->reader);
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
    bool is_being_read = previews->is_busy && strcmp(previews->job.path, path) == 0;
    if (!previews->wanted[0] && !is_being_read) {
        text_copy(previews->wanted, sizeof previews->wanted, path);
    }
    return NULL;
}

static void run_job(void *context)
{
    Previews *previews = context;
    preview_read(&previews->reader, previews->job.path, &previews->job.preview);
    atomic_store(&previews->is_over, true);
}

// It takes the place of the one that has gone longest without being asked for.
static void end_job(Previews *previews)
{
    system_thread_join(previews->thread);
    previews->thread = NULL;
    previews->is_busy = false;
    if (atomic_load(&previews->reader.is_unwanted)) {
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
    atomic_store(&previews->is_over, false);
    atomic_store(&previews->reader.is_unwanted, false);
    previews->is_busy = true;
    previews->thread = system_thread_start(run_job, previews);
    if (!previews->thread) {
        run_job(previews);
    }
}

void previews_update(Previews *previews)
{
    previews->updates++;
    if (previews->is_busy && atomic_load(&previews->is_over)) {
        end_job(previews);
    }
    if (!previews->is_busy && previews->wanted[0] && !find_slot(previews, previews->wanted)) {
        begin_job(previews);
    }
    previews->wanted[0] = '\0';
}
