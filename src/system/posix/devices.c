#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "squall/system/system.h"

bool system_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

bool system_outputs_are_joined(void)
{
    struct stat out;
    struct stat err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 &&
           out.st_dev == err.st_dev && out.st_ino == err.st_ino;
}

// GNOME's mark is inherited by everything that a launched terminal runs, so it must name us.
bool system_is_from_launcher(void)
{
    const char *entry = getenv("GIO_LAUNCHED_DESKTOP_FILE");
    return (entry && strstr(entry, "squall.desktop")) || getenv("DESKTOP_STARTUP_ID") ||
           getenv("XDG_ACTIVATION_TOKEN");
}

bool system_may_have_gpu(void)
{
#ifdef __linux__
    // Mesa's drivers, NVIDIA's, and the Windows Subsystem for Linux.
    static const char *const devices[] = {"/dev/dri/renderD*", "/dev/nvidiactl", "/dev/dxg"};
    bool found = false;
    for (size_t i = 0; i < sizeof devices / sizeof *devices && !found; i++) {
        glob_t matches = {0};
        found = glob(devices[i], 0, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
#else
    return true;
#endif
}
