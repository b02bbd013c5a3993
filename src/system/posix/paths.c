#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__FreeBSD__)
#include <sys/sysctl.h>
#endif

#include "result.h"

static SystemResult give(char result[FILE_PATH_SIZE], const char *path)
{
    size_t size = strlen(path) + 1;
    if (size > FILE_PATH_SIZE) {
        return SYSTEM_TOO_LONG;
    }
    memcpy(result, path, size);
    return SYSTEM_OK;
}

void system_adopt_path(char *path)
{
    (void)path;
}

size_t system_root_length(const char *path)
{
    return path[0] == '/';
}

void system_list_drives(void (*visit)(void *context, const char *root), void *context)
{
    (void)visit, (void)context;
}

SystemResult system_real_path(char result[FILE_PATH_SIZE], const char *path)
{
    char *real = realpath(path, NULL);
    SystemResult outcome = real ? give(result, real) : posix_failure();
    free(real);
    return outcome;
}

SystemResult system_working_folder(char result[FILE_PATH_SIZE])
{
    char here[FILE_PATH_SIZE];
    return getcwd(here, sizeof here) ? give(result, here) : posix_failure();
}

SystemResult system_home_folder(char result[FILE_PATH_SIZE])
{
    const char *home = getenv("HOME");
    return home ? give(result, home) : SYSTEM_ABSENT;
}

SystemResult system_program_path(char result[FILE_PATH_SIZE])
{
#if defined(__APPLE__)
    char path[FILE_PATH_SIZE];
    uint32_t size = sizeof path;
    if (_NSGetExecutablePath(path, &size) != 0) {
        return SYSTEM_TOO_LONG;
    }
#elif defined(__FreeBSD__)
    const int this_process = -1;
    const int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, this_process};
    char path[FILE_PATH_SIZE];
    size_t size = sizeof path;
    if (sysctl(question, sizeof question / sizeof *question, path, &size, NULL, 0) != 0) {
        return posix_failure();
    }
#else
    const char *path = "/proc/self/exe";
#endif
    return system_real_path(result, path);
}
