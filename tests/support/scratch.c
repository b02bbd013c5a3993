#include "support/scratch.h"

#include "squall/base/files.h"
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

int scratch_open(void **state)
{
    Scratch *scratch = memory_allocate(1, sizeof(Scratch));
    *state = scratch;
    const char *temporary = getenv("TMPDIR");
    scratch->folder =
        mkdtemp(scratch_format(scratch, "%s/squall-test-XXXXXX", temporary ? temporary : "/tmp"));
    return scratch->folder ? 0 : -1;
}

static void remove_tree(Scratch *scratch, const char *path)
{
    if (remove(path) == 0) {
        return;
    }
    chmod(path, S_IRWXU);
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            remove_tree(scratch, scratch_format(scratch, "%s/%s", path, entry->d_name));
        }
    }
    closedir(folder);
    rmdir(path);
}

// Asks first, so that an X server can remove its socket.
static void end_process(pid_t id)
{
    enum {
        TRIES = 100,
        MICROSECONDS_A_TRY = 5000,
    };
    kill(id, SIGTERM);
    for (int i = 0; i < TRIES; i++) {
        if (waitpid(id, NULL, WNOHANG) != 0) {
            return;
        }
        usleep(MICROSECONDS_A_TRY);
    }
    kill(id, SIGKILL);
    waitpid(id, NULL, 0);
}

int scratch_close(void **state)
{
    Scratch *scratch = *state;
    for (int i = SCRATCH_MAX_PROCESSES - 1; i >= 0; i--) {
        if (scratch->processes[i] > 0) {
            end_process(scratch->processes[i]);
        }
    }
    remove_tree(scratch, scratch->folder);
    arena_free(&scratch->arena);
    free(scratch);
    return 0;
}

char *scratch_format(Scratch *scratch, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = arena_allocate(&scratch->arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *scratch_path(Scratch *scratch, const char *name)
{
    return name[0] == '/' ? name : scratch_format(scratch, "%s/%s", scratch->folder, name);
}

bool scratch_exists(Scratch *scratch, const char *name)
{
    return access(scratch_path(scratch, name), F_OK) == 0;
}

static char *read_bytes(Scratch *scratch, const char *name, size_t *size)
{
    FILE *file = fopen(scratch_path(scratch, name), "rb");
    struct stat status = {0};
    if (!file || fstat(fileno(file), &status) != 0) {
        fail_msg("cannot read %s", name);
    }
    char *bytes = arena_allocate(&scratch->arena, (size_t)status.st_size + 1, 1);
    if (file) {
        *size = fread(bytes, 1, (size_t)status.st_size, file);
        fclose(file);
    }
    return bytes;
}

static const char *write_bytes(Scratch *scratch, const char *name, const char *bytes, size_t size)
{
    char *path = arena_copy_text(&scratch->arena, scratch_path(scratch, name));
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        fail_msg("cannot write %s", path);
    }
    return path;
}

char *scratch_read(Scratch *scratch, const char *name)
{
    size_t size = 0;
    return read_bytes(scratch, name, &size);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text)
{
    return write_bytes(scratch, name, text, strlen(text));
}

const char *scratch_copy(Scratch *scratch, const char *source, const char *name)
{
    size_t size = 0;
    const char *bytes = read_bytes(scratch, source, &size);
    return write_bytes(scratch, name, bytes, size);
}

const char *scratch_link(Scratch *scratch, const char *target, const char *name)
{
    const char *path = scratch_path(scratch, name);
    Error error;
    assert_true(file_make_folders_for(path, &error));
    assert_int_equal(symlink(target, path), 0);
    return path;
}

static const char *join_names(Scratch *scratch, Listing listing)
{
    const char *names = "";
    for (int i = 0; i < listing.count; i++) {
        names = scratch_format(scratch, "%s%s ", names, listing.names[i]);
    }
    listing_free(&listing);
    return names;
}

const char *scratch_list(Scratch *scratch, const char *name)
{
    return join_names(scratch, listing_read(scratch_path(scratch, name)));
}

const char *scratch_list_tree(Scratch *scratch, const char *name)
{
    return join_names(scratch, listing_read_tree(scratch_path(scratch, name)));
}
